package org.arkush.seabattle;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;

/** The whole battle, secrets included, as house rules may read it. */
public interface Battle {
    Sea sea(Seat owner);

    /** Whose turn it is: nobody's until all the fleets are placed. */
    Optional<Seat> shooter();

    int shotsLeft();

    /** The seats that have neither resigned nor lost their fleets while the others play on. */
    default List<Seat> stillIn() {
        return List.of(Seat.ONE, Seat.TWO);
    }

    /** The seats whose seas this seat's shots fall on. With two players, that is its opponent. */
    default List<Seat> enemiesOf(Seat seat) {
        return Immutables.minus(stillIn(), seat);
    }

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
