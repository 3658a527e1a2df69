package org.arkush.app.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.arkush.app.support.Client;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.Server;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The cards of the front page, and "How to play". */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class LibraryRoutesIT {
    private Server server;
    private Client guest;

    @BeforeAll
    void serve(@TempDir Path home) throws IOException {
        InProcess arkush = InProcess.withHome(home);
        arkush.write("variants/a.toml", "name = 'Improved sea battle'\nbase = 'sea-battle-mini'");
        arkush.write("variants/trio.toml", "name = 'Trio'\nbase = 'dots-and-boxes'\noptions.players = 3");
        server = Server.serve(arkush, 0);
        guest = Client.of(server);
    }

    @AfterAll
    void shutDown() {
        server.close();
    }

    @Test
    void everyBundledCardHasItsFiguresAndAVariantMayFixItsPlayers() {
        assertThat(guest.get("games").ok().get("games"))
                .allMatch(card -> card.has("age") && card.has("minutes"))
                .filteredOn(card -> card.get("mostSeats").asInt() > 2)
                .map(card -> card.get("id").asText() + " " + card.get("fewestSeats") + "-" + card.get("mostSeats"))
                .contains("dots-and-boxes 2-4", "words-from-a-word 1-6", "trio 3-3");
    }

    @Test
    void everyBundledGameSaysWhatKindItIsAndItsVariantsAreOfThatKind() {
        assertThat(guest.get("games").ok().get("games"))
                .map(card ->
                        card.get("id").asText() + " " + card.get("category").asText())
                .noneMatch(card -> card.endsWith(" other"))
                .contains("dots-and-boxes territory", "trio territory", "hangman words");
    }

    @Test
    void aWordGamesPictureIsInTheVisitorsLanguage() {
        assertThat(guest.get("games/hangman/picture").ok().toString()).doesNotContainPattern("\\p{IsCyrillic}");
    }

    @Test
    void aBundledVariantComesBeforeItsNamesake() {
        assertThat(guest.get("games").ok().findValuesAsText("id")).containsSubsequence("sea-battle-improved", "a");
    }

    @Test
    void aCopyOfAFeaturedVariantKeepsItsFiguresButIsNotFeatured() {
        assertThat(guest.post("variant-files", Map.of("base", "sea-battle-mini", "name", "Puddle"))
                        .ok()
                        .get("text")
                        .asText())
                .contains("age = 4")
                .doesNotContain("featured");
    }

    @Test
    void aGuideTellsWhatDiffersFromTheUsualGame() {
        assertThat(changesIn(Map.of("base", "sea-battle"))).isEmpty();
        assertThat(changesIn(
                        Map.of("base", "sea-battle", "rules", List.of("splash"), "settings", Map.of("width", "9"))))
                .anyMatch(sentence -> sentence.contains("9×10"))
                .anyMatch(sentence -> sentence.startsWith("Splash"));
    }

    @Test
    void aGuideDoesNotPromiseTheUsualWinWhenARuleDecidesIt() {
        JsonNode guide = guest.post(
                        "guides", Map.of("base", "tic-tac-toe", "settings", Map.of("formula.wins", "made > 2")))
                .ok();

        assertThat(guide.findValuesAsText("text")).last().asString().contains("its own rule for who wins");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sea-battle", "sea-battle-mini", "sea-battle-improved"})
    void theWinIsPicturedOnTheSeaWhoseFleetIsSunk(String game) {
        JsonNode guide = guest.post("guides", Map.of("base", game)).ok();
        JsonNode sea = guide.get(guide.size() - 1).at("/panels/0");

        assertThat(sea.get("title").asText()).isNotEqualTo("Your sea");
        assertThat(sea.findValuesAsText("crossedOut")).containsOnly("true");
    }

    @Test
    void refusalsNameNoKeysAndListNoIds() {
        assertThat(guest.post("guides", Map.of("base", "sea-battle", "settings", Map.of("width", "99")))
                        .reason())
                .startsWith("Columns: ");
        assertThat(guest.send("POST", "variant-inspections?name=", "name = 'x'\nbase = 'chess'")
                        .reason())
                .isEqualTo("Line 2: There is no game or variant “chess”.");
    }

    private List<String> changesIn(Map<String, ?> draft) {
        return Streams.stream(guest.post("guides", draft).ok())
                .filter(step -> step.get("changed").asBoolean())
                .map(step -> step.get("text").asText())
                .toList();
    }
}
