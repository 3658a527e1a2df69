package org.arkush.engine.referee;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.arkush.api.Action;
import org.arkush.api.Event;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Text;
import org.arkush.api.rules.Amendments;
import org.arkush.api.rules.Memory;
import org.arkush.engine.Pebbles;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;
import org.junit.jupiter.api.Test;

class EndWarningTest {
    private static final Action LAST_PEBBLE_LOSES = new Action.Change<>(
            Pebbles.Heap.class, (heap, table) -> Step.to(new Pebbles.Heap(heap.left(), heap.next(), heap.next())));

    @Test
    void aLossThatCouldBePutOffIsWarnedOf() {
        assertThat(warningOfLosing(2, rules -> {})).contains(Text.of("warning.loses"));
    }

    @Test
    void aForcedLossIsNot() {
        assertThat(warningOfLosing(1, rules -> {})).isEmpty();
    }

    @Test
    void norIsOneForWhichDiceAreRolled() {
        assertThat(warningOfLosing(
                        2,
                        rules -> rules.react(
                                "taken",
                                (event, now) ->
                                        List.of(Pebbles.add(-now.dice("spill").pick(List.of(0, 1)))))))
                .isEmpty();
    }

    @Test
    void norIsOneWhileARuleKeepsASecret() {
        Memory<Integer> hidden = Memory.startingWith(0);

        assertThat(warningOfLosing(
                        2,
                        rules -> rules.react(
                                Event.MATCH_STARTS,
                                (event, now) ->
                                        List.of(hidden.becomes(now.dice("hide").pick(List.of(1, 2)))))))
                .isEmpty();
    }

    /** The first seat takes the whole heap, under a rule that whoever takes the last pebble loses. */
    private static Optional<Text> warningOfLosing(int heap, Consumer<Amendments> more) {
        Consumer<Amendments> misere = rules -> rules.react("taken", (event, now) -> List.of(LAST_PEBBLE_LOSES));
        Proposal proposal = Proposal.of("pebbles").with(List.of("house"), Map.of("first", "1", "heap", "" + heap));
        Referee referee = new Referee(
                Setup.of(proposal, Pebbles.catalogue(Pebbles.rule("house", misere.andThen(more)))), Seed.ZERO);
        Move move = Move.of("take " + heap);
        Played played = referee.play(referee.start(), Seat.ONE, move);
        assertThat(played.position().status()).isEqualTo(Status.wonBy(Seat.TWO));
        return EndWarning.of(referee, referee.start(), move, played);
    }
}
