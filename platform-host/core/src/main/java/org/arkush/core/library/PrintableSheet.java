package org.arkush.core.library;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Seat;
import org.arkush.api.scene.Panel;
import org.arkush.api.scene.Prompt;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Setup;

/**
 * A game's paper before the first move, for playing with no screen.
 *
 * @param opening the prompts of the first move, which show what the players must draw
 * @param copies one for each player if the game begins in secret, and otherwise one for all
 */
public record PrintableSheet(List<Panel> panels, List<Prompt> opening, int copies) {
    public static PrintableSheet of(Setup setup) {
        Referee referee = new Referee(setup, Seed.ZERO);
        Position start = referee.start();
        Optional<Seat> first = start.status().awaited().stream().findFirst();
        List<Prompt> opening =
                referee.scene(start, Referee.viewer(start, first)).prompts();
        return new PrintableSheet(
                referee.scene(start, Referee.viewer(start, Optional.empty())).panels(),
                opening,
                opening.stream().anyMatch(Prompt::secret) ? setup.seats().size() : 1);
    }
}
