package org.arkush.paperracing.internal;

import java.util.List;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.grid.Cell;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.OpenView;
import org.arkush.api.scene.Prompt;
import org.arkush.paperracing.PaperRacing;
import org.pf4j.Extension;

/** The hard one drives a shortest race. The others keep to a speed, and the two weakest sometimes lose their heads. */
@Extension
public final class Driver implements Bot<OpenView> {
    /** In turns. */
    private static final double DREAD_OF_A_CRASH = 30;

    private static final double A_HAIR = 1e-6;

    @Override
    public String game() {
        return PaperRacing.ID;
    }

    @Override
    public Move choose(OpenView view, Level level, Terms terms, List<Prompt> prompts, Dice dice) {
        if (!prompts.get(0).verb().equals(PaperRacing.DRIVE)) {
            return prompts.get(0).suggest(dice);
        }
        Race race = view.match().position(Race.class);
        Seat side = view.match().sideOf(view.match().mover());
        List<Cell> ends =
                dice.shuffled(view.open()).stream().map(ListedMove::cell).toList();
        int topSpeed = level.among(1 + dice.below(2), 2, 3, PaperRacing.NO_LIMIT);
        boolean rash = dice.fraction() < level.among(0.15, 0.05, 0.0, 0.0);
        double crashPrice = level == Level.HARD && race.mostCrashes() == 0 ? race.penalty() + A_HAIR : DREAD_OF_A_CRASH;
        Cell end = rash
                ? ends.get(0)
                : Route.best(race, side, ends, topSpeed, crashPrice).orElse(ends.get(0));
        return new Move(PaperRacing.DRIVE, Track.GRID.name(end));
    }
}
