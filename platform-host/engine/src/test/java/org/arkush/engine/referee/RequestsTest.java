package org.arkush.engine.referee;

import static org.arkush.engine.Pebbles.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.arkush.api.Bot;
import org.arkush.api.Event;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Viewer;
import org.arkush.api.rules.Amendments;
import org.arkush.api.scene.Prompt;
import org.arkush.engine.Pebbles;
import org.arkush.engine.bots.BotTurn;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;
import org.junit.jupiter.api.Test;

class RequestsTest {
    private static final Seat THREE = new Seat(3);

    private Referee referee;
    private Position position;

    @Test
    void aTakebackGoesBackToJustBeforeTheAskersLastMoveAndTheCountsGrow() {
        start(Map.of());
        play("1 take 1", "2 take 2", "1 take 3", "2 take 1");

        assertThat(play("1 takeback")).containsExactly("takeback-asked");
        assertThat(position.status()).isEqualTo(Status.awaiting(Seat.TWO));
        assertThat(promptsOf(Seat.TWO)).containsExactly("allow", "deny");
        assertThat(promptsOf(Seat.ONE)).isEmpty();
        assertThat(refusal("2 take 1")).startsWith("Answer the other player first");
        assertThat(List.of(refusal("1 take 1"), refusal("1 allow"), refusal("1 takeback")))
                .containsOnly("Another player has not answered yet.");

        assertThat(play("2 allow")).containsExactly("allowed", "taken-back");
        assertThat(left()).isEqualTo(7);
        assertThat(position.status()).isEqualTo(Status.awaiting(Seat.ONE));
        assertThat(position.moveCounts()).isEqualTo(Map.of(Seat.ONE, 3, Seat.TWO, 3));

        play("1 takeback", "2 allow");
        assertThat(left()).isEqualTo(10);
        assertThat(refusal("1 takeback")).isEqualTo("You have no move to take back.");
    }

    @Test
    void afterADenyNobodyAsksAgainUntilSomebodyHasMoved() {
        start(Map.of());
        play("1 take 1", "2 take 1", "2 takeback", "1 deny");

        assertThat(position.status()).isEqualTo(Status.awaiting(Seat.ONE));
        assertThat(List.of(refusal("1 takeback"), refusal("2 takeback"))).allMatch(why -> why.contains("was no"));
        play("2 abandon", "1 deny");
        assertThat(refusal("2 abandon")).contains("was no");
        play("1 take 1", "2 takeback");
    }

    @Test
    void whatCannotBeAskedOrAnsweredIsRefusedWithItsCause() {
        start(Map.of("takebacks", "false"));
        play("1 take 1");

        assertThat(refusal("1 takeback")).isEqualTo("Moves cannot be taken back in this match.");
        assertThat(refusal("2 allow")).startsWith("Nobody has asked");
        assertThat(refusal("1 abandon now")).isEqualTo("Type just “abandon”, with nothing after it.");
        play("1 abandon", "2 allow");
        assertThat(position.status()).isEqualTo(Status.calledOff()).isNotEqualTo(Status.draw());
        assertThat(refusal("1 takeback")).isEqualTo("The match is over.");
    }

    @Test
    void everySeatThatStillPlaysMustAllowAndOneThatHasResignedStaysOut() {
        start(Map.of("players", "4"));
        play("1 take 1", "2 take 2", "2 resign", "1 takeback", "4 allow");
        assertThat(position.status()).isEqualTo(Status.awaiting(THREE));
        assertThat(left()).isEqualTo(7);

        play("3 allow");
        assertThat(left()).isEqualTo(10);
        assertThat(refusal("2 takeback")).isEqualTo("You are out of this match.");
        play("1 take 1");
        assertThat(position.status()).isEqualTo(Status.awaiting(THREE));
    }

    @Test
    void aResignationEndsAnOpenRequestAndSaysSo() {
        start(Map.of("players", "3"));
        play("1 take 1", "1 takeback");

        assertThat(play("3 resign")).containsExactly("resigned", "request-lapsed");
        assertThat(position.request()).isEmpty();
        assertThat(promptsOf(Seat.TWO)).containsExactly("take");
        play("1 takeback");
        assertThat(play("2 resign")).containsExactly("resigned");
    }

