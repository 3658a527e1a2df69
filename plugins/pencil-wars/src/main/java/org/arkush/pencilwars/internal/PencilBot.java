package org.arkush.pencilwars.internal;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.scene.Prompt;
import org.arkush.foldedsheet.Hand;
import org.arkush.foldedsheet.SheetBot;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.SkirmishView;
import org.pf4j.Extension;

/** Closes in, dodges and attacks by the same {@link Tactics} at every level; the levels differ in their aim. */
@Extension
public final class PencilBot extends SheetBot<SkirmishView> {
    public PencilBot() {
        super(PencilWars.ID);
    }

    @Override
    protected Optional<Move> fight(SkirmishView view, List<Prompt> prompts, Hand hand, Dice dice) {
        return view.viewer()
                .seat()
                .flatMap(view.skirmish()::ordersOf)
                .filter(orders ->
                        prompts.stream().anyMatch(prompt -> prompt.verb().equals(Ordering.FOLD)))
                .map(orders -> new Tactics(view.skirmish(), orders, view.earlier(), hand, dice).next());
    }
}
