package org.arkush.api.open;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.options.HeadStart;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Fact;
import org.arkush.api.rules.Facts;
import org.arkush.api.scene.Tally;

/**
 * An {@link OpenGame} that is played for points. It ends when the side to move has no move. The seats with the most
 * points then share the win, but if all are tied it is a draw. A game that is only for one has no winner, and just a
 * score. The class adds the scores beside the board, the fact
 * {@code score} for formulas, and head starts in points. Supply the message {@code ID.score}, whose arguments are a
 * seat and its score.
 *
 * @param <P> an immutable position
 */
public abstract class ScoringGame<P> extends OpenGame<P> {
    /** How many points a seat starts with, which it keeps if it changes sides. The host adds this option. */
    public static final Option<Integer> SPARE_POINTS =
            Option.range("spare-points", 0, 99).orElse(0);

    /** With this lead, the computer rates its chance of winning at 75%. */
    private static final double GOOD_LEAD = 4;

    /** Returns a side's points in this position, without any head start. */
    protected abstract int score(P now, Seat side);

    /** Return true if the fewest points win. A head start's points are then taken off. */
    protected boolean fewestWin() {
        return false;
    }

    /** Estimates, for the computer, how many points the side to move will gain over the others from here on. */
    protected OptionalDouble outlook(P now, Seat side) {
        return OptionalDouble.empty();
    }

    /** Returns the points of a small head start. A medium one is 2.5 times that, and a big one 4 times. */
    protected int smallHeadStart(Terms terms) {
        return 2;
    }

    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {
        int small = smallHeadStart(terms);
        if (small > 0) {
            start.give(SPARE_POINTS, Math.min(99, start.bySize(small, small * 5 / 2, small * 4)));
        }
    }

    @Override
    public List<Text> explain(Terms terms) {
        Stream<Text> headStarts = terms.seats().stream()
                .filter(seat -> terms.get(SPARE_POINTS, seat) > 0)
                .map(seat -> Text.of(
                        fewestWin() ? "open.points-off" : "open.spare-points", seat, terms.get(SPARE_POINTS, seat)));
        return Immutables.joined(super.explain(terms), headStarts.toList());
    }

    @Override
    public void publish(Facts<OpenMatch, OpenView> facts) {
        super.publish(facts);
        facts.ofEachSide(Fact.number("score", seen -> total(seen.view().match(), seen.seat(), seen.terms())));
    }

    @Internal
    @Override
    public List<Option<?>> sharedOptions() {
        return List.of(SPARE_POINTS, OpenGames.EXTRA_MOVES);
    }

    @Override
    protected List<Tally> tallies(P now, OpenMatch match, Terms terms) {
        return terms.seats().stream()
                .map(seat -> new Tally(say("score", seat, total(match, seat, terms)), List.of()))
                .toList();
    }

    /** This is never called. Override {@link #outlook} instead. */
    @Override
    protected final OptionalDouble prospects(P now, Seat side) {
        return OptionalDouble.empty();
    }

    /** This is never called, since the scores decide who wins. */
    @Override
    protected final Status.Over whenStuck(P now, Seat side, List<Seat> playing) {
        return Status.draw();
    }

    @Override
    Status.Over whenStuck(OpenMatchState<P> match, Table table) {
        ToIntFunction<Seat> points = seat -> total(match, seat, table);
        Status.Over end = fewestWin() ? Status.wonByFewest(table, points) : Status.wonByMost(table, points);
        if (table.begunBefore("1.2.0")) {
            // The host settles a tie after a resignation in this way only for newer matches.
            boolean someoneResigned = table.playing().size() < table.seats().size();
            return end.winners().isEmpty() && someoneResigned ? new Status.Over(table.playing()) : end;
        }
        return table.seats().size() == 1 && info().mostSeats() == 1 ? end.withoutWinners() : end;
    }

    @Override
    OptionalDouble prospects(OpenMatchState<P> match, Table table) {
        OptionalDouble outlook = outlook(match.now(), match.sideOf(match.mover()));
        if (outlook.isEmpty() || table.playing().size() == 1) {
            return OptionalDouble.empty();
        }
        int sign = fewestWin() ? -1 : 1;
        int rivals = Integer.MIN_VALUE;
        for (Seat seat : table.playing()) {
            rivals = seat.equals(match.mover()) ? rivals : Math.max(rivals, sign * total(match, seat, table));
        }
        double lead = sign * (outlook.getAsDouble() + total(match, match.mover(), table)) - rivals;
        return OptionalDouble.of(0.5 + 0.5 * lead / (GOOD_LEAD + Math.abs(lead)));
    }

    @SuppressWarnings("unchecked") // A game is given only its own matches.
    private int total(OpenMatch match, Seat seat, Terms terms) {
        int spare = terms.get(SPARE_POINTS, seat);
        return score(((OpenMatchState<P>) match).now(), match.sideOf(seat)) + (fewestWin() ? -spare : spare);
    }
}
