package org.arkush.app.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.app.support.Crowd;
import org.arkush.app.support.LiveSocket;
import org.junit.jupiter.api.Test;

/** Taking back, calling off and hints, by the API and in the terminal. */
class RequestsIT extends SharedServerTest {
    private static final String SECRET_SEEN = "something secret";

    @Test
    void theComputerAllowsAtOnceWhetherItHasAnsweredOrIsStillThinking() {
        String id = host.start("tic-tac-toe", "human", "bot:hard");
        try (LiveSocket live = host.follow(id)) {
            JsonNode blank = live.screen();
            assertThat(blank.get("mayTakeBack").isNull()).isTrue();

            for (int round = 0; round < 6; round++) {
                live.move(1, "mark B2", "mark" + round);
                if (round == 0) {
                    live.screenWhere(screen -> !screen.get("prompts").isEmpty());
                }
                assertThat(live.move(1, "takeback", "back" + round)
                                .get("status")
                                .asInt())
                        .isEqualTo(200);

                JsonNode back = live.screen();
                assertThat(back.get("panels")).isEqualTo(blank.get("panels"));
                assertThat(back.get("prompts")).isEqualTo(blank.get("prompts"));
                assertThat(recent(back)).containsExactly("Player 1 takes a move back.");
            }
            assertThat(live.heard().toString()).doesNotContain("to answer");
        }
    }

    @Test
    void atOneScreenTheLastMoverTakesBackInOneMoveAndTheAnswerIsStored() {
        String id = host.start("tic-tac-toe", "human", "human");
        host.move(id, 1, "mark A1").ok();
        host.move(id, 2, "mark B2").ok();
        assertThat(host.screen(id).get("mayTakeBack").asInt()).isEqualTo(2);

        Map<String, Object> takeback = Map.of("seat", 2, "move", "takeback", "id", "once");
        host.post("matches/" + id + "/moves", takeback).ok();
        host.post("matches/" + id + "/moves", takeback).ok();
        JsonNode screen = host.screen(id);
        assertThat(screen.get("actor").asInt()).isEqualTo(2);
        assertThat(screen.get("mayTakeBack").asInt()).isEqualTo(1);

        host.move(id, 1, "abandon").ok();
        assertThat(host.recordedMoves(id))
                .containsExactly("1 mark A-1", "2 mark B-2", "2 takeback", "1 allow", "1 abandon", "2 allow");
        assertThat(step(id, 4).get("panels")).isEqualTo(step(id, 1).get("panels"));
    }

    @Test
    void aFriendIsAskedAndWarnedAndKeepsTheirNewsAfterDenying() {
        String id = host.startWith(guest, "sea-battle");
        host.move(id, 1, Crowd.FLEET).ok();
        guest.move(id, 2, Crowd.FLEET).ok();
        assertThat(guest.screen(id).get("mayTakeBack").isNull()).isTrue();
        host.move(id, 1, "fire J10").ok();
        List<String> shot = recent(guest.screen(id));

        host.move(id, 1, "takeback").ok();
        JsonNode asked = guest.screen(id);
        assertThat(asked.get("prompts").findValuesAsText("verb")).containsExactly("allow", "deny");
        assertThat(asked.at("/prompts/0/instruction").asText()).contains(SECRET_SEEN);
        assertThat(host.screen(id).get("headline").asText()).isEqualTo("Waiting for Guest to answer…");
        assertThat(host.move(id, 2, "allow").status()).isEqualTo(403);

        guest.move(id, 2, "deny").ok();
        assertThat(recent(guest.screen(id))).containsAll(shot);
        assertThat(host.screen(id).get("mayTakeBack").isNull()).isTrue();
    }

    @Test
    void theAskerIsNamedAndMayWithdrawTheRequest() {
        String id = host.startWith(guest, "tic-tac-toe");
        host.move(id, 1, "mark A1").ok();
        host.move(id, 1, "takeback").ok();
        assertThat(guest.screen(id).get("askedBy").asInt()).isEqualTo(1);

        host.move(id, 1, "withdraw").ok();
        assertThat(guest.screen(id).get("askedBy").isNull()).isTrue();
        assertThat(recent(guest.screen(id))).last().asString().contains("withdraws the request");
        guest.move(id, 2, "mark B2").ok();
    }

