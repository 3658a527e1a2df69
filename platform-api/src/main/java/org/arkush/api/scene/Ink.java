package org.arkush.api.scene;

import java.util.List;
import org.arkush.api.Seat;

/** The role of a mark. Each interface chooses the colours. */
public enum Ink {
    OWN,
    ENEMY,
    /** The ink of a third side, as {@link #FOURTH} is of a fourth. */
    THIRD,
    FOURTH,
    NEUTRAL,
    HIT,
    /** The ink of marks that the game adds to help the viewer. */
    HINT;

    /** Returns a seat's own ink, which is the same for every viewer. The inks repeat after four seats. */
    public static Ink of(Seat seat) {
        return List.of(OWN, ENEMY, THIRD, FOURTH).get((seat.number() - 1) % 4);
    }
}
