package org.arkush.app.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.app.support.Crowd;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.LiveSocket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Names and colours, the scorebook, and the list of matches. */
class PeopleIT extends SharedServerTest {
    private static final Map<String, String> MUM = Map.of("name", "Мама", "colour", "green");
    private static final Map<String, String> SONIA = Map.of("name", "Соня", "colour", "violet");

    @Test
    void everySeatHasItsOwnColourAndARematchKeepsThePeople() {
        String id = resigned(seated("tic-tac-toe", MUM, Map.of("name", "Соня", "colour", "green")), 1);

        JsonNode seats = host.screen(host.rematch(id)).get("seats");
        assertThat(seats.findValuesAsText("name")).containsExactly("Мама", "Соня");
        assertThat(seats.findValuesAsText("colour")).containsExactly("green", "blue");
        assertThat(host.post(
                                "matches",
                                Map.of(
                                        "base",
                                        "tic-tac-toe",
                                        "players",
                                        List.of("friend", "human"),
                                        "people",
                                        List.of(MUM)))
                        .reason())
                .contains("Player 1 does not play on this device");
    }

    @Test
    void aSeatsInkIsTheOneThatItsGameDrawsItInForThisViewer() {
        String bySeat = host.startWith(guest, "tic-tac-toe");
        host.move(bySeat, 1, "mark A1").ok();
        String byViewer = host.startWith(guest, "sea-battle");
        guest.move(byViewer, 2, Crowd.FLEET).ok();

        assertThat(guest.screen(bySeat).get("seats").findValuesAsText("ink")).containsExactly("own", "enemy");
        assertThat(guest.screen(byViewer).get("seats").findValuesAsText("ink")).containsExactly("enemy", "own");
        assertThat(host.screen(byViewer).get("seats").findValuesAsText("ink")).containsExactly("own", "enemy");
    }

    @Test
    void peopleHaveLimitsAndAreCarriedToAnotherDevice() {
        host.post("people", MUM).ok();
        assertThat(host.post("people", Map.of("name", "Кіт", "colour", "red")).reason())
                .contains("red", "violet");
        assertThat(host.post("people", Map.of("name", "я".repeat(41), "colour", "blue"))
                        .reason())
                .contains("40");
        for (int number = 2; number <= 12; number++) {
            host.post("people", Map.of("name", "a/b&" + number, "colour", "blue"))
                    .ok();
        }
        assertThat(host.post("people", SONIA).reason()).contains("12 names");
        host.send("DELETE", "people?name=a%2Fb%262", "").ok();
        guest.post("people", Map.of("name", "мама", "colour", "brown")).ok();

        guest.post(
                        "transfer-arrivals",
                        Map.of(
                                "code",
                                host.post("transfers", Map.of()).ok().get("url").asText()))
                .ok();

        JsonNode carried = guest.get("people").ok();
        assertThat(carried.findValuesAsText("name"))
                .hasSize(11)
                .startsWith("мама")
                .doesNotContain("a/b&2");
    }

    @Test
    void theScorebookAddsUpByPersonWhateverTheSeatAndLosesWhatIsDeleted() {
        resigned(seated("tic-tac-toe", MUM, SONIA), 1);
        resigned(seated("tic-tac-toe", SONIA, MUM), 2);
        String mumsWin = resigned(seated("sea-battle-mini", SONIA, MUM), 1);
        resigned(host.start("tic-tac-toe", "human", "bot:easy"), 1);
        resigned(host.start("tic-tac-toe", "human", "friend"), 1);
        seated("five-in-a-row", MUM, SONIA);
        String abandoned = seated("dots-and-boxes", MUM, SONIA);
        host.move(abandoned, 1, "abandon").ok();
        assertThat(host.get("scores").ok().get("games").findValuesAsText("id"))
                .containsExactly("five-in-a-row", "sea-battle");

        assertThat(scores("")).containsExactly("Мама 1:2 Соня", "You 0:1 Computer (easy)");
        assertThat(scores("?game=sea-battle")).containsExactly("Мама 1:0 Соня");
        assertThat(scores("?game=sea-battle-mini")).containsExactly("Мама 1:0 Соня");
        assertThat(host.get("scores").ok().at("/rivalries/0/games").findValuesAsText("name"))
                .isEqualTo(host.get("scores").ok().get("titles").findValuesAsText("name"))
                .containsExactly("Tic-tac-toe", "Mini sea battle");
        assertThat(scores("?month=2001-01")).isEmpty();
        assertThat(scores("?zone=Mars/Olympus&month="
                        + host.get("scores").ok().at("/months/0").asText()))
                .isNotEmpty();
        assertThat(host.get("scores?month=May").reason()).contains("May", "2026-03");
        assertThat(guest.get("scores").ok().get("rivalries")).isEmpty();

        host.send("DELETE", "matches/" + mumsWin, "").ok();
        assertThat(scores("")).startsWith("Мама 0:2 Соня");
    }

