package org.arkush.seabattle.internal.fleet;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.api.grid.Touching;
import org.arkush.api.options.Option;
import org.arkush.api.options.Options;
import org.arkush.api.options.OwnPiece;
import org.arkush.seabattle.SeaBattle;

/** The fields of a ship that players define, and the {@link Design} that they make. */
public final class OwnShips {
    /** The values of {@link #TOUCHING}. */
    public enum Closeness {
        USUAL,
        NONE,
        CORNERS,
        ANY
    }

    public static final Option<Integer> COUNT = Option.range("count", 0, 20).orElse(1);
    public static final Option<MarkedPiece> SHAPE = Option.shape("shape").requiredFrom(MarkedPiece.read(".H./XXX"));
    public static final Option<Closeness> TOUCHING =
            Option.choice("touching", Closeness.class).orElse(Closeness.USUAL);

    private OwnShips() {}

    /** The size of each own ship, with one entry for each copy. */
    public static List<Integer> sizesOf(Seat owner, Options options) {
        return options.get(SeaBattle.OWN_SHIPS, owner).stream()
                .flatMap(ship -> Collections.nCopies(ship.get(COUNT), sizeOf(ship)).stream())
                .toList();
    }

    public static int sizeOf(OwnPiece ship) {
        return ship.get(SHAPE).place().size();
    }

    static Design designOf(OwnPiece ship, Terms terms) {
        Spacing spacing = switch (ship.get(TOUCHING)) {
            case USUAL -> Design.usual(sizeOf(ship), terms).spacing();
            case NONE -> new Spacing(Touching.NONE, true);
            case CORNERS -> new Spacing(Touching.CORNERS, true);
            case ANY -> new Spacing(Touching.ANY, true);
        };
        return new Design(
                sizeOf(ship),
                spacing,
                Optional.of(new Design.Own(ship.name(), ship.get(SHAPE).ofKind(ship.id()))));
    }
}
