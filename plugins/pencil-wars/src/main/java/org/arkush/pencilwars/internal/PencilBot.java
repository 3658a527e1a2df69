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
 * Moves and attacks by the same {@link Tactics} at every level; only the aim differs. The gentle level also avoids
 * harming the enemy's soldiers and landmarks unless it is behind.
 */
@Extension
public final class PencilBot extends SheetBot<SkirmishView> {
    /** The gentle level holds back until it is behind by more health than this, so a child wins a match that stalls. */
    private static final int TOLERATED_DEFICIT = 2;
    /** The share of attacks that it aims properly even while holding back, unless it is ahead. */
    private static final double AIMED_SHARE = 0.015;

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
        return lead > 0 || (lead >= -TOLERATED_DEFICIT && dice.fraction() >= AIMED_SHARE);
    }

    private static int healthOf(Seat side, Skirmish skirmish) {
        return skirmish.living(side).stream().mapToInt(Soldier::health).sum();
    }
}
