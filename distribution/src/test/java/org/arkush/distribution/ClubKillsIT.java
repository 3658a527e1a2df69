package org.arkush.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.arkush.app.support.Client;
import org.arkush.app.support.ClubRoom;
import org.arkush.app.support.Release;
import org.arkush.app.support.Server;
import org.arkush.distribution.support.Packaged;
import org.arkush.store.PostgresServer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged server is killed while rounds start and results come in. Every request is then sent again. */
class ClubKillsIT {
    private static final int MEMBERS = 10;
    private static final int ROUNDS = MEMBERS - 1;

    @TempDir
    private Path home;

    @Test
    void onSqlite() throws IOException {
        playThroughKills();
    }

    @Test
    @Tag("postgres")
    void onPostgres() throws Exception {
        try (PostgresServer postgres = PostgresServer.launch()) {
            playThroughKills("--db", postgres.newDatabase());
        }
    }

    private void playThroughKills(String... database) throws IOException {
        Packaged arkush = Packaged.withHome(home);
        Server server = Server.serve(arkush, 0, database);
        try {
            Client leader = Client.of(server);
            ClubRoom room = ClubRoom.open(leader, "round-robin", MEMBERS, Map.of("settings", Map.of("clock", "1d")));
            Random moments = new Random(1);
            for (int round = 1; round <= ROUNDS; round++) {
                if (Release.orUsually(true, round == 2 || round == 5)) {
                    CompletableFuture<Void> kill = CompletableFuture.runAsync(
                            server::close,
                            CompletableFuture.delayedExecutor(moments.nextInt(150), TimeUnit.MILLISECONDS));
                    int confirmed = playUntilKilled(room, round);
                    kill.join();
                    server = Server.serve(arkush, server.port(), database);
                    assertThat(room.state().at("/rounds/" + (round - 1)).findValuesAsText("result"))
                            .filteredOn(result -> result.endsWith("-won"))
                            .hasSizeGreaterThanOrEqualTo(confirmed);
                }
                start(room, round).forEach(room::finish);
            }

            assertThat(room.state().get("rounds")).hasSize(ROUNDS).allMatch(round -> round.size() == MEMBERS / 2);
            assertThat(room.state().get("standings"))
                    .allMatch(row -> row.get("points").asDouble()
                            == MEMBERS - row.get("member").asInt());
            assertThat(room.members())
                    .as("No match was made twice")
                    .allMatch(member -> member.get("matches").ok().size() == ROUNDS);
        } finally {
            server.close();
        }
    }

    /** Returns how many results the server confirmed. */
    private static int playUntilKilled(ClubRoom room, int round) {
        int confirmed = 0;
        try {
            for (JsonNode board : start(room, round)) {
                room.finish(board);
                confirmed++;
            }
            return confirmed;
        } catch (UncheckedIOException killed) {
            return confirmed;
        }
    }

    private static List<JsonNode> start(ClubRoom room, int round) {
        room.send("POST", "/rounds", Map.of("number", round)).ok();
        return room.playing();
    }
}
