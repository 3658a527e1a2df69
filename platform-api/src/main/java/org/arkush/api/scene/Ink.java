package org.arkush.api.scene;

/** The role of a mark. Each interface chooses the colours. */
public enum Ink {
    OWN,
    ENEMY,
    NEUTRAL,
    HIT,
    /** Pencilled in by the game, for the viewer's convenience. */
    HINT
}
