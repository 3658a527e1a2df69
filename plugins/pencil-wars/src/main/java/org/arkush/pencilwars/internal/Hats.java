package org.arkush.pencilwars.internal;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.sheet.Drawing;

/** Hats that tell apart those of the players' own troops that have no drawing. */
final class Hats {
    /**
     * Sized for the default head: a crown, horns, a top hat, a wizard's hat, feelers, a cat's ears, a plume and a paper
     * boat.
     */
    private static final List<Drawing> ALL = Stream.of(
                    "M-7 -6.5 -9 -17 -4 -12.5 0 -19 4 -12.5 9 -17 7 -6.5",
                    "M-8.5 -4Q-17 -7 -13 -18Q-12 -10 -5.5 -7.7M8.5 -4Q17 -7 13 -18Q12 -10 5.5 -7.7",
                    "M-12 -9.5H12M-6.5 -9.5V-21H6.5V-9.5M-6.5 -12.5H6.5",
                    "M-13 -6 -6.5 -7 1 -24 6.5 -7 13 -6",
                    "M-4 -8.6 -8 -17 -10.5 -18 -8.5 -20.5 -8 -17M4 -8.6 8 -17 10.5 -18 8.5 -20.5 8 -17",
                    "M-9 -3 -10 -15 -2.5 -9.2M9 -3 10 -15 2.5 -9.2",
                    "M0 -9.5Q0 -22 -13 -20Q-6 -16 0 -9.5Q-8 -15 -15 -12",
                    "M-15 -13 -10 -8.5H10L15 -13ZM-6 -13 0 -21 6 -13")
            .map(Drawing::read)
            .toList();

    private Hats() {}

    /** The hat with this index, wrapping round after the last. */
    static Drawing numbered(int index, StickFigure wearer) {
        return wearer.fitted(ALL.get(index % ALL.size()));
    }
}
