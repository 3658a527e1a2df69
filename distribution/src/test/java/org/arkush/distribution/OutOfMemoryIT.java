package org.arkush.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.arkush.app.fixtures.Faulty;
import org.arkush.app.support.Client;
import org.arkush.app.support.PluginJars;
import org.arkush.app.support.Server;
import org.arkush.distribution.support.Packaged;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutOfMemoryIT {
    @Test
    void theServerEndsWithTheCauseInItsLog(@TempDir Path home) throws Exception {
        Packaged arkush = Packaged.withHome(home).with("JAVA_OPTS", "-XX:TieredStopAtLevel=1 -Xmx64m");
        new PluginJars("faulty", "1.0.0")
                .extension(Faulty.Hoarding.class)
                .file("arkush/messages_en.properties", Faulty.MESSAGES)
                .installTrusted(arkush, "faulty.jar");
        try (Server server = Server.serve(arkush, 0)) {
            Client client = Client.of(server);
            Map<String, ?> draft = Map.of("base", "tic-tac-toe", "rules", List.of("faulty"), "players", List.of());
            client.follow(client.post("matches", draft).ok().get("id").asText())
                    .send(Map.of("type", "move", "seat", 1, "move", "wave left"));

            Process ended = arkush.lastServer().onExit().get(2, TimeUnit.MINUTES);
            assertThat(ended.exitValue()).isEqualTo(3);
            assertThat(arkush.home().resolve("logs/arkush.log")).content().contains("ran out of memory");
        }
    }
}
