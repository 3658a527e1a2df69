package org.arkush.app.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.app.support.Crowd;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.LiveSocket;
import org.arkush.app.support.Server;
import org.arkush.core.matches.Uptime;
import org.arkush.core.storage.ClockStore;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Clocks in real games, on a server whose time moves only when a test moves it. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ClocksIT {
    private volatile Instant now = Instant.now();
    private InProcess arkush;
    private Server server;
    private Uptime uptime;
    private Client host;
    private Client guest;

    @BeforeAll
    void start(@TempDir Path home) throws IOException {
        InstantSource clock = () -> now;
        arkush = InProcess.withHome(home).withClock(clock.withZone(ZoneOffset.UTC));
        serve();
    }

    @BeforeEach
    void makeVisitors() {
        host = Client.of(server);
        guest = Client.of(server);
    }

    @AfterAll
    void stop() {
        server.close();
    }

    @Test
    void aMatchIsLostOnTimeAfterARestartAndItsRecordReplays() throws Exception {
        String id = withGuest("tic-tac-toe", Map.of("clock", "5s"));
        host.move(id, 1, "mark B2").ok();
        assertThat(guest.move(id, 2, "timeout").reason()).startsWith("Only the clock");
        pass(2);
        server.close();
        now = now.plusSeconds(600);
        serve();
        host = host.at(server);
        assertThat(shown(host.screen(id))).isEqualTo("5 3*");

        pass(3);
        JsonNode end = host.follow(id).screenWhere(screen -> screen.get("over").asBoolean());
        assertThat(end.get("history")).last().hasToString("\"Guest has run out of time.\"");
        assertThat(host.recordedMoves(id)).containsExactly("1 mark B-2", "2 timeout");
        Path record = arkush.write("timed.txt", arkush.run("export", id).out());
        Arkush.Result replayed = arkush.run("replay", record.toString(), "--json");
        assertThat(replayed.status()).isZero();
        assertThat(replayed.out()).contains("\"timed-out\"");
    }

    @Test
    void seatsThatWorkAtOnceHaveTheirOwnClocksAndAFleetDoesNotEatTheFirstShot() {
        String id = withGuest("sea-battle", Map.of("clock", "30s"));
        pass(4);
        assertThat(shown(host.screen(id))).isEqualTo("26* 26*");
        guest.move(id, 2, Crowd.FLEET).ok();
        pass(4);
        assertThat(shown(host.screen(id))).isEqualTo("22* 30");
        host.move(id, 1, Crowd.FLEET).ok();
        assertThat(shown(host.screen(id))).isEqualTo("30* 30");
    }

    @Test
    void aHiddenMoveSendsTheOtherSeatNothing() {
        String id = withGuest("paper-war", Map.of("clock", "5+3"));
        LiveSocket watching = guest.follow(id);
        JsonNode before = watching.screen();
        pass(3);
        JsonNode suggested = host.post("matches/" + id + "/suggestions", Map.of("seat", 1, "move", "place"))
                .ok();
        host.move(id, 1, "place " + suggested.get("details").asText()).ok();

        assertThat(watching.screen()).isEqualTo(before);
        assertThat(shown(guest.screen(id))).isEqualTo("297* 297*");
    }

    @Test
    void atASharedScreenAClockStartsWhenItsPlayerHasTakenTheScreen() {
        String id = host.start(request("sea-battle", Map.of("clock", "5+0"), "human", "human"));
        pass(3);
        assertThat(shown(host.screen(id))).isEqualTo("300 300");
        host.get("matches/" + id + "?alone=1").ok();
        pass(2);
        assertThat(shown(host.screen(id))).isEqualTo("298* 300");
        host.move(id, 1, Crowd.FLEET).ok();
        pass(3);
        assertThat(shown(host.screen(id))).isEqualTo("298 300");
        host.get("matches/" + id + "?alone=2").ok();
        host.move(id, 2, Crowd.FLEET).ok();
        assertThat(shown(host.screen(id))).as("shots are no secret").isEqualTo("298* 300");
    }

    @Test
    void aWholeSecretTurnIsPlayedAtRandomAndAnnouncedOnce() {
        String id = withGuest("paper-war", Map.of("clock", "2s", "seat2.clock", "none", "on-timeout", "random"));
        pass(2);

        JsonNode screen = guest.follow(id)
                .screenWhere(shown -> !shown.at("/seats/0/awaited").asBoolean());
        assertThat(screen.get("over").asBoolean()).isFalse();
        assertThat(screen.get("history"))
                .filteredOn(line -> line.asText().contains("at random"))
                .hasSize(1);
        assertThat(shown(screen)).isEqualTo("2");
    }

    @Test
    void aThirdSeatThatRanOutStaysOutAfterATakeback() {
        String id = host.start(request("dots-and-boxes", Map.of("clock", "2s"), "human", "human", "human"));
        JsonNode line = host.post("matches/" + id + "/suggestions", Map.of("seat", 1, "move", "line"))
                .ok();
        host.move(id, 1, "line " + line.get("details").asText()).ok();
        pass(2);
        Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .until(() -> shown(host.screen(id)).equals("2 0 2*"));

        host.move(id, 1, "takeback").ok();
        assertThat(host.screen(id).at("/seats/1/playing").asBoolean()).isFalse();
        assertThat(shown(host.screen(id))).isEqualTo("2* 0 2");
    }

    @Test
    void aVariantKeepsItsClocks() {
        Map<String, String> settings = Map.of("clock", "10 M", "seat1.clock", "0,5+2", "on-timeout", "random");
        JsonNode file = host.post("variant-files", Map.of("base", "tic-tac-toe", "name", "Timed", "settings", settings))
                .ok();
        JsonNode saved = host.withKey()
                .send("POST", "/api/variants", file.get("text").asText())
                .ok();

        assertThat(host.screen(host.start(saved.get("id").asText(), "human", "human"))
                        .get("rules"))
                .map(JsonNode::asText)
                .contains(
                        "Each player’s clock: 10 minutes for each turn.",
                        "Player 1 has a different clock: 30 seconds for the match, plus 2 seconds after each turn.",
                        "When a player’s time runs out, their turn is played at random.");
    }

    @Test
    void aTerminalMatchShowsItsClocksAndIsSavedWithThemStopped(@TempDir Path home) throws Exception {
        InstantSource clock = () -> now;
        InProcess own = InProcess.withHome(home).withClock(clock.withZone(ZoneOffset.UTC));
        Arkush.Result played = own.pipe(
                "mark B2\n", "play", "tic-tac-toe", "--seats", "human,human", "--set", "first=1", "--set", "clock=5+3");
        assertThat(played.out()).contains("Clocks: Player 1 5:03 · Player 2 5:00 (running)");

        try (Server later = Server.serve(own, 0)) {
            assertThat(own.injector().getInstance(ClockStore.class).isAnyRunning())
                    .isFalse();
            Client operator = new Client(later, later.key());
            assertThat(shown(operator.screen(
                            operator.get("matches").ok().at("/0/id").asText())))
                    .isEqualTo("303 300*");
        }
    }

    private void serve() throws IOException {
        server = Server.serve(arkush, 0);
        uptime = arkush.injector().getInstance(Uptime.class);
    }

    private String withGuest(String game, Map<String, String> settings) {
        String id = host.start(request(game, settings, "human", "friend"));
        guest.join(host.link(id, "invite"), "Guest").ok();
        return id;
    }

    private static Map<String, ?> request(String game, Map<String, String> settings, String... players) {
        Map<String, String> all = new HashMap<>(settings);
        all.put("first", "1");
        return Map.of("base", game, "settings", all, "players", players);
    }

    /** With the server up all the while. */
    private void pass(int seconds) {
        for (int second = 0; second < seconds; second++) {
            now = now.plusSeconds(1);
            uptime.beat();
        }
    }

    /** Each clock's seconds, with a star if it is running. */
    private static String shown(JsonNode screen) {
        List<String> clocks = new ArrayList<>();
        for (JsonNode clock : screen.at("/clocks/seats")) {
            clocks.add(clock.get("left").asLong() / 1000 + (clock.get("running").asBoolean() ? "*" : ""));
        }
        return String.join(" ", clocks);
    }
}
