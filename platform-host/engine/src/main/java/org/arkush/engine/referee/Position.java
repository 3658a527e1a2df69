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
 * @param state the game's own
 * @param memories the house rules' own
 * @param secretMemories those of them that may rest on luck or on a secret move, which a search must not look at
 * @param playing the seats that have not resigned
 * @param moveCounts how many moves each seat has made
 * @param hold the rule's move that the match is being held for
 * @param failures an event for each formula that has failed so far
 * @param undoState the way back, and what the seats have asked of each other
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

    /** What a seat has asked of the others, while they are awaited for their answers. */
    public Optional<Request> request() {
        return undoState.request();
    }

    /** Which of these seats made the latest move that could be taken back. */
    public Optional<Seat> lastMoverAmong(List<Seat> seats) {
        return undoState
                .entries()
                .map(UndoEntry::seat)
                .filter(seat -> seats.contains(seat) && playing.contains(seat))
                .findFirst();
    }

    /** The seat's moves that were taken back and that it has not made anew. They may be its secrets. */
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

    /** With the two things that only grow, even when the game goes back. */
    Position withCounts(Map<Seat, Integer> counts, List<Event> failed) {
        return new Position(state, memories, secretMemories, playing, counts, status, hold, failed, undoState);
    }
}
