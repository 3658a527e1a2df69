package org.arkush.app.library;

import java.util.Optional;
import org.arkush.api.Seat;
import org.arkush.api.scene.Panel;
import org.arkush.engine.bots.BotTurn;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Setup;

/** A picture for a game's card: its own scene, some way into a random match. */
public final class Picture {
    private static final int MOVES = 30;

    private Picture() {}

    public static Optional<Panel> of(Setup setup) {
        Referee referee = new Referee(setup, Seed.ZERO);
        Position position = referee.start();
        for (int move = 0; move < MOVES && !position.status().isOver(); move++) {
            Seat seat = position.status().awaited().get(0);
            position = referee.play(position, seat, new BotTurn(referee, position, seat).atRandom())
                    .position();
        }
        return referee.scene(position, Referee.viewer(position, Optional.of(Seat.ONE))).panels().stream()
                .findFirst();
    }
}
