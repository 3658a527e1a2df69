package org.arkush.pencilwars.internal;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.scene.Prompt;
import org.arkush.foldedsheet.Hand;
import org.arkush.foldedsheet.SheetBot;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Skirmish;
import org.arkush.pencilwars.SkirmishView;
import org.arkush.pencilwars.Soldier;
import org.pf4j.Extension;

/**
 * Closes in, dodges and attacks by the same {@link Tactics} at every level; the levels differ in their aim. At the
 * gentle level it also spares the enemy's health and landmarks unless it has some catching up to do.
 */
@Extension
public final class PencilBot extends SheetBot<SkirmishView> {
    /** How much health it is content to be behind by. A match that peters out is then the child's. */
    private static final int SLACK = 2;
    /** The share of its attacks that it means even so, unless it is ahead. */
    private static final double EARNEST = 0.015;

    public PencilBot() {
        super(PencilWars.ID);
    }

    @Override
    protected Optional<Move> fight(SkirmishView view, Level level, Terms terms, List<Prompt> prompts, Dice dice) {
        return view.viewer()
                .seat()
                .flatMap(view.skirmish()::ordersOf)
                .filter(orders ->
                        prompts.stream().anyMatch(prompt -> prompt.verb().equals(Ordering.FOLD)))
                .map(orders -> {
                    boolean sparing = level == Level.GENTLE && holdsBack(view.skirmish(), orders.side(), dice);
                    return new Tactics(view, orders, Hand.of(level), sparing, terms, dice).next();
                });
    }

    private static boolean holdsBack(Skirmish skirmish, Seat side, Dice dice) {
        int lead = healthOf(side, skirmish) - healthOf(side.opponent(), skirmish);
        return lead > 0 || (lead >= -SLACK && dice.fraction() >= EARNEST);
    }

    private static int healthOf(Seat side, Skirmish skirmish) {
        return skirmish.living(side).stream().mapToInt(Soldier::health).sum();
    }
}
