package org.arkush.app.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import org.arkush.app.fixtures.BadBot;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.app.support.Crowd;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.LiveSocket;
import org.arkush.app.support.PluginJars;
import org.arkush.app.support.Server;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a server on SQLite gets through with nobody at it. */
class UnattendedIT {
    private Arkush arkush;
    private volatile Server server;

    @BeforeEach
    void start(@TempDir Path home) throws IOException {
        arkush = InProcess.withHome(home).givingUpAfter(Duration.ofSeconds(2));
        server = Server.serve(arkush, 0);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aBackupMadeUnderLoadOpensWhole(@TempDir Path elsewhere) throws Exception {
        Crowd crowd = new Crowd(4, seat -> server);
        crowd.awaitMoves(200);
        Path copy = elsewhere.resolve("copy.db");
        assertThat(arkush.run("backup", copy.toString()).status()).isZero();
        crowd.stopAndCompare();
        assertThat(arkush.run("backup", copy.toString()).err()).contains("already there");
        try (Server restored = Server.serve(InProcess.withHome(elsewhere), 0, "--db", "jdbc:sqlite:" + copy)) {
            Client operator = new Client(restored, restored.key());
            int moves = 0;
            for (JsonNode match : operator.get("matches").ok()) {
                moves +=
                        operator.screen(match.get("id").asText()).get("history").size();
            }
            assertThat(moves).isGreaterThanOrEqualTo(200);
        }
    }

    @Test
    void anInvitationThatNobodyTookUpForAWeekExpires() throws Exception {
        Client host = Client.of(server);
        String abandoned = host.start("sea-battle", "human", "friend");
        String code = host.link(abandoned, "invite");
        String joined = host.startWith(Client.of(server), "sea-battle");
        arkush.letPass(Duration.ofDays(8));
        String recent = host.start("sea-battle", "human", "friend");
        server.close();
        server = Server.serve(arkush, 0);
        Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .until(() -> host.at(server).get("matches/" + abandoned).status() == 404);
        assertThat(Client.of(server).join(code, "Late").reason()).contains("expired");
        assertThat(host.at(server).get("matches").ok())
                .map(match -> match.get("id").asText())
                .containsExactly(recent, joined);
    }

    @Test
    void aBotThatStallsThrowsOrCheatsCostsOnlyItsOwnMatchARandomMove() throws Exception {
        new PluginJars("bad-bot", "1.0.0")
                .needing("five-in-a-row")
                .extension(BadBot.class)
                .installTrusted(arkush, "bad-bot.jar");
        Client host = Client.of(server);
        Predicate<JsonNode> hasMoved = screen -> !screen.get("history").isEmpty();
        LiveSocket stalled = host.follow(host.start("tic-tac-toe", "bot:hard", "human"));
        for (String level : List.of("bot:normal", "bot:easy")) {
            assertThat(host.follow(host.start("tic-tac-toe", level, "human"))
                            .screenWhere(hasMoved)
                            .get("notice")
                            .asText())
                    .isEqualTo("Computer could not choose a move, so one was picked at random.");
        }
        assertThat(host.follow(host.start("bulls-and-cows", "bot:hard", "human"))
                        .screenWhere(hasMoved)
                        .get("notice")
                        .isNull())
                .isTrue();
        assertThat(stalled.screenWhere(hasMoved).get("notice").asText()).contains("picked at random");

        Predicate<JsonNode> isOver = screen -> screen.get("over").asBoolean();
        assertThat(host.follow(host.start("tic-tac-toe", "bot:gentle", "bot:gentle"))
                        .screenWhere(isOver)
                        .get("notice")
                        .isNull())
                .as("the same bot in another match")
                .isTrue();
        host.follow(host.start("tic-tac-toe", "bot:hard", "bot:hard")).screenWhere(isOver);
        assertThat(Files.readAllLines(arkush.home().resolve("logs/arkush.log")))
                .filteredOn(line -> line.contains("stalled, and the match"))
                .hasSize(2);
    }
}
