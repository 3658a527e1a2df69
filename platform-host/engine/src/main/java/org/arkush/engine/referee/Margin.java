package org.arkush.engine.referee;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the referee notes beside a position, and no game sees.
 *
 * @param latest the last of the moves that stand
 * @param request the one that awaits an answer
 * @param denied what has been denied since anybody moved
 */
public record Margin(Optional<Footprint> latest, Optional<Request> request, Set<Request.Kind> denied) {
    static final Margin BLANK = new Margin(Optional.empty(), Optional.empty(), Set.of());

    static Margin after(Optional<Footprint> latest) {
        return new Margin(latest, Optional.empty(), Set.of());
    }

    /** The moves that stand, from the latest back. */
    Stream<Footprint> trail() {
        return Stream.iterate(latest, Optional::isPresent, each -> each.flatMap(Footprint::earlier))
                .map(Optional::orElseThrow);
    }
}
