package org.arkush.pencilwars;

import java.util.List;
import org.arkush.api.Internal;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;

/**
 * A cross or a line.
 *
 * @param aim the point that the order named, or once it has landed, where the fold carried that
 * @param ink what hits
 */
public record Attack(Soldier by, Point aim, List<Shape> ink) {
    @Internal
    public Attack {
        ink = List.copyOf(ink);
    }

    /** The same attack, moved right and down by this many millimetres. */
    public Attack shifted(double right, double down) {
        return new Attack(by, aim.shifted(right, down), Shape.allAt(new Point(right, down), ink));
    }

    /** An attack as it was drawn, and as it landed. */
    public record Landed(Attack drawn, Attack landed) {
        @Internal
        public Landed {}
    }
}
