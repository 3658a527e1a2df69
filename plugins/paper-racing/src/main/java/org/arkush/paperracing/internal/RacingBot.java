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

/**
 * The hard level drives the fastest route. The others keep to a top speed, and the two lowest sometimes move at random.
 */
@Extension
public final class RacingBot implements Bot<OpenView> {
    /** The cost of a crash, in turns, for a driver that avoids crashes. */
    private static final double CAUTIOUS_CRASH_COST = 30;

    private static final double EPSILON = 1e-6;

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
        boolean movesAtRandom = dice.fraction() < level.among(0.15, 0.05, 0.0, 0.0);
        double crashCost =
                level == Level.HARD && race.maxCrashes() == 0 ? race.penalty() + EPSILON : CAUTIOUS_CRASH_COST;
        Cell end = movesAtRandom
                ? ends.get(0)
                : RouteFinder.best(race, side, ends, topSpeed, crashCost).orElse(ends.get(0));
        return new Move(PaperRacing.DRIVE, Track.GRID.name(end));
    }
}
