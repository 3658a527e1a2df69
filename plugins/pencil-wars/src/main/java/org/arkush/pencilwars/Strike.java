package org.arkush.pencilwars;

import org.arkush.api.Internal;

/** An attack where it has landed, and the match as it stood before the fold. */
public record Strike(Attack attack, Skirmish before) {
    @Internal
    public Strike {}
}
