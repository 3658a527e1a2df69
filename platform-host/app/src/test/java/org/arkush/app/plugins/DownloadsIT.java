package org.arkush.app.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.Server;
import org.arkush.app.support.StaticSite;
import org.arkush.core.installing.Index;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DownloadsIT {
    private static final String LOGIN = "Basic " + Base64.getEncoder().encodeToString("anna:secret".getBytes(UTF_8));

    @TempDir
    Path scratch;

    private Path site;
    private Arkush arkush;

    @BeforeEach
    void publish() throws IOException {
        arkush = InProcess.withHome(scratch);
        site = Files.createDirectory(scratch.resolve("site"));
        Files.writeString(site.resolve("calm.toml"), "name='Calm'\nbase='sea-battle'");
        Index.write(site);
    }

    @Test
    void anIndexsPasswordServesForItsFilesAndIsNeverShown() throws Exception {
        try (StaticSite guarded = new StaticSite(
                site, exchange -> LOGIN.equals(header(exchange, "Authorization")) || refuse(exchange, 401))) {
            Arkush.Result wrong = arkush.run("plugins", "source", "add", withLogin(guarded, "anna:mistyped"));
            assertThat(wrong.err()).contains("HTTP 401", "password").doesNotContain("mistyped");

            arkush.run("plugins", "source", "add", withLogin(guarded, "anna:secret"));
            assertThat(arkush.run("plugins", "source", "list").out()).isEqualTo(guarded.address() + "index.json\n");
            try (Server server = Server.serve(arkush, 0)) {
                assertThat(Client.of(server).withKey().get("plugins/offers").text())
                        .contains(guarded.address() + "calm.toml")
                        .doesNotContain("secret@");
            }
            assertThat(arkush.run("plugins", "install", "calm").out()).contains("arkush play calm");

            Files.writeString(site.resolve("calm.toml"), "changed");
            assertThat(arkush.run("plugins", "install", "calm").err()).startsWith(guarded.address() + "calm.toml ");
            arkush.run("plugins", "source", "remove", guarded.address());
            assertThat(arkush.home().resolve("sources.txt")).isEmptyFile();
        }
    }

    @Test
    void aPasswordDoesNotFollowARedirectToAnotherServer() throws Exception {
        List<String> logins = new CopyOnWriteArrayList<>();
        try (StaticSite other = new StaticSite(site, exchange -> logins.add(header(exchange, "Authorization")));
                StaticSite first = new StaticSite(site, exchange -> {
                    logins.add(header(exchange, "Authorization"));
                    exchange.getResponseHeaders().add("Location", other.address() + "calm.toml");
                    return refuse(exchange, 302);
                })) {
            assertThat(arkush.run("plugins", "install", withLogin(first, "anna:secret") + "calm.toml")
                            .status())
                    .isZero();
        }
        assertThat(logins).containsExactly(LOGIN, "");
    }

    @Test
    void aDownloadGoesThroughTheProxyWhosePasswordNobodyElseGets() throws Exception {
        List<String> seen = new CopyOnWriteArrayList<>();
        StaticSite.Gate noting =
                exchange -> seen.add(exchange.getRequestURI() + " " + header(exchange, "Proxy-Authorization"));
        try (StaticSite origin = new StaticSite(site, noting);
                StaticSite proxy = new StaticSite(site, noting)) {
            Arkush behind = arkush.with("http_proxy", withLogin(proxy, "anna:secret"));
            String address = origin.address() + "index.json";
            behind.run("plugins", "source", "add", address);
            behind.with("no_proxy", "127.0.0.1").run("plugins", "source", "add", address);
            assertThat(seen).containsExactly(address + " " + LOGIN, "/index.json ");
        }
    }

    @Test
    void aRefusedConnectionIsToldInWords() throws Exception {
        // The port is held, and nothing listens on it.
        try (Socket deaf = new Socket()) {
            deaf.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            String address = "http://anna:secret@127.0.0.1:" + deaf.getLocalPort() + "/";
            assertThat(arkush.run("plugins", "install", address + "a.jar").err())
                    .containsPattern("\\(127.0.0.1:\\d+ refused the connection")
                    .doesNotContain("secret");
            assertThat(arkush.with("http_proxy", address)
                            .run("plugins", "install", address + "a.jar")
                            .err())
                    .containsPattern("\\(the proxy 127.0.0.1:\\d+ refused the connection")
                    .doesNotContain("secret");
        }
    }

    @Test
    void aVariantAtAnAddressWithNoEndingIsKnownByItsContent() throws Exception {
        Files.move(site.resolve("calm.toml"), site.resolve("uc"));
        Path index = site.resolve("index.json");
        Files.writeString(index, Files.readString(index).replace("calm.toml", "uc?id=1"));
        try (StaticSite served = new StaticSite(site)) {
            assertThat(arkush.run("plugins", "install", served.address() + "uc?id=1")
                            .out())
                    .endsWith("arkush play calm\n");
            arkush.write("sources.txt", served.address());
            assertThat(arkush.run("plugins", "install", "calm", "--yes").out()).endsWith("arkush play calm\n");
        }
    }

    @Test
    void anIndexThatNeverAnswersHoldsUpNeitherTheOtherOffersNorABuiltInInstall() throws Exception {
        AtomicInteger asked = new AtomicInteger();
        try (StaticSite silent = new StaticSite(site, exchange -> asked.incrementAndGet() < 0);
                StaticSite sound = new StaticSite(site)) {
            arkush.write("sources.txt", silent.address() + "\n" + sound.address());
            try (Server server = Server.serve(arkush, 0)) {
                JsonNode offers = Client.of(server)
                        .withKey()
                        .get("plugins/offers?wait=false")
                        .ok();
                assertThat(offers.get("incomplete").asBoolean()).isTrue();
                assertThat(offers.findValuesAsText("id")).contains("dragon", "calm");
                assertThat(offers.at("/problems/0").asText()).contains(silent.address(), "has not answered");
            }

            assertThat(arkush.run("plugins", "install", "three-planes", "--yes").out())
                    .contains("arkush play three-planes");
            assertThat(asked).as("it is not asked again, to be waited for").hasValueLessThanOrEqualTo(2);
        }
    }

    private static String withLogin(StaticSite site, String login) {
        return site.address().replace("//", "//" + login + "@");
    }

    private static String header(HttpExchange exchange, String name) {
        return String.join(",", exchange.getRequestHeaders().getOrDefault(name, List.of()));
    }

    private static boolean refuse(HttpExchange exchange, int status) throws IOException {
        exchange.sendResponseHeaders(status, -1);
        exchange.close();
        return false;
    }
}
