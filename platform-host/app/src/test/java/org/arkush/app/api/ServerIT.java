package org.arkush.app.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.Server;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServerIT {
    private static final String GUEST = "a-guest-with-a-long-random-token";
    private static final String NEW_MATCH = "{\"base\":\"sea-battle\",\"players\":[\"human\",\"bot:easy\"]}";

    private static Arkush arkush;
    private static Server server;

    @BeforeAll
    static void start(@TempDir Path home) throws IOException {
        arkush = InProcess.withHome(home);
        server = Server.serve(arkush, 0);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET /healthz            | localhost:PORT     |                       | 200
            GET /                   | 127.0.0.1:PORT     | http://127.0.0.1:PORT | 200
            GET /                   | other.example:PORT |                       | 403
            GET /healthz            | arkush:PORT        |                       | 200
            GET /metrics            | arkush:PORT        |                       | 200
            GET /api/games          | localhost.example  |                       | 403
            POST /api/matches       | 127.0.0.1:PORT     | http://other.example  | 403
            POST /api/matches       | 127.0.0.1:PORT     | http://127.0.0.1:1    | 403
            POST /api/matches       | 127.0.0.1:PORT     | null                  | 403
            GET /api/matches        | 127.0.0.1:PORT     |                       | 401
            GET /api/matches/x/live | 127.0.0.1:PORT     | http://127.0.0.1:PORT | 101
            GET /api/matches/x/live | 127.0.0.1:PORT     | http://other.example  | 403
            GET /page/nothing.js    | 127.0.0.1:PORT     |                       | 404
            """)
    void itAnswersOnlyItsOwnHostNamesAndOrigins(String request, String host, String origin, int status)
            throws IOException {
        String headers = "Host: " + host + "\r\n" + (origin == null ? "" : "Origin: " + origin + "\r\n")
                + (request.endsWith("/live")
                        ? "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
                        : "");
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.port())) {
            socket.getOutputStream()
                    .write((request + " HTTP/1.1\r\n" + headers.replace("PORT", Integer.toString(server.port()))
                                    + "\r\n")
                            .getBytes(UTF_8));
            assertThat(new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine())
                    .startsWith("HTTP/1.1 " + status);
        }
    }

    @Test
    void whatNeverReachesARouteIsRefusedInTheSameForm() {
        Client guest = Client.of(server);

        assertThat(guest.get("matches/%00").reason()).contains("malformed");
        assertThat(guest.get("matches/" + "x".repeat(9000)).reason()).contains("too long");
        for (String charset : List.of("klingon", "\"a b\"")) {
            assertThat(guest.sending("Content-Type", "application/json; charset=" + charset)
                            .post("setups", Map.of("base", "sea-battle"))
                            .status())
                    .isEqualTo(415);
        }
    }

    @Test
    void aGuestSeesOnlyTheirOwnMatchesAndSavesNoVariant() throws Exception {
        String operators = newMatch(server.key());
        String own = newMatch(GUEST);
        assertThat(server.send(GUEST, "GET", "/api/matches", "").body())
                .contains(own)
                .doesNotContain(operators);
        assertThat(server.send(GUEST, "GET", "/api/matches/" + operators, "").statusCode())
                .isEqualTo(404);
        assertThat(server.send(GUEST, "POST", "/api/variants", "name = 'x'\nbase = 'sea-battle'")
                        .statusCode())
                .isEqualTo(403);
    }

    @Test
    void theComputersSecretsAndTheSeedAreOutOfReachUntilTheEnd() throws Exception {
        String id = newMatch(server.key());
        String match = "/api/matches/" + id;
        Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .until(() -> server.send(server.key(), "GET", match, "").body().contains("Computer has placed"));
        assertThat(server.send(server.key(), "GET", match + "?alone=2", "").body())
                .doesNotContain("outline", "seed");
        for (String route : List.of("/moves", "/dry-runs", "/suggestions")) {
            assertThat(server.send(server.key(), "POST", match + route, "{\"seat\":2,\"move\":\"resign\"}")
                            .statusCode())
                    .isEqualTo(403);
        }
        assertThat(server.send(server.key(), "POST", match + "/dry-runs", "{\"seat\":1,\"move\":\"resign\"}")
                        .body())
                .isEqualTo("{\"ok\":true}");
        assertThat(server.send(server.key(), "GET", match + "/record", "").statusCode())
                .isEqualTo(403);
        server.send(server.key(), "POST", match + "/moves", "{\"seat\":1,\"move\":\"resign\"}");
        assertThat(server.send(server.key(), "GET", match + "/record", "").body())
                .contains("seed ", "2 place ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "null",
                "[",
                "{}",
                "{\"base\":7}",
                "{\"base\":\"sea-battle\"}",
                "{\"base\":\"sea-battle\",\"rules\":[null],\"players\":[]}",
                "{\"base\":\"sea-battle\",\"settings\":{\"width\":null}}"
            })
    void aRequestThatMakesNoSenseGetsAReason(String body) throws Exception {
        var response = server.send(server.key(), "POST", "/api/matches", body);
        assertThat(response.statusCode()).isIn(400, 422);
        assertThat(Arkush.json(response.body()).get("reason").asText()).isNotBlank();
    }

    @Test
    void theLauncherTakesAnotherPortIfItsOwnIsBusyAndServeSaysSo() throws Exception {
        try (Server first = arkush.start();
                Server second = arkush.start()) {
            assertThat(second.port()).isNotEqualTo(first.port());
            assertThat(second.send(second.key(), "GET", "/healthz", "").statusCode())
                    .isEqualTo(200);
        }
        assertThat(arkush.run("serve", "--port", Integer.toString(server.port()))
                        .err())
                .startsWith("Cannot listen on 127.0.0.1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --db         | jdbc:mysql://localhost/x?password=hush        | should look like jdbc:sqlite
            --db         | jdbc:postgresql://localhost:no/x?password=hush | should look like jdbc:sqlite
            --db         | jdbc:sqlite:no/such/folder/x.db               | cannot be used
            --limit      | socket=3                                      | Did you mean “sockets”?
            --limit      | sockets=0                                     | --limit sockets
            """)
    void aBadOptionEndsServeWithItsCause(String option, String value, String cause) throws Exception {
        Arkush.Result result = arkush.run("serve", "--port", "0", option, value);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out() + result.err()).contains(cause).doesNotContain("hush", "listening");
    }

    private static String newMatch(String token) throws Exception {
        return Arkush.json(server.send(token, "POST", "/api/matches", NEW_MATCH).body())
                .get("id")
                .asText();
    }

    @Test
    void aBrowserMayKeepThisBuildsFilesForGoodAndNothingElse() throws Exception {
        HttpResponse<String> index = server.send("", "GET", "/", "");
        List<String> files = Pattern.compile("/page/[^\"]+")
                .matcher(index.body())
                .results()
                .map(MatchResult::group)
                .toList();

        assertThat(index.headers().allValues("Cache-Control")).containsExactly("no-store");
        assertThat(files).hasSize(7);
        for (String file : files) {
            assertThat(server.send("", "GET", file, "").headers().allValues("Cache-Control"))
                    .containsExactly("public, max-age=31536000, immutable");
            HttpResponse<String> ofAnotherBuild =
                    server.send("", "GET", file.replaceFirst("-\\w+\\.", "-00000000."), "");
            assertThat(ofAnotherBuild.statusCode()).isEqualTo(404);
            assertThat(ofAnotherBuild.headers().allValues("Cache-Control")).containsExactly("no-store");
        }
        assertThat(server.send("", "GET", files.get(3), "", "Accept-Encoding", "gzip")
                        .headers()
                        .allValues("Content-Encoding"))
                .containsExactly("gzip");
    }

    @Test
    void theSessionIsSentAgainOnlyIfItWouldDiffer() throws Exception {
        String tag = server.send(GUEST, "GET", "/api/session", "")
                .headers()
                .firstValue("ETag")
                .orElseThrow();

        assertThat(server.send(GUEST, "GET", "/api/session", "", "If-None-Match", tag)
                        .statusCode())
                .isEqualTo(304);
        assertThat(server.send(server.key(), "GET", "/api/session", "", "If-None-Match", tag)
                        .body())
                .contains("\"operator\":true");
    }
}
