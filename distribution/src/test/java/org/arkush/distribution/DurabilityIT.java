package org.arkush.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.arkush.app.support.Client;
import org.arkush.app.support.Crowd;
import org.arkush.app.support.LiveSocket;
import org.arkush.app.support.Release;
import org.arkush.app.support.Server;
import org.arkush.distribution.support.Packaged;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a crash, a stop or a full disk does to the packaged server on SQLite. */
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
    void killedAgainAndAgainUnderLoadItLosesNoConfirmedMoveAndEveryMatchOpens() throws Exception {
        Crowd crowd = new Crowd(16, seat -> server);
        Random moments = new Random(1);
        for (int kill = 0; kill < Release.orUsually(20, 2); kill++) {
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
        arkush.lastServer().destroy();
        assertThat(socket.closeCode()).isEqualTo(1001);
        assertThat(arkush.lastServer().waitFor(1, TimeUnit.MINUTES)).isTrue();
        assertThat(arkush.home().resolve("matches.db-wal")).doesNotExist();
        assertThat(Files.readString(arkush.home().resolve("logs/arkush.log")))
                .endsWith("Stopped\n")
                .doesNotContain("ERROR");
        server = Server.serve(arkush, server.port());
        crowd.stopAndCompare();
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

    private void killAndRestart() throws IOException {
        server.close();
        server = Server.serve(arkush, server.port());
    }

    private void limitFiles(String bytes) throws Exception {
        ProcessBuilder limit = new ProcessBuilder(
                "prlimit", "--pid", Long.toString(arkush.lastServer().pid()), "--fsize=" + bytes + ":");
        assertThat(Packaged.complete(limit, "").status()).isZero();
    }
}