    @Test
    void afterADenyAHiddenMoveChangesNothingOnTheOtherScreen() {
        String id = host.startWith(guest, "paper-war");
        host.move(id, 1, "place random").ok();
        host.move(id, 1, "abandon").ok();
        guest.move(id, 2, "deny").ok();
        JsonNode denied = host.screen(id);

        guest.move(id, 2, "place random").ok();
        assertThat(host.screen(id)).isEqualTo(denied);
    }

    @Test
    void aMatchThatIsCalledOffHasNoWinnerAndNoScore() {
        String id = host.startWith(guest, "tic-tac-toe");
        guest.move(id, 2, "abandon").ok();
        host.move(id, 1, "allow").ok();

        assertThat(guest.screen(id).get("abandoned").asBoolean()).isTrue();
        assertThat(host.get("matches").ok().findValuesAsText("headline")).containsExactly("The match is called off.");
        String next = host.rematch(id);
        assertThat(host.screen(next).get("seats").findValuesAsText("wins")).containsOnly("0");
    }

    @Test
    void againstTheComputerAHintIsALegalMoveOfOnesOwnSeat() {
        String id = host.start("sea-battle", "human", "bot:easy");
        assertThat(host.screen(id).get("mayHint").asBoolean()).isTrue();

        assertThat(hint(host, id, 2).status()).isEqualTo(403);
        host.move(id, 1, hint(host, id, 1).ok().get("move").asText()).ok();
    }

    @Test
    void peopleGetHintsOnlyByAnOptionThatTheInvitationShows() {
        String strict = host.startWith(guest, "tic-tac-toe");
        assertThat(host.screen(strict).get("mayHint").asBoolean()).isFalse();
        assertThat(hint(host, strict, 1).reason()).contains("no hints");

        Map<String, String> settings = Map.of("first", "1", "hints", "true", "takebacks", "false");
        String id =
                host.start(Map.of("base", "tic-tac-toe", "settings", settings, "players", List.of("human", "friend")));
        String code = host.link(id, "invite");
        assertThat(guest.post("link-previews", Map.of("code", code)).text())
                .contains("for a hint", "cannot be taken back");
        guest.join(code, "Guest").ok();
        assertThat(guest.screen(id).get("mayHint").asBoolean()).isTrue();
        assertThat(hint(guest, id, 2).reason()).isEqualTo("It is not your turn.");
        assertThat(hint(host, id, 1).ok().get("move").asText()).startsWith("mark ");
    }

    @Test
    void inTheTerminalARequestIsOfWhoeverMovedLast() throws Exception {
        Arkush.Result played = arkush.pipe(
                "a1\na2\nb1\nc3\ntakeback\nb2\nhint\nabandon\n",
                "play tic-tac-toe --seats human,human --set first=1 --set hints=true".split(" ", -1));

        assertThat(played.status()).as(played.out()).isZero();
        assertThat(played.out())
                .containsSubsequence(
                        "Player 2 takes a move back.",
                        "Player 2 marks B-2",
                        "The computer would type: mark C-1",
                        "The match is called off.");
    }

    @Test
    void aRecordSpellsTheAnswersOutAndJsonTellsCallingOffFromADraw() throws Exception {
        String record = "game tic-tac-toe\nset first=1\n1 mark A1\n1 takeback\n2 allow\n2 abandon\n";
        assertThat(arkush.pipe(record, "hint", "-").out().strip()).isEqualTo("1 allow");

        List<JsonNode> lines =
                arkush.pipe(record + "1 allow\n", "replay", "-", "--json").jsonLines();
        assertThat(lines).map(line -> line.get("waiting").toString()).containsExactly("[2]", "[2]", "[1]", "[1]", "[]");
        assertThat(lines.get(3).has("abandoned")).isFalse();
        assertThat(lines.get(4).toString()).endsWith("\"winners\":[],\"abandoned\":true}");
    }

    private JsonNode step(String id, int step) {
        return host.get("matches/" + id + "/steps/" + step).ok();
    }

    private static Client.Reply hint(Client client, String id, int seat) {
        return client.post("matches/" + id + "/hints", Map.of("seat", seat));
    }

    private static List<String> recent(JsonNode screen) {
        JsonNode history = screen.get("history");
        return history.valueStream()
                .skip(history.size() - screen.get("recent").asInt())
                .map(JsonNode::asText)
                .toList();
    }
}
