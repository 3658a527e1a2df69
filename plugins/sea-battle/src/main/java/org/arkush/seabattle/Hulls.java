package org.arkush.seabattle;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.arkush.api.Internal;
import org.arkush.api.grid.Piece;

/**
 * The shapes that a ship of one size may have, each in any quarter turn.
 *
 * @param others accepts further shapes where there are too many to list; hints then assume that it could lie anywhere
 */
public record Hulls(List<Piece> listed, Optional<Predicate<Piece>> others) {
    public Hulls {
        listed = List.copyOf(listed);
    }

    public static Hulls of(Piece... shapes) {
        return new Hulls(List.of(shapes), Optional.empty());
    }

    @Internal
    public boolean allows(Piece ship) {
        return ship.turns().stream()
                        .anyMatch(turn -> listed.stream().map(Piece::inCorner).anyMatch(turn::equals))
                || others.filter(accepts -> accepts.test(ship)).isPresent();
    }
}
