package org.arkush.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.arkush.app.fixtures.Faulty;
import org.arkush.app.support.Client;
import org.arkush.app.support.LiveSocket;
import org.arkush.app.support.PluginJars;
import org.arkush.app.support.Server;
import org.arkush.distribution.support.Packaged;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No client fills the memory of a server that has little. */
class SmallHeapIT {
    private Packaged arkush;
    private Server server;
    private Client client;

    @BeforeEach
    void unpack(@TempDir Path home) throws IOException {
        arkush = Packaged.withHome(home).with("JAVA_OPTS", "-XX:TieredStopAtLevel=1 -Xmx64m");
    }

    @AfterEach
    void stillAnswers() {
        try (Server running = server) {
            assertThat(Client.of(running).get("/healthz").status()).isEqualTo(200);
        }
    }

    @Test
    void aRuleThatNeverReturnsHoldsUpOnlyItsOwnMatchesAndTheirSocketsFillNoMemory() throws Exception {
        new PluginJars("faulty", "1.0.0")
                .extension(Faulty.Stalling.class)
                .file("arkush/messages_en.properties", Faulty.MESSAGES)
                .installTrusted(arkush, "faulty.jar");
        serve();
        Map<String, ?> draft =
                Map.of("base", "tic-tac-toe", "rules", List.of("faulty"), "players", List.of("human", "human"));
        for (int count = 0; count < Runtime.getRuntime().availableProcessors() + 2; count++) {
            String id = client.post("matches", draft).ok().get("id").asText();
            List<LiveSocket> both = List.of(client.follow(id), client.follow(id));
            both.forEach(LiveSocket::screen);
            // The first move stalls, and all the others wait behind it.
            for (int move = 0; move < 33; move++) {
                both.forEach(socket -> socket.send(Map.of("type", "move", "seat", 1, "move", "wave left")));
            }
            assertThat(both)
                    .map(socket -> socket.refusal().get("reason").asText())
                    .containsOnly("A socket may have 32 moves waiting for their answers.");
        }
        LiveSocket other = client.follow(client.start("tic-tac-toe", "human", "human"));
        assertThat(other.move(1, "mark A1", "a").get("status").asInt()).isEqualTo(200);
    }

    private void serve() throws IOException {
        server = Server.serve(arkush, 0);
        client = Client.of(server);
    }
}
