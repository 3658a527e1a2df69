package org.arkush.bullsandcows.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.arkush.api.Game;
import org.arkush.api.GameCategory;
import org.arkush.api.GameInfo;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.options.HeadStart;
import org.arkush.api.rules.Facts;
import org.arkush.api.scene.Scene;
import org.arkush.bullsandcows.BullsAndCows;
import org.arkush.bullsandcows.Duel;
import org.pf4j.Extension;

/** Each picks a secret number, and both guess in turn. */
@Extension
public final class BullsAndCowsGame implements Game<Duel, Duel> {
    @Override
    public GameInfo info() {
        return GameInfo.of(
                        BullsAndCows.ID,
                        List.of(BullsAndCows.GUESS, BullsAndCows.SECRET),
                        BullsAndCows.LENGTH,
                        BullsAndCows.REPEATS,
                        BullsAndCows.GUESSES)
                .withEachSeatsOwn(BullsAndCows.GUESSES, BullsAndCows.EXTRA_GUESSES)
                .withCategory(GameCategory.SEEKING)
                .withAge(8)
                .withMinutes(10)
                .withQuestionsIn(BullsAndCows.class);
    }

    @Override
    public void check(Terms terms) {
        new Numbers(terms).requireSome();
    }

    @Override
    public List<Text> explain(Terms terms) {
        List<Text> lines = new ArrayList<>(List.of(
                Text.of("bulls-and-cows.rules.secret", Numbers.described(terms)),
                Text.of("bulls-and-cows.rules.answer")));
        List<Integer> limits = terms.seats().stream()
                .map(seat -> terms.ask(BullsAndCows.MOST_GUESSES, seat))
                .distinct()
                .toList();
        List<Seat> helped = terms.seats().stream()
                .filter(seat -> terms.get(BullsAndCows.EXTRA_GUESSES, seat) > 0)
                .toList();
        if (terms.isStandard(BullsAndCows.OUTCOME)) {
            boolean even = limits.size() == 1 && helped.isEmpty() && !terms.isAmended(BullsAndCows.EARNS_ANOTHER);
            lines.add(
                    Text.of("bulls-and-cows.rules.outcome" + (even ? "" : ".uneven"), terms.get(BullsAndCows.LENGTH)));
        }
        helped.forEach(seat ->
                lines.add(Text.of("bulls-and-cows.rules.extra", seat, terms.get(BullsAndCows.EXTRA_GUESSES, seat))));
        if (limits.size() > 1) {
            lines.add(Text.of("bulls-and-cows.rules.limit.own", limitOf(Seat.ONE, terms), limitOf(Seat.TWO, terms)));
        } else if (limits.get(0) > 0) {
            lines.add(Text.of("bulls-and-cows.rules.limit", limits.get(0)));
        }
        return lines;
    }

    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {
        // With more than this, a short number would often be found in the first turn.
        int most = terms.get(BullsAndCows.LENGTH) - 1;
        start.give(BullsAndCows.EXTRA_GUESSES, Math.min(most, start.bySize(1, 2, 3)));
    }

    @Override
    public void publish(Facts<Duel, Duel> facts) {
        DuelFacts.publish(facts);
    }

    @Override
    public Duel start(Table table) {
        return new Duel(Map.of(), Set.of(), List.of(), table.first(), Optional.empty());
    }

    @Override
    public Step<Duel> play(Duel duel, Seat seat, Move move, Table table) {
        if (move.verb().equals(BullsAndCows.GUESS) != duel.hasBegun()) {
            throw new Refusal(duel.hasBegun() ? "bulls-and-cows.secret-is-final" : "bulls-and-cows.secret-first");
        }
        String digits = move.says("random")
                ? new Numbers(table).any(table.dice("number"))
                : move.details().replace(" ", "");
        return Step.to(
                duel,
                new Move(move.verb(), digits),
                duel.hasBegun() ? BullsAndCows.takeGuess(seat, digits) : BullsAndCows.keep(seat, digits));
    }

    @Override
    public Status status(Duel duel, Table table) {
        if (!duel.hasBegun()) {
            return new Status.Awaiting(table.seats().stream()
                    .filter(seat -> !duel.chosen().contains(seat))
                    .toList());
        }
        return table.ask(BullsAndCows.OUTCOME, duel)
                .map(Status.class::cast)
                .orElseGet(() -> Status.awaiting(duel.guesser()));
    }

    @Override
    public Duel view(Duel duel, Viewer viewer, Terms terms) {
        return duel.seenBy(viewer);
    }

    @Override
    public Scene draw(Duel duel, Terms terms) {
        return DuelScene.of(duel, terms);
    }

    private static Text limitOf(Seat seat, Terms terms) {
        return Text.of("bulls-and-cows.limit-of", seat, Math.max(0, terms.ask(BullsAndCows.MOST_GUESSES, seat)));
    }
}