    @Test
    void aGuestWhoRenamesAFinishedSeatChangesNeitherTheScorebookNorTheListNorTheRecord() {
        resigned(seated("tic-tac-toe", MUM, SONIA), 2);
        String id = host.startWith(guest, "tic-tac-toe");
        guest.move(id, 2, "resign").ok();

        guest.post("matches/" + id + "/names", Map.of("seat", 2, "name", "Мама"))
                .ok();

        assertThat(scores("")).containsExactly("You 1:0 Guest", "Мама 1:0 Соня");
        assertThat(host.get("matches").ok().at("/0/players/1").asText()).isEqualTo("Guest");
        assertThat(host.get("matches/" + id + "/record").text()).contains("name 2 Guest");
        assertThat(host.screen(host.rematch(id)).at("/seats/1/name").asText()).isEqualTo("Мама");
    }

    @Test
    void aTakebackOrAHintBarsABestScoreAndItsOptionsAreNamedInWords() {
        String undone = alone();
        host.move(undone, 1, "word tea").ok();
        host.move(undone, 1, "takeback").ok();
        String hinted = alone();
        host.post("matches/" + hinted + "/hints", Map.of("seat", 1)).ok();
        Stream.of(undone, hinted).forEach(id -> host.move(id, 1, "word tear").ok());
        Stream.of(undone, hinted, alone())
                .forEach(id -> host.move(id, 1, "done").ok());

        assertThat(host.get("scores").ok().get("bests")).singleElement().satisfies(best -> {
            assertThat(best.get("name").asText()).isEqualTo("Words from a word · English · The long word: THEATRE");
            assertThat(List.of(best.get("score").asInt(), best.get("played").asInt()))
                    .containsExactly(0, 1);
        });
    }

    @Test
    void theFirstReleasesMatchesAreInTheScorebook(@TempDir Path folder) throws Exception {
        Arkush upgraded = InProcess.withHome(folder);
        Files.copy(
                Path.of(System.getProperty("arkush.checkout"), "distribution/promises/1.0.0/database/matches.db"),
                Files.createDirectories(upgraded.home()).resolve("matches.db"));

        assertThat(upgraded.run("scores", "--json").jsonLines().stream()
                        .mapToInt(line -> line.get("wins").asInt()
                                + line.get("losses").asInt()
                                + line.get("draws").asInt())
                        .sum())
                .isEqualTo(4);
        assertThat(upgraded.run("scores", "--month", "2001-01").out()).contains("no finished matches");
        assertThat(upgraded.run("scores", "see-battle").err()).contains("sea-battle");
    }

    @Test
    void aSharedMatchGoesOnUntilItsLastPlayerDeletesItAndThenItsRoomIsTold() {
        String id = host.startWith(guest, "tic-tac-toe");
        Client watcher = Client.of(server);
        assertThat(watcher.send("DELETE", "matches/" + id, "").status()).isEqualTo(404);
        watcher.enter(host.link(id, "watch")).ok();
        assertThat(watcher.send("DELETE", "matches/" + id, "").reason()).contains("Only a player");
        host.move(id, 1, "mark A1").ok();

        try (LiveSocket live = watcher.follow(id)) {
            assertThat(isGoneAfterDeleting(host, id)).isFalse();
            guest.move(id, 2, "mark B2").ok();
            live.screenWhere(screen -> screen.toString().contains("B-2"));
            assertThat(host.get("matches").ok()).isEmpty();
            assertThat(guest.get("matches").ok()).hasSize(1);

            assertThat(isGoneAfterDeleting(guest, id)).isTrue();
            assertThat(live.refusal().get("status").asInt()).isEqualTo(404);
        }
        assertThat(host.move(id, 1, "mark C3").status()).isEqualTo(404);
    }

    @Test
    void aDeletedMatchComesBackWhenItsPlayerFollowsALinkMovesOrCarriesItBack() {
        String id = host.startWith(guest, "tic-tac-toe");
        Client phone = Client.of(server);
        phone.enter(host.link(id, "seat")).ok();
        List<Runnable> waysBack = List.of(
                () -> host.enter(guest.link(id, "watch")).ok(),
                () -> host.move(id, 1, "mark A1").ok(),
                () -> host.post(
                                "transfer-arrivals",
                                Map.of(
                                        "code",
                                        phone.post("transfers", Map.of())
                                                .ok()
                                                .get("code")
                                                .asText()))
                        .ok());

        for (Runnable wayBack : waysBack) {
            assertThat(isGoneAfterDeleting(host, id)).isFalse();
            host.screen(id);
            assertThat(host.get("matches").ok()).isEmpty();
            wayBack.run();
            assertThat(host.get("matches").ok()).hasSize(1);
        }
    }

