package org.arkush.app.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.arkush.app.support.Client;
import org.arkush.app.support.Crowd;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What two people at one screen are shown, together and alone. */
class SharedScreenIT extends SharedServerTest {

    @Test
    void aPrivateScreenLastsThroughAHitAndEndsWithTheMissThatHandsOn() {
        String id = battleWith();
        JsonNode opened = alone(id, 1).get("privacyKey");
        assertThat(host.screen(id).get("privacyKey").isNull()).isTrue();

        host.move(id, 1, "fire A1").ok();
        assertThat(alone(id, 1).get("privacyKey")).isEqualTo(opened);
        host.move(id, 1, "fire J10").ok();
        assertThat(alone(id, 1).get("privacyKey")).isNotEqualTo(opened);
        assertThat(alone(id, 1).get("headline").asText()).isEqualTo("Player 1’s own sheet");
    }

    @Test
    void aSecretAnswerIsAnnouncedUntilItsSeatMovesAgainAndIsShownOnlyToIt() {
        String id = battleWith("sonar");
        assertThat(host.screen(id).get("secretNews")).isEmpty();

        host.move(id, 1, "sonar E5").ok();
        host.move(id, 2, "fire J10").ok();
        assertThat(host.screen(id).get("secretNews")).hasToString("[1]");
        assertThat(host.screen(id).get("history")).isNotEqualTo(alone(id, 1).get("history"));
        assertThat(host.screen(id).get("history")).isEqualTo(alone(id, 2).get("history"));

        host.move(id, 1, "fire J10").ok();
        assertThat(host.screen(id).get("secretNews")).isEmpty();
    }

    @Test
    void ownWordsAreNoSecretAnswerWhileAFriendIsAsked() {
        Map<String, String> settings = Map.of("players", "3", "language", "en", "word", "strawberry");
        String id = host.start(Map.of(
                "base", "words-from-a-word", "settings", settings, "players", List.of("human", "human", "friend")));
        Client.of(server).join(host.link(id, "invite"), "Guest").ok();
        host.move(id, 1, "word berry").ok();
        host.move(id, 1, "takeback").ok();

        assertThat(host.screen(id).get("askedBy").asInt()).isEqualTo(1);
        assertThat(host.screen(id).get("secretNews")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "sea-battle, place",
        "paper-war, place",
        "pencil-wars, place",
        "fox-hunt, hide",
        "bulls-and-cows, secret"
    })
    void whatWasArrangedComesBackAfterATakebackToItsOwnSeatAlone(String game, String verb) {
        String id = host.start(game, "human", "human");
        String details = host.post("matches/" + id + "/suggestions", Map.of("seat", 1, "move", verb))
                .ok()
                .get("details")
                .asText();
        host.move(id, 1, verb + " " + details).ok();
        host.move(id, 1, "takeback").ok();

        assertThat(alone(id, 1).at("/drafts/" + verb).asText().split(" ", -1))
                .containsExactlyInAnyOrder(details.split(" ", -1));
        assertThat(List.of(host.screen(id), alone(id, 2)))
                .allMatch(screen -> screen.get("drafts").isEmpty());
    }

    @Test
    void minesThatNeededTheFleetComeBackOnceItIsPlacedAgain() {
        String id = battleWith("mines");
        host.move(id, 2, "mine J9 J10").ok();
        host.move(id, 1, "takeback").ok();
        host.move(id, 1, Crowd.FLEET).ok();

        assertThat(alone(id, 2).at("/drafts/mine").asText()).matches(".-9 .-10");
    }

    @Test
    void aSharedPipeShowsNoFleetThatWasTakenBackAndSaysWhoHasASecretAnswer() throws Exception {
        String play =
                "play sea-battle --set width=5 --set height=5 --set fleet=2,1 --set first=1 --rule sonar --seats human,human";
        String placed = "1 place A1:B1 E5\n";

        String typed = placed + "takeback\n" + placed + "2 place A1:B1 E5\nsonar C3\n";
        assertThat(arkush.pipe(typed, play.split(" ", -1)).out())
                .contains("There is a secret answer for Player 1. Type “peek 1”")
                .doesNotContain("You took back");
    }

    private String battleWith(String... rules) {
        String id = host.start(Map.of(
                "base", "sea-battle",
                "rules", List.of(rules),
                "settings", Map.of("first", "1"),
                "players", List.of("human", "human")));
        host.move(id, 1, Crowd.FLEET).ok();
        host.move(id, 2, Crowd.FLEET).ok();
        return id;
    }

    private JsonNode alone(String id, int seat) {
        return host.get("matches/" + id + "?alone=" + seat).ok();
    }
}
