package org.arkush.paperwar;

import org.arkush.api.Internal;

/** A dot that has been printed, and one of the living units on that half. */
public record Blow(Dot dot, Unit unit) {
    @Internal
    public Blow {}
}
