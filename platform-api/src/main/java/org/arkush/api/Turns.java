package org.arkush.api;

import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/**
 * Whose turn it is. Turns go round by seat number, passing over the seats that are out or must miss a turn. A game
 * keeps this value in a state that implements {@link TurnBased}. It is immutable, and nothing in it is secret.
 *
 * @param mover the seat whose turn it is
 * @param number the number of this turn, counting all seats' turns from 1, missed ones too
 * @param round the number of this round, from 1. In a round each seat has a turn, or misses one
 * @param first the seat that a round begins with
 * @param taken how many turns each seat has begun, in the seats' order
 * @param stillIn the seats that have neither resigned nor dropped out
 * @param out the other seats, in the order in which they left
 * @param toMiss holds a seat once for each turn that it must still miss
 * @param lastRound the round that ends the match, or {@link Integer#MAX_VALUE} while that is not known
 */
public record Turns(
        Seat mover,
        int number,
        int round,
        Seat first,
        @Internal List<Integer> taken,
        List<Seat> stillIn,
        @Internal List<Seat> out,
        @Internal List<Seat> toMiss,
        @Internal int lastRound) {
    @Internal
    public Turns {}

    /** Returns the first turn of a match, which belongs to {@link Table#first}. */
    public static Turns start(Table table) {
        return start(table.seats(), table.first());
    }

    /** Returns the first turn of a match among all these seats, for a game that decides itself who begins. */
    public static Turns start(List<Seat> seats, Seat first) {
        List<Integer> taken =
                seats.stream().map(seat -> seat.equals(first) ? 1 : 0).toList();
        return new Turns(first, 1, 1, first, taken, List.copyOf(seats), List.of(), List.of(), Integer.MAX_VALUE);
    }

    /**
     * Returns the action that makes a seat miss this many of its next turns, in any game whose seats take turns. A turn
     * that has begun is not cut short. Nobody is told, so add an event that says why.
     */
    public static Action miss(Seat seat, int turns) {
        return new Action.Change<>(Object.class, (state, table) -> {
            if (state instanceof TurnBased<?> turnBased) {
                return Step.to(turnBased.withTurns(now -> now.missing(seat, turns)));
            }
            throw new IllegalStateException("The seats of this game do not take turns, so none can be missed");
        });
    }

    /** Returns how many turns this seat has begun, including the present one. */
    public int takenBy(Seat seat) {
        return taken.get(seat.number() - 1);
    }

    /** Returns whether the seat has resigned or dropped out. */
    public boolean isOut(Seat seat) {
        return out.contains(seat);
    }

    /** Returns whether the seat must miss its next turn. */
    public boolean mustMiss(Seat seat) {
        return toMiss.contains(seat);
    }

    /** Returns whether the {@linkplain #endingWithThisRound last round} is complete, or all seats but one are out. */
    public boolean isOver() {
        return round > lastRound || stillIn.size() < Math.min(2, taken.size());
    }

    /** Returns the next seat by number that is still in, or this seat if there is no other. */
    public Seat after(Seat seat) {
        for (int index = 0; index < stillIn.size(); index++) {
            if (stillIn.get(index).number() > seat.number()) {
                return stillIn.get(index);
            }
        }
        return stillIn.isEmpty() ? seat : stillIn.get(0);
    }

    /** Ends this turn, and begins that of the next seat that may move. */
    public Turns next() {
        return next(now -> now.after(now.mover));
    }

    /**
     * Ends this turn, in a game whose order of turns can change.
     *
     * @param order names the seat that follows the given turn. It is asked again after a turn that is missed
     */
    public Turns next(Function<Turns, Seat> order) {
        Turns next = this;
        while (true) {
            Seat named = order.apply(next);
            Seat seat = isOut(named) ? after(named) : named;
            if (!next.mustMiss(seat)) {
                return next.passTo(seat);
            }
            next = next.passOver(seat);
        }
    }

    /** Ends this turn and begins one of that seat's, even if it has turns to miss. */
    public Turns passTo(Seat seat) {
        Integer[] counts = taken.toArray(new Integer[0]);
        counts[seat.number() - 1]++;
        return reaching(seat, List.of(counts), toMiss);
    }

    /** Ends this turn and lets that seat miss one, in a game that hands out turns itself and not by {@link #next}. */
    public Turns passOver(Seat seat) {
        return reaching(seat, taken, Immutables.minus(toMiss, seat));
    }

    /** Takes a seat out of the match. If it is to move, it keeps the turn until you call {@link #next}. */
    public Turns without(Seat seat) {
        if (isOut(seat)) {
            return this;
        }
        List<Seat> others = Immutables.minus(stillIn, seat);
        return new Turns(mover, number, round, first, taken, others, Immutables.plus(out, seat), toMiss, lastRound);
    }

    /** Makes a seat miss this many of its next turns. A house rule does this with the action {@link #miss}. */
    public Turns missing(Seat seat, int turns) {
        List<Seat> more = Immutables.joined(toMiss, Collections.nCopies(turns, seat));
        return new Turns(mover, number, round, first, taken, stillIn, out, more, lastRound);
    }

    /**
     * Makes this round the last, so that the seats after the mover may still catch up. Call it before {@link #next},
     * and end the match once it {@link #isOver}.
     */
    public Turns endingWithThisRound() {
        return new Turns(mover, number, round, first, taken, stillIn, out, toMiss, Math.min(round, lastRound));
    }

    private Turns reaching(Seat seat, List<Integer> nowTaken, List<Seat> stillToMiss) {
        int nowRound = placeInRound(seat) <= placeInRound(mover) ? round + 1 : round;
        return new Turns(seat, number + 1, nowRound, first, nowTaken, stillIn, out, stillToMiss, lastRound);
    }

    private int placeInRound(Seat seat) {
        return Math.floorMod(seat.number() - first.number(), taken.size());
    }
}
