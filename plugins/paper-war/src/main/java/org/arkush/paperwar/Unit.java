package org.arkush.paperwar;

import org.arkush.foldedsheet.Placed;

/**
 * A unit and its damage.
 *
 * @param hits how many dots have touched it
 */
public record Unit(Placed place, int hits, boolean destroyed) {}
