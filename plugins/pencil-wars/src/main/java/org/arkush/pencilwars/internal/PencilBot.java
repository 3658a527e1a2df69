package org.arkush.pencilwars.internal;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.scene.Prompt;
import org.arkush.foldedsheet.SheetBot;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.SkirmishView;
import org.pf4j.Extension;

/** Closes in, dodges and attacks by the same {@link Tactics} at every level; the levels differ in their aim. */
public abstract class PencilBot extends SheetBot<SkirmishView> {
    PencilBot(Level level) {
        super(PencilWars.ID, level);
    }

    @Override
    protected final Optional<Move> fight(SkirmishView view, List<Prompt> prompts, Dice dice) {
        return view.viewer()
                .seat()
                .flatMap(view.skirmish()::ordersOf)
                .filter(orders ->
                        prompts.stream().anyMatch(prompt -> prompt.verb().equals(Ordering.FOLD)))
                .map(orders -> new Tactics(view.skirmish(), orders, view.earlier(), hand(), dice).next());
    }

    @Extension
    public static final class Gentle extends PencilBot {
        public Gentle() {
            super(Level.GENTLE);
        }
    }

    @Extension
    public static final class Easy extends PencilBot {
        public Easy() {
            super(Level.EASY);
        }
    }

    @Extension
    public static final class Normal extends PencilBot {
        public Normal() {
            super(Level.NORMAL);
        }
    }

    @Extension
    public static final class Hard extends PencilBot {
        public Hard() {
            super(Level.HARD);
        }
    }
}