    @Test
    void theListSaysWhetherAMatchWouldOutlastBeingDeleted() {
        String id = host.startWith(guest, "tic-tac-toe");
        assertThat(guest.get("matches").ok().at("/0/keptElsewhere").asBoolean()).isTrue();
        assertThat(isGoneAfterDeleting(host, id)).isFalse();

        assertThat(guest.get("matches").ok().at("/0/keptElsewhere").asBoolean(true))
                .isFalse();
    }

    @Test
    void aDeletedRematchIsAnnouncedNoMoreAndGivesWayToANewOne() {
        String id = resigned(host.start("tic-tac-toe", "human", "human"), 1);
        String deleted = host.rematch(id);
        try (LiveSocket live = host.follow(id)) {
            live.screenWhere(screen -> screen.get("rematch").asText().equals(deleted));
            assertThat(isGoneAfterDeleting(host, deleted)).isTrue();
            live.screenWhere(screen -> screen.get("rematch").isNull());
        }

        assertThat(host.rematch(id)).isNotEqualTo(deleted).isEqualTo(host.rematch(id));
    }

    @Test
    void theCommandAsksAndDeletesAllOrNothingButLeavesAGuestTheirMatchUnlessToldOtherwise() throws Exception {
        String own = host.withKey().start("tic-tac-toe", "human", "human");
        String guests = guest.start("tic-tac-toe", "human", "human");
        assertThat(arkush.pipe("n\n", "delete", own).status()).isEqualTo(1);
        assertThat(arkush.run("delete", own).err()).contains("--yes");
        assertThat(arkush.run("delete", "--yes", own, "nonesuch").err()).contains("nonesuch");

        try (LiveSocket live = host.follow(own)) {
            live.screenWhere(any -> true);
            assertThat(arkush.pipe("y\n", "delete", own, guests).out())
                    .contains("these 2 matches", own + " is deleted", guests + " is removed from your list");
            assertThat(live.refusal().get("reason").asText()).contains("deleted");
        }
        assertThat(arkush.run("matches").out()).doesNotContain(own, guests);
        assertThat(guest.get("matches").ok()).hasSize(1);

        String rejoined = host.withKey().startWith(Client.of(server), "tic-tac-toe");
        assertThat(arkush.run("delete", "--yes", rejoined).out()).contains("removed from your list");
        assertThat(arkush.pipe("", "resume", rejoined).status()).isZero();
        assertThat(arkush.run("matches").out()).contains(rejoined, "Player 1 – Guest");

        assertThat(arkush.run("delete", "--for-everybody", "--yes", guests).status())
                .isZero();
        assertThat(guest.get("matches").ok()).isEmpty();
    }

    @Test
    void pagesHoldEveryMatchOnceAndOnePastTheEndIsTheLast() {
        List<String> started = Stream.generate(() -> host.start("tic-tac-toe", "human", "human"))
                .limit(13)
                .toList();

        JsonNode last = host.get("shelves?unfinished=9").ok().get("unfinished");
        List<String> listed = new ArrayList<>(host.get("shelves").ok().findValuesAsText("id"));
        listed.addAll(last.findValuesAsText("id"));

        assertThat(listed).containsExactlyInAnyOrderElementsOf(started);
        assertThat(Stream.of("page", "pages", "total")
                        .map(field -> last.get(field).asInt()))
                .containsExactly(2, 2, 13);
        assertThat(host.get("shelves?finished=0").status()).isEqualTo(422);
    }

    @CanIgnoreReturnValue
    private String seated(String game, Map<String, String> first, Map<String, String> second) {
        return host.start(Map.of(
                "base",
                game,
                "settings",
                Map.of("first", "1"),
                "players",
                List.of("human", "human"),
                "people",
                List.of(first, second)));
    }

    private String alone() {
        Map<String, String> settings = Map.of("language", "en", "word", "THEATRE", "players", "1");
        return host.start(Map.of("base", "words-from-a-word", "settings", settings, "players", List.of("human")));
    }

    @CanIgnoreReturnValue
    private String resigned(String id, int seat) {
        host.move(id, seat, "resign").ok();
        return id;
    }

    private static boolean isGoneAfterDeleting(Client who, String id) {
        return who.send("DELETE", "matches/" + id, "").ok().get("gone").asBoolean();
    }

    private List<String> scores(String query) {
        return host.get("scores" + query)
                .ok()
                .get("rivalries")
                .valueStream()
                .map(each -> "%s %s:%s %s"
                        .formatted(
                                each.at("/one/name").asText(),
                                each.at("/score/wins"),
                                each.at("/score/losses"),
                                each.at("/other/name").asText()))
                .toList();
    }
}
