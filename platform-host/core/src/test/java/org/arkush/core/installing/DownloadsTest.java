package org.arkush.core.installing;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.Uninterruptibles;
import com.google.inject.Guice;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import org.arkush.api.Refusal;
import org.arkush.core.plugins.Scratch;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DownloadsTest {
    @ParameterizedTest
    @CsvSource({"200,1,50,plugins.too-slow", "200,1048576,0,plugins.too-big", "404,1,0,HTTP 404"})
    void aDownloadThatNeverEndsIsCutOffByTimeOrBySize(int status, int bytes, int pause, String cause)
            throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            exchange.sendResponseHeaders(status, 0);
            try (exchange) {
                for (int piece = 0; piece < (status == 200 ? 200 : 0); piece++) {
                    exchange.getResponseBody().write(new byte[bytes]);
                    exchange.getResponseBody().flush();
                    Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(pause));
                }
            }
        });
        server.start();
        try {
            Downloads downloads = new Downloads(
                    Guice.createInjector().getInstance(Scratch.class), Duration.ofSeconds(pause > 0 ? 1 : 60));
            assertThatThrownBy(() -> downloads.fetch(
                            URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/a.jar")))
                    .isInstanceOf(Refusal.class)
                    .hasMessageContaining(cause);
        } finally {
            server.stop(0);
        }
    }
}
