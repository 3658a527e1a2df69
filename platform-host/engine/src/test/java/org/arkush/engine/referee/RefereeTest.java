package org.arkush.engine.referee;

import static org.arkush.engine.Pebbles.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Audience;
import org.arkush.api.Dice;
import org.arkush.api.Event;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.Memory;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.engine.Pebbles;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;
import org.junit.jupiter.api.Test;

class RefereeTest {
    private static final Seat THREE = new Seat(3);

    private Referee referee;
    private Position position;

    @Test
    void withThreeSeatsTheRestPlayOnAfterAResignation() {
        start(Map.of("players", "3"), rules -> {});
        play(Seat.ONE, "resign");
        assertThat(position.status()).isEqualTo(Status.awaiting(Seat.TWO));
        assertThat(refusalOf(() -> play(Seat.ONE, "resign"))).isEqualTo("You are out of this match.");
        play(THREE, "RESIGN");
        assertThat(position.status()).isEqualTo(Status.wonBy(Seat.TWO));
        assertThat(refusalOf(() -> play(Seat.TWO, "take 1"))).isEqualTo("The match is over.");
    }

    @Test
    void aMoveThatMakesNoSenseIsRefusedWithItsCause() {
        start(Map.of(), rules -> {});
        assertThat(refusalOf(() -> play(Seat.ONE, "taek 1"))).endsWith("Did you mean “take”?");
        assertThat(refusalOf(() -> play(Seat.TWO, "take 1"))).isEqualTo("It is not your turn.");
        assertThat(refusalOf(() -> play(THREE, "take 1"))).isEqualTo("There is no seat 3: this match has 2 seats.");
        assertThat(refusalOf(() -> play(Seat.ONE, "resign later")))
                .isEqualTo("Type just “resign”, with nothing after it.");
    }

    @Test
    void aHoldAwaitsItsOwnSeatsWithItsOwnVerbAlone() {
        Memory<Boolean> owed = Memory.startingWith(false);
        start(Map.of(), rules -> {
            rules.react("taken", (event, now) -> List.of(owed.becomes(true)));
            rules.hold(
                    "bow",
                    now -> now.recall(owed) ? List.of(Seat.ONE) : List.of(),
                    (seat, move, now) -> List.of(owed.becomes(false)));
            rules.draw(
                    (now, viewer) -> "",
                    (nothing, scene) -> scene.with(Prompt.of("bow", Text.verbatim("Bow"), new Input.None())));
        });
        assertThat(promptsOf(Seat.ONE)).containsExactly("take");
        assertThat(refusalOf(() -> play(Seat.ONE, "bow"))).isEqualTo("“bow” cannot be played now.");
        play(Seat.ONE, "take 1");
        assertThat(promptsOf(Seat.ONE)).containsExactly("bow");
        assertThat(promptsOf(Seat.TWO)).isEmpty();
        assertThat(refusalOf(() -> play(Seat.ONE, "take 1"))).startsWith("You must make this move first");
        play(Seat.ONE, "bow");
        assertThat(position.status()).isEqualTo(Status.awaiting(Seat.TWO));
    }

    @Test
    void reactionsChangeTheGameThroughItsActionsAndMayCauseMore() {
        start(Map.of(), rules -> {
            rules.react("taken", (event, now) -> List.of(Pebbles.add(5), Event.of("refilled")));
            rules.react(
                    "refilled",
                    (event, now) ->
                            List.of(Pebbles.add(now.state(Pebbles.Heap.class).left())));
        });
        assertThat(play(Seat.ONE, "take 2").events()).extracting(Event::kind).containsExactly("taken", "refilled");
        assertThat(((Pebbles.Heap) position.state()).left()).isEqualTo(26);
    }

    @Test
    void reactionsThatNeverDieDownFailTheMoveByName() {
        start(Map.of(), rules -> rules.react("taken", (event, now) -> List.of(event)));
        assertThat(refusalOf(() -> play(Seat.ONE, "take 1"))).startsWith("The plugin house 1.0.0 failed");
    }

    @Test
    void aRuleThatThrowsFailsTheMoveByNameAndGivesNothingAway() {
        start(
                Map.of(),
                rules -> rules.react("taken", (event, now) -> {
                    throw new IllegalStateException("a secret");
                }));
        assertThat(refusalOf(() -> play(Seat.ONE, "take 1")))
                .startsWith("The plugin house 1.0.0 failed")
                .doesNotContain("secret");
    }

    @Test
    void aRetellingChangesWhatIsToldAndNotWhatHappened() {
        start(
                Map.of(),
                rules -> rules.retell(
                        "taken",
                        (event, now) -> event.untold()
                                .with("count", 0)
                                .told(Audience.only(event.seat()), Text.verbatim("hush"))));
        Event taken = play(Seat.ONE, "take 2").events().get(0);
        assertThat(taken.fields()).containsEntry("count", 2);
        assertThat(taken.asToldTo(Viewer.at(Seat.ONE))).contains(Text.verbatim("hush"));
        assertThat(taken.asToldTo(Viewer.at(Seat.TWO))).isEmpty();
    }

    @Test
    void theLotFallsOnEitherSeatAndTheSeedDecidesIt() {
        Setup setup = Setup.of(Proposal.of("pebbles"), Pebbles.catalogue());
        Function<Integer, Status> opening =
                seed -> new Referee(setup, Seed.of(seed)).start().status();
        List<Status> openings = IntStream.range(0, 20).boxed().map(opening).toList();
        assertThat(openings)
                .contains(Status.awaiting(Seat.ONE), Status.awaiting(Seat.TWO))
                .isEqualTo(IntStream.range(0, 20).boxed().map(opening).toList());
    }

    @Test
    void eachPurposeSeatAndMoveHasAStreamOfItsOwn() {
        Seed seed = Seed.of(7);
        assertThat(Stream.of(
                                seed.dice("a", 1, 0),
                                seed.dice("b", 1, 0),
                                seed.dice("a", 2, 0),
                                seed.dice("a", 1, 1),
                                Seed.of(8).dice("a", 1, 0))
                        .map(Dice::next))
                .doesNotHaveDuplicates();
    }

    private void start(Map<String, String> settings, Consumer<Amendments> amendments) {
        Proposal proposal = Proposal.of("pebbles")
                .with(List.of("house"), Map.of("first", "1"))
                .with(List.of(), settings);
        referee = new Referee(Setup.of(proposal, Pebbles.catalogue(Pebbles.rule("house", amendments))), Seed.ZERO);
        position = referee.start();
    }

    private Played play(Seat seat, String move) {
        Played played = referee.play(position, seat, Move.of(move));
        position = played.position();
        return played;
    }

    private List<String> promptsOf(Seat seat) {
        return referee.scene(position, Viewer.at(seat)).prompts().stream()
                .map(Prompt::verb)
                .toList();
    }
}