    @Test
    void onlyTheAskerCanWithdrawARequestAndPlayGoesOn() {
        start(Map.of("players", "3"));
        play("1 take 1", "1 takeback", "3 allow");
        assertThat(refusal("2 withdraw")).startsWith("You have no request");

        assertThat(play("1 withdraw")).containsExactly("request-withdrawn");
        assertThat(left()).isEqualTo(9);
        assertThat(promptsOf(Seat.TWO)).containsExactly("take");
        assertThat(refusal("2 allow")).startsWith("Nobody has asked");
        assertThat(refusal("1 withdraw")).startsWith("You have no request");
        play("1 abandon", "1 withdraw", "2 take 1");
    }

    @Test
    void oneWhoGetsNoAnswerMayStillAskToCallTheMatchOff() {
        start(Map.of());
        play("1 take 1", "2 take 1", "1 takeback");
        assertThat(refusal("2 abandon")).startsWith("Answer");

        play("1 abandon", "2 deny");
        assertThat(promptsOf(Seat.ONE)).containsExactly("take");
    }

    @Test
    void luckIsDrawnAfresh() {
        start(Map.of());
        assertThat(IntStream.range(0, 20).map(tries -> {
                    play("1 take random");
                    int left = left();
                    play("1 takeback", "2 allow");
                    return left;
                }))
                .contains(7, 8, 9);
    }

    @Test
    void aRulesOwnVerbWinsExceptAsTheAnswerToARequest() {
        start(
                Map.of(),
                rules -> List.of("takeback", "allow")
                        .forEach(verb -> rules.add(verb, (seat, move, now) -> List.of(Event.of("own-" + verb)))));

        assertThat(play("1 allow")).containsExactly("own-allow");
        assertThat(play("1 takeback")).containsExactly("own-takeback");
        assertThat(referee.mayAsk(position, Seat.ONE, Request.Kind.TAKEBACK)).isFalse();
        assertThat(play("1 abandon", "2 allow")).contains("abandoned");
    }

    @Test
    void theComputerAllowsAtEveryLevelAndAtRandom() {
        start(Map.of());
        play("1 abandon");
        BotTurn turn = new BotTurn(referee, position, Seat.TWO);

        assertThat(Bot.Level.values())
                .allMatch(level -> turn.ask(Optional.empty(), level).equals(Request.ALLOW));
        assertThat(turn.atRandom().move()).isEqualTo(Request.ALLOW);
    }

    @Test
    void goingBackPlaysOnlyAFewMovesAgainHoweverLongTheMatchIs() {
        AtomicInteger refereed = new AtomicInteger();
        start(
                Map.of(),
                rules -> rules.react("taken", (event, now) -> {
                    refereed.incrementAndGet();
                    return List.of(Pebbles.add(2));
                }));
        IntStream.range(0, 1000).forEach(round -> play("1 take 1", "2 take 1"));

        IntStream.range(0, 1000).forEach(round -> play("1 takeback", "2 allow"));
        assertThat(left()).isEqualTo(10);
        assertThat(refereed.get()).isLessThan(2000 + 1000 * 16);
    }

    private void start(Map<String, String> settings) {
        start(settings, rules -> {});
    }

    private void start(Map<String, String> settings, Consumer<Amendments> amendments) {
        Proposal proposal = Proposal.of("pebbles")
                .with(List.of("house"), Map.of("first", "1"))
                .with(List.of(), settings);
        referee = new Referee(Setup.of(proposal, Pebbles.catalogue(Pebbles.rule("house", amendments))), Seed.ZERO);
        position = referee.start();
    }

    /** Plays lines of a record, and returns the kinds of their events. */
    private List<String> play(String... lines) {
        List<String> kinds = new ArrayList<>();
        for (String line : lines) {
            Move numbered = Move.of(line);
            Played played =
                    referee.play(position, new Seat(Integer.parseInt(numbered.verb())), Move.of(numbered.details()));
            position = played.position();
            played.events().forEach(event -> kinds.add(event.kind()));
        }
        return kinds;
    }

    private String refusal(String line) {
        return refusalOf(() -> play(line));
    }

    private int left() {
        return ((Pebbles.Heap) position.state()).left();
    }

    private List<String> promptsOf(Seat seat) {
        return referee.scene(position, Viewer.at(seat)).prompts().stream()
                .map(Prompt::verb)
                .toList();
    }
}
