package org.arkush.seabattle;

import java.util.Optional;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;

/** The whole battle, secrets included, as house rules may read it. */
public interface Battle {
    Sea sea(Seat owner);

    /** Whose turn it is: nobody's until both fleets are placed. */
    Optional<Seat> shooter();

    int shotsLeft();

    default boolean hasBegun() {
        return shooter().isPresent();
    }

    default boolean isTurnOf(Seat seat) {
        return shooter().filter(seat::equals).isPresent();
    }

    /** Refuses a move that is made in place of a shot, unless this seat may shoot now. */
    default void requireTurnOf(Seat seat) {
        if (!isTurnOf(seat)) {
            throw new Refusal(hasBegun() ? "move.not-your-turn" : "sea-battle.place-first");
        }
    }
}
