package org.arkush.paperwar;

import java.util.List;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;

/**
 * A shot.
 *
 * @param drawn on the shooter's half
 * @param printed where the fold carried it
 * @param size in millimetres across
 * @param harmed the units that it harmed, as it left them
 */
public record Dot(
        Seat shooter,
        Point drawn,
        Point printed,
        double size,
        @Internal List<Unit> harmed) {
    @Internal
    public Dot {}

    /** Whether it harmed a living unit. */
    public boolean struck() {
        return !harmed.isEmpty();
    }

    /** The area that the printed dot covers. */
    public List<Shape> ink() {
        return List.of(new Shape.Disc(printed, size, true));
    }
}
