package org.arkush.engine.referee;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.arkush.api.Event;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.rules.Memory;
import org.arkush.engine.rulebook.RuleMove;

/**
 * A match after some moves.
 *
 * @param state the game's state
 * @param memories the values that house rules keep
 * @param secretMemories the memories that may depend on dice or a secret move, which a search must not read
 * @param playing the seats that have not resigned
 * @param moveCounts how many moves each seat has made
 * @param hold the rule's move that the match is being held for
 * @param failures an event for each formula that has failed so far
 * @param undoState the moves that can be taken back, and any open request
 */
public record Position(
        Object state,
        Map<Memory<?>, Object> memories,
        Set<Memory<?>> secretMemories,
        List<Seat> playing,
        Map<Seat, Integer> moveCounts,
        Status status,
        Optional<RuleMove> hold,
        List<Event> failures,
        UndoState undoState) {
    public int movesMadeBy(Seat seat) {
        return moveCounts.getOrDefault(seat, 0);
    }

    /** Returns the request that awaits the other seats' answers, if there is one. */
    public Optional<Request> request() {
        return undoState.request();
    }

    /** The seats whose turn it is in the game, which an open request does not change. */
    public List<Seat> inTurn() {
        return request().map(Request::interrupted).orElse(status).awaited();
    }

    /** Which of these seats made the latest move that could be taken back. */
    public Optional<Seat> lastMoverAmong(List<Seat> seats) {
        return undoState
                .entries()
                .map(UndoEntry::seat)
                .filter(seat -> seats.contains(seat) && playing.contains(seat))
                .findFirst();
    }

    /** Returns the seat's moves that were taken back and not yet made again. They may hold its secrets. */
    public List<Move> takenBackFrom(Seat seat) {
        return undoState.undone().stream()
                .filter(undone -> undone.seat().equals(seat))
                .map(UndoState.Undone::move)
                .toList();
    }

    /** Whether the game has turned to a seat that it did not await before. A house rule's hold does not count. */
    boolean awaitsAnotherThan(Position before) {
        return before.hold.isEmpty()
                && hold.isEmpty()
                && !before.status.awaited().containsAll(status.awaited());
    }

    Map<Seat, Integer> countsAfter(Seat mover) {
        Map<Seat, Integer> counts = new HashMap<>(moveCounts);
        counts.merge(mover, 1, Integer::sum);
        return Map.copyOf(counts);
    }

    Position withStatus(Status now, UndoState undo) {
        return new Position(state, memories, secretMemories, playing, moveCounts, now, hold, failures, undo);
    }

    /** Replaces the move counts and the formula failures, which a takeback must not reset. */
    Position withCounts(Map<Seat, Integer> counts, List<Event> failed) {
        return new Position(state, memories, secretMemories, playing, counts, status, hold, failed, undoState);
    }
}
