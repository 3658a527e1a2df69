package org.arkush.api.scene;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Internal;
import org.arkush.api.Text;
import org.arkush.api.grid.MarkedPiece;

/**
 * A count kept in a panel's margin, as little bars that get crossed out.
 *
 * @param label says the same in words
 */
public record Tally(Text label, List<Bar> bars) {
    /** A row of boxes. */
    public record Bar(
            int length,
            boolean crossedOut,
            @Internal Optional<MarkedPiece> shape,
            @Internal Optional<Figure> figure) {
        @Internal
        public Bar {}

        public Bar(int length, boolean crossedOut) {
            this(length, crossedOut, Optional.empty(), Optional.empty());
        }

        /** Returns a bar whose boxes are laid out in a shape, and not in a row. */
        public static Bar shaped(MarkedPiece shape, boolean crossedOut) {
            return new Bar(shape.place().size(), crossedOut, Optional.of(shape), Optional.empty());
        }

        /** Returns a bar that is one small picture. A child who cannot read can count such pictures. */
        public static Bar drawnAs(Figure figure) {
            return new Bar(1, false, Optional.empty(), Optional.of(figure));
        }
    }

    public Tally {
        bars = List.copyOf(bars);
    }
}
