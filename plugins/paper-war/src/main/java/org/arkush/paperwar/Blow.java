package org.arkush.paperwar;

import java.util.List;
import org.arkush.api.Internal;
import org.arkush.api.sheet.Shape;

/**
 * A dot that has been printed, and one of the living units on that half.
 *
 * @param exposed where on the sheet the unit can be harmed: its weak spot, or else all of it as its side has drawn it
 */
public record Blow(Dot dot, Unit unit, List<Shape> exposed) {
    @Internal
    public Blow {}
}
