package org.arkush.api.scene;

import java.util.List;
import org.arkush.api.Seat;

/** The role of a mark. Each interface chooses the colours. */
public enum Ink {
    OWN,
    ENEMY,
    /** With the next, for a third and a fourth side. */
    THIRD,
    FOURTH,
    NEUTRAL,
    HIT,
    /** Pencilled in by the game, for the viewer's convenience. */
    HINT;

    /** A seat's own ink, the same for every viewer. Past four seats they come round again. */
    public static Ink of(Seat seat) {
        return List.of(OWN, ENEMY, THIRD, FOURTH).get((seat.number() - 1) % 4);
    }
}
