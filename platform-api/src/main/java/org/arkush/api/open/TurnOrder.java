package org.arkush.api.open;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;

/**
 * Who plays which side, and whose turns are passed over.
 *
 * @param sides the side of each seat, in the seats' order
 * @param first the seat that a round begins with
 * @param turnsToMiss holds a seat once for each turn that it must still miss
 */
record TurnOrder(List<Seat> sides, Seat first, List<Seat> out, List<Seat> turnsToMiss) {
    Seat sideOf(Seat seat) {
        return sides.get(seat.number() - 1);
    }

    Seat seatOf(Seat side) {
        return new Seat(sides.indexOf(side) + 1);
    }

    List<Seat> stillIn(List<Seat> playing) {
        return out.isEmpty() ? playing : Immutables.only(playing, seat -> !out.contains(seat));
    }

    /** Whether a round begins on the way from one seat's turn to the next one's. */
    boolean startsNewRound(Seat from, Seat to) {
        return placeOf(to) <= placeOf(from);
    }

    TurnOrder swapSides(Seat one, Seat other) {
        List<Seat> swapped = new ArrayList<>(sides);
        Collections.swap(swapped, one.number() - 1, other.number() - 1);
        return new TurnOrder(List.copyOf(swapped), first, out, turnsToMiss);
    }

    TurnOrder dropSeat(Seat seat) {
        return new TurnOrder(sides, first, Immutables.plus(out, seat), turnsToMiss);
    }

    TurnOrder missTurns(Seat seat, int turns) {
        return new TurnOrder(sides, first, out, Immutables.joined(turnsToMiss, Collections.nCopies(turns, seat)));
    }

    TurnOrder afterMissedTurn(Seat seat) {
        return new TurnOrder(sides, first, out, Immutables.minus(turnsToMiss, seat));
    }

    private int placeOf(Seat seat) {
        int place = seat.number() - first.number();
        return place < 0 ? place + sides.size() : place;
    }
}
