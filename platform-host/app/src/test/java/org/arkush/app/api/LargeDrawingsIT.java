package org.arkush.app.api;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.arkush.app.support.Client;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.LiveSocket;
import org.arkush.app.support.Server;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A drawing is sent once, however many pieces show it. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class LargeDrawingsIT {
    private static final int POINTS = 700;

    private InProcess arkush;
    private Server server;
    private Client client;

    @BeforeAll
    void serve(@TempDir Path home) throws IOException {
        arkush = InProcess.withHome(home);
        server = Server.serve(arkush, 0, "--limit", "large-screens=100");
        client = Client.of(server);
    }

    @AfterAll
    void shutDown() {
        server.close();
    }

    @ParameterizedTest
    @CsvSource({"paper-war, units", "pencil-wars, troops"})
    void everyPieceIsAStampOfTheOneDrawing(String game, String table) {
        Map<String, ?> draft = withOwnPieces(game, table, 1);
        assertEveryStampHasItsDrawing(client.post("blanks", draft).ok());
        assertEveryStampHasItsDrawing(client.post("pictures", draft).ok());

        String id = client.start(draft);
        try (LiveSocket player = client.follow(id)) {
            assertEveryStampHasItsDrawing(player.screen());
            player.move(1, "place random", "a");
            player.move(1, "ready", "b");
            JsonNode screen =
                    player.screenWhere(shown -> !shown.at("/panels/0/rosters").isEmpty());

            assertEveryStampHasItsDrawing(screen);
            assertThat(screen.at("/panels/0/drawings")).hasSize(1);
            assertThat(screen.at("/panels/0/marks").findValuesAsText("mirrored"))
                    .containsExactly("false", "false", "false", "true", "true", "true");
            assertThat(screen.findValues("x")).hasSizeLessThan(3 * POINTS);
        }
    }

    @Test
    void soIsAUnitThatIsRedrawnDuringTheMatch() {
        Map<String, ?> draft =
                Map.of("base", "paper-war", "rules", List.of("own-army"), "players", List.of("human", "friend"));
        try (LiveSocket player = client.follow(client.start(draft))) {
            player.move(1, "place random", "a");
            for (int kind = 0; kind < 2; kind++) {
                player.move(1, "draw tank " + scribble(kind), "draw" + kind);

                assertEveryStampHasItsDrawing(player.screen());
                assertThat(player.screen().at("/panels/0/drawings")).hasSize(1);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"paper-war", "pencil-wars"})
    void aGamesOwnFiguresAreSentInFull(String game) {
        assertThat(client.post("pictures", Map.of("base", game)).ok().findValues("drawing"))
                .isEmpty();
    }

    @Test
    void aLargeScreenThatThereIsNoRoomForIsRefusedUntilAnotherHasGone() throws IOException {
        String id = client.start(withOwnPieces("paper-war", "units", 8));
        try (LiveSocket first = client.follow(id)) {
            first.screen();

            assertThat(client.follow(id).refusal().get("reason").asText()).contains("no room to show it");
            assertThat(Files.readString(arkush.home().resolve("logs/arkush.log")))
                    .contains("'large-screens'");
            assertThat(client.follow(client.start("tic-tac-toe", "human", "human"))
                            .screen())
                    .isNotEmpty();
        }
        Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .ignoreException(LiveSocket.Lost.class)
                .until(() -> {
                    try (LiveSocket next = client.follow(id)) {
                        return next.screen().has("panels");
                    }
                });
    }

    private static void assertEveryStampHasItsDrawing(JsonNode answer) {
        assertThat(answer.findValuesAsText("drawing"))
                .isNotEmpty()
                .hasSameElementsAs(answer.findValue("drawings").findValuesAsText("id"));
    }

    /** With three pieces of each kind on each side. */
    private static Map<String, ?> withOwnPieces(String game, String table, int kinds) {
        Map<String, String> settings = new HashMap<>(Map.of("first", "1"));
        for (int kind = 0; kind < kinds; kind++) {
            String piece = table + ".own" + (char) ('a' + kind);
            settings.put(piece + ".count", "3");
            settings.put(piece + ".drawing", scribble(kind));
        }
        return Map.of("base", game, "settings", settings, "players", List.of("human", "bot:easy"));
    }

    private static String scribble(int kind) {
        return IntStream.range(kind, kind + POINTS)
                .mapToObj(point -> point % 9 + " " + point % 10)
                .collect(joining(" "));
    }
}
