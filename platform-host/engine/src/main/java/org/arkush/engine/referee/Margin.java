package org.arkush.engine.referee;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.arkush.api.Move;
import org.arkush.api.Seat;

/**
 * What the referee notes beside a position, and no game sees.
 *
 * @param latest the last of the moves that stand
 * @param request the one that awaits an answer
 * @param denials what each seat may not ask for until it has seen a move made
 * @param undone the moves that were taken back and not yet made anew, at most one for each seat and verb
 */
public record Margin(Optional<Footprint> latest, Optional<Request> request, Set<Denial> denials, List<Undone> undone) {
    static final Margin BLANK = after(Optional.empty());

    record Denial(Seat seat, Request.Kind kind) {}

    record Undone(Seat seat, Move move) {
        boolean isLike(Seat mover, Move other) {
            return seat.equals(mover) && move.verb().equals(other.verb());
        }
    }

    static Margin after(Optional<Footprint> latest) {
        return new Margin(latest, Optional.empty(), Set.of(), List.of());
    }

    Margin withRequest(Optional<Request> open) {
        return new Margin(latest, open, denials, undone);
    }

    Margin withDenials(Set<Denial> standing) {
        return new Margin(latest, request, standing, undone);
    }

    Margin withUndone(List<Undone> moves) {
        return new Margin(latest, request, denials, moves);
    }

    /** The moves that stand, from the latest back. */
    Stream<Footprint> trail() {
        return Stream.iterate(latest, Optional::isPresent, each -> each.flatMap(Footprint::earlier))
                .map(Optional::orElseThrow);
    }
}
