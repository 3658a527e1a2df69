package org.arkush.core.installing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Guice;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.core.plugins.Scratch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DownloadsTest {
    private final DownloadProgress progress = new DownloadProgress();
    private HttpServer server;

    @BeforeEach
    void serve() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @ParameterizedTest
    @CsvSource({"200,1,1,plugins.too-slow", "200,1048576,60,plugins.too-big", "404,1,60,download.status"})
    void aDownloadThatNeverEndsIsCutOffByTimeOrBySize(int status, int bytes, int seconds, String cause) {
        server.createContext("/", exchange -> {
            exchange.sendResponseHeaders(status, 0);
            try (exchange) {
                // Until the client hangs up.
                while (status == 200) {
                    exchange.getResponseBody().write(new byte[bytes]);
                    exchange.getResponseBody().flush();
                }
            }
        });
        assertThatThrownBy(() -> fetch("/a.jar", Duration.ofSeconds(seconds)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aBodyThatIsShorterThanItsLengthIsRefused() {
        server.createContext("/", exchange -> {
            try (exchange) {
                exchange.sendResponseHeaders(200, 100);
                exchange.getResponseBody().write(new byte[40]);
                exchange.getResponseBody().flush();
            }
        });
        assertThatThrownBy(() -> fetch("/a.toml", Duration.ofMinutes(1)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("a.toml");
    }

    @Test
    void aPermanentRedirectIsFollowedAndItsEndIsTheSource() {
        server.createContext("/old/", exchange -> {
            exchange.getResponseHeaders().add("Location", "/new/index.json");
            exchange.sendResponseHeaders(308, -1);
            exchange.close();
        });
        server.createContext("/new/", exchange -> {
            exchange.sendResponseHeaders(200, 2);
            exchange.getResponseBody().write("{}".getBytes(UTF_8));
            exchange.close();
        });
        Downloads.Download index = fetch("/old/index.json", Duration.ofMinutes(1));
        assertThat(index.source().url()).hasPath("/new/index.json");
        assertThat(index.file()).hasContent("{}");
    }

    @Test
    void aRedirectToItselfIsGivenUp() {
        server.createContext("/", exchange -> {
            exchange.getResponseHeaders().add("Location", "/a.jar");
            exchange.sendResponseHeaders(302, -1);
            exchange.close();
        });
        assertThatThrownBy(() -> fetch("/a.jar", Duration.ofMinutes(1))).hasMessageContaining("download.redirects");
    }

    @Test
    void whoeverWaitsIsToldHowFarItHasComeAndThatItHasEnded() {
        CompletableFuture<Void> quarterTold = new CompletableFuture<>();
        progress.watch(state -> state.filter(Text.of("plugins.downloading-share", "a.jar", 25L)::equals)
                .ifPresent(told -> quarterTold.complete(null)));
        server.createContext("/", exchange -> {
            try (exchange) {
                exchange.sendResponseHeaders(200, 400);
                exchange.getResponseBody().write(new byte[100]);
                exchange.getResponseBody().flush();
                quarterTold.orTimeout(30, TimeUnit.SECONDS).join();
                exchange.getResponseBody().write(new byte[300]);
            }
        });
        assertThat(fetch("/a.jar", Duration.ofMinutes(1)).file()).hasSize(400);
        assertThat(progress.now()).isEmpty();
    }

    private Downloads.Download fetch(String path, Duration limit) {
        return new Downloads(Guice.createInjector().getInstance(Scratch.class), progress, new Proxies(), limit)
                .fetch(Address.of("http://127.0.0.1:" + server.getAddress().getPort() + path));
    }
}
