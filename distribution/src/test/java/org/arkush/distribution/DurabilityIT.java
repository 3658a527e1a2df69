package org.arkush.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.arkush.distribution.fixtures.BadBot;
import org.arkush.distribution.support.Client;
import org.arkush.distribution.support.Crowd;
import org.arkush.distribution.support.LiveSocket;
import org.arkush.distribution.support.Packaged;
import org.arkush.distribution.support.PluginJars;
import org.arkush.distribution.support.Server;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a crash, a stop, a full disk or a faulty bot does to the packaged server on SQLite. */
class DurabilityIT {
    private Packaged arkush;
    private volatile Server server;

    @BeforeEach
    void start(@TempDir Path home) throws IOException {
        arkush = Packaged.withHome(home);
        server = Server.serve(arkush, 0);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void killedTwentyTimesUnderLoadItLosesNoConfirmedMoveAndEveryMatchOpens() throws Exception {
        Crowd crowd = new Crowd(16, seat -> server);
        Random moments = new Random(1);
        for (int kill = 0; kill < 20; kill++) {
            crowd.awaitMoves(100 + moments.nextInt(200));
            killAndRestart();
        }
        crowd.stopAndCompare();
    }

    @Test
    void aMoveSentAgainAfterARestartIsConfirmedAgainAndPlayedOnce() throws IOException {
        Client host = Client.of(server);
        String id = host.start("sea-battle", "human", "human");
        Map<String, ?> move = Map.of("seat", 1, "move", "place random", "id", "click", "movesMade", 0);
        Client.Reply first = host.post("matches/" + id + "/moves", move);
        assertThat(host.post("matches/" + id + "/moves", move)).isEqualTo(first);
        killAndRestart();
        assertThat(host.post("matches/" + id + "/moves", move)).isEqualTo(first);
        assertThat(host.screen(id).get("history")).hasSize(1);
        assertThat(server.metric("arkush_moves_seconds_count{outcome=\"repeated\"}"))
                .isEqualTo(1);
    }

    @Test
    void onSigtermItSaysGoodbyeAndLeavesOneWholeFile() throws Exception {
        Crowd crowd = new Crowd(8, seat -> server);
        Client host = Client.of(server);
        LiveSocket socket = host.follow(host.start("sea-battle", "human", "human"));
        crowd.awaitMoves(200);
        server.process().destroy();
        assertThat(socket.closeCode()).isEqualTo(1001);
        assertThat(server.process().waitFor(1, TimeUnit.MINUTES)).isTrue();
        assertThat(arkush.home().resolve("matches.db-wal")).doesNotExist();
        assertThat(Files.readString(arkush.home().resolve("logs/arkush.log")))
                .endsWith("Stopped\n")
                .doesNotContain("ERROR");
        server = Server.serve(arkush, server.port());
        crowd.stopAndCompare();
    }

    @Test
    void aBackupMadeUnderLoadOpensWhole(@TempDir Path elsewhere) throws Exception {
        Crowd crowd = new Crowd(4, seat -> server);
        crowd.awaitMoves(200);
        Path copy = elsewhere.resolve("copy.db");
        assertThat(arkush.run("backup", copy.toString()).status()).isZero();
        crowd.stopAndCompare();
        assertThat(arkush.run("backup", copy.toString()).err()).contains("already there");
        try (Server restored = Server.serve(Packaged.withHome(elsewhere), 0, "--db", "jdbc:sqlite:" + copy)) {
            Client operator = new Client(restored, restored.key());
            int moves = 0;
            for (JsonNode match : operator.get("matches").ok()) {
                moves +=
                        operator.screen(match.get("id").asText()).get("history").size();
            }
            assertThat(moves).isGreaterThanOrEqualTo(200);
        }
    }

    /** The kernel refuses the server's writes past a size limit, as it does on a full disk. */
    @Test
    @Tag("prlimit")
    void withNoRoomOnTheDiskAMoveIsRefusedAndPlayResumesWhenThereIs() throws Exception {
        Client host = Client.of(server);
        String id = host.start("tic-tac-toe", "human", "human");
        try (LiveSocket socket = host.follow(id)) {
            assertThat(socket.move(1, "mark A1", "a").get("status").asInt()).isEqualTo(200);
            limitFiles(Long.toString(Files.size(arkush.home().resolve("matches.db-wal"))));
            JsonNode refused = socket.move(2, "mark B2", "b");
            assertThat(refused.get("status").asInt()).isEqualTo(503);
            assertThat(refused.get("reason").asText()).contains("is full", "Nothing earlier is lost");
            assertThat(host.screen(id).get("history")).hasSize(1);
            limitFiles("unlimited");
            assertThat(socket.move(2, "mark B2", "b").get("status").asInt()).isEqualTo(200);
        }
        killAndRestart();
        assertThat(host.screen(id).get("history")).hasSize(2);
    }

    @Test
    void anInvitationThatNobodyTookUpForAWeekExpires() throws Exception {
        Client host = Client.of(server);
        String abandoned = host.start("sea-battle", "human", "friend");
        String code = host.link(abandoned, "invite");
        String joined = host.startWith(Client.of(server), "sea-battle");
        try (Connection database = DriverManager.getConnection(
                        "jdbc:sqlite:" + arkush.home().resolve("matches.db").toUri());
                Statement statement = database.createStatement()) {
            statement.execute("UPDATE standings SET changed_at = changed_at - "
                    + Duration.ofDays(8).toMillis());
        }
        String recent = host.start("sea-battle", "human", "friend");
        killAndRestart();
        Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .until(() -> host.get("matches/" + abandoned).status() == 404);
        assertThat(Client.of(server).join(code, "Late").reason()).contains("expired");
        assertThat(host.get("matches").ok())
                .map(match -> match.get("id").asText())
                .containsExactly(recent, joined);
    }

    @Test
    void aBotThatStallsThrowsOrCheatsCostsOnlyItsOwnMatchARandomMove() throws Exception {
        new PluginJars("bad-bot", "1.0.0")
                .needing("five-in-a-row")
                .extension(BadBot.class)
                .install(arkush, "bad-bot.jar");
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

        // A change of plugins makes a new instance of the bot, which is still set aside.
        new PluginJars("bad-bot", "1.0.1")
                .needing("five-in-a-row")
                .extension(BadBot.class)
                .install(arkush, "bad-bot-2.jar");
        host.follow(host.start("tic-tac-toe", "bot:hard", "bot:hard"))
                .screenWhere(screen -> screen.get("over").asBoolean());
        assertThat(Files.readString(arkush.home().resolve("logs/arkush.log")))
                .containsOnlyOnce("stalled, and is set aside");
    }

    private void killAndRestart() throws IOException {
        server.close();
        server = Server.serve(arkush, server.port());
    }

    private void limitFiles(String bytes) throws Exception {
        ProcessBuilder limit = new ProcessBuilder(
                "prlimit", "--pid", Long.toString(server.process().pid()), "--fsize=" + bytes + ":");
        assertThat(Packaged.complete(limit, "").status()).isZero();
    }
}
