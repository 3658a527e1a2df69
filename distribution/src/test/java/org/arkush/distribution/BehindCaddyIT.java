package org.arkush.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.LiveSocket;
import org.arkush.app.support.Server;
import org.arkush.distribution.support.Packaged;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The package's Caddyfile, run by a real Caddy. */
@Tag("caddy")
class BehindCaddyIT {
    /** Keeps Caddy on loopback, and away from any outside authority and from this machine's trusted certificates. */
    private static final String ON_LOOPBACK = """
            {
                admin off
                default_bind 127.0.0.1
                auto_https disable_redirects
                local_certs
                skip_install_trust
                ocsp_stapling off
            }
            import site
            """;

    private static final Duration PATIENCE = Duration.ofMinutes(1);

    @TempDir
    Path scratch;

    private final String token = UUID.randomUUID().toString();
    private String address;
    private HttpClient https;

    @Test
    void aWholeMatchIsPlayedOverHttps() throws Exception {
        int port = freePort();
        String domain = "localhost:" + freePort();
        address = "https://" + domain;
        Arkush arkush = InProcess.withHome(scratch.resolve("data"));
        try (Server server = Server.serve(arkush, port, "--public-url", address).at("http://127.0.0.1:" + port)) {
            Process caddy = startCaddy(domain, port);
            try {
                awaitCaddy();
                HttpResponse<String> page = send("GET", "/", "");
                assertThat(page.body()).contains("<html");
                assertThat(page.headers().firstValue("Strict-Transport-Security"))
                        .isPresent();
                assertThat(send("GET", "/metrics", "").statusCode()).isEqualTo(404);
                assertThat(Client.of(server).get("/metrics").status()).isEqualTo(200);
                playAMatch();
            } finally {
                caddy.destroyForcibly().waitFor();
            }
        }
    }

    private void playAMatch() throws Exception {
        Map<String, ?> draft =
                Map.of("base", "tic-tac-toe", "settings", Map.of("first", "1"), "players", List.of("human", "human"));
        String id = post("/api/matches", draft).get("id").asText();
        try (LiveSocket socket = LiveSocket.open(https, address, id).send(Map.of("type", "follow", "token", token))) {
            List<String> cells = List.of("A1", "A2", "B1", "B2");
            for (int turn = 0; turn < cells.size(); turn++) {
                JsonNode answer = socket.move(turn % 2 + 1, "mark " + cells.get(turn), "move-" + turn);
                assertThat(answer.get("status").asInt()).as(answer.toString()).isEqualTo(200);
            }
            post("/api/matches/" + id + "/moves", Map.of("seat", 1, "move", "mark C1"));
            JsonNode end = socket.screenWhere(screen -> screen.get("over").asBoolean());
            assertThat(end.at("/seats/0/winner").asBoolean()).isTrue();
        }
    }

    private Process startCaddy(String domain, int upstream) throws IOException {
        Files.copy(Packaged.withHome(scratch).folder().resolve("deploy/Caddyfile"), scratch.resolve("site"));
        Path config = Files.writeString(scratch.resolve("Caddyfile"), ON_LOOPBACK);
        ProcessBuilder caddy = new ProcessBuilder("caddy", "run", "--config", config.toString())
                .redirectErrorStream(true)
                .redirectOutput(scratch.resolve("caddy.log").toFile());
        caddy.environment().put("ARKUSH_DOMAIN", domain);
        caddy.environment().put("ARKUSH_PORT", Integer.toString(upstream));
        List.of("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")
                .forEach(name -> caddy.environment().put(name, scratch.toString()));
        return caddy.start();
    }

    private void awaitCaddy() throws Exception {
        Awaitility.await()
                .atMost(PATIENCE)
                .untilAsserted(() -> assertThat(Files.readString(scratch.resolve("caddy.log")))
                        .contains("serving initial configuration", "certificate obtained successfully"));
        https = trusting(scratch.resolve("caddy/pki/authorities/local/root.crt"));
        // Caddy loads the certificate a moment after it has made it.
        Awaitility.await()
                .atMost(PATIENCE)
                .ignoreExceptions()
                .until(() -> send("GET", "/healthz", "").statusCode() == 200);
    }

    private JsonNode post(String path, Map<String, ?> body) throws Exception {
        HttpResponse<String> response = send("POST", path, Client.json(body));
        assertThat(response.statusCode()).as(response.body()).isIn(200, 201);
        return Arkush.json(response.body());
    }

    private HttpResponse<String> send(String method, String path, String body) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(URI.create(address + path))
                .headers("Authorization", "Bearer " + token, "Origin", address)
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .build();
        return https.send(request, HttpResponse.BodyHandlers.ofString());
    }

    private static HttpClient trusting(Path root) throws IOException, GeneralSecurityException {
        KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
        trusted.load(null, null);
        try (InputStream in = Files.newInputStream(root)) {
            trusted.setCertificateEntry(
                    "caddy", CertificateFactory.getInstance("X.509").generateCertificate(in));
        }
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(trusted);
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(null, trust.getTrustManagers(), null);
        return HttpClient.newBuilder().sslContext(tls).build();
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
