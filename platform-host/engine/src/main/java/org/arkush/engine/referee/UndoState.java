package org.arkush.engine.referee;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.arkush.api.Move;
import org.arkush.api.Seat;

/**
 * The part of a position that serves takebacks and requests. No game sees it.
 *
 * @param latest the last move that has not been taken back
 * @param request the request that awaits an answer
 * @param denials what each seat may not ask for until it has seen a move made
 * @param undone the moves that were taken back and not yet made again, at most one for each seat and verb
 */
public record UndoState(
        Optional<UndoEntry> latest, Optional<Request> request, Set<Denial> denials, List<Undone> undone) {
    static final UndoState EMPTY = after(Optional.empty());

    record Denial(Seat seat, Request.Kind kind) {}

    record Undone(Seat seat, Move move) {
        boolean isLike(Seat mover, Move other) {
            return seat.equals(mover) && move.verb().equals(other.verb());
        }
    }

    static UndoState after(Optional<UndoEntry> latest) {
        return new UndoState(latest, Optional.empty(), Set.of(), List.of());
    }

    UndoState withRequest(Optional<Request> open) {
        return new UndoState(latest, open, denials, undone);
    }

    UndoState withDenials(Set<Denial> standing) {
        return new UndoState(latest, request, standing, undone);
    }

    UndoState withUndone(List<Undone> moves) {
        return new UndoState(latest, request, denials, moves);
    }

    /** Returns the moves that have not been taken back, the latest first. */
    Stream<UndoEntry> entries() {
        return Stream.iterate(latest, Optional::isPresent, each -> each.flatMap(UndoEntry::earlier))
                .map(Optional::orElseThrow);
    }
}
