package org.arkush.paperwar;

import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.sheet.Point;

/**
 * A shot.
 *
 * @param drawn on the shooter's half
 * @param printed where the fold carried it
 * @param struck whether it touched a living unit
 */
public record Dot(Seat shooter, Point drawn, Point printed, boolean struck) {
    @Internal
    public Dot {}
}
