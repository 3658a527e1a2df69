package org.arkush.api.open;

import java.util.List;
import java.util.Set;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Terms;
import org.arkush.api.scene.Prompt;

/**
 * A bot for an {@link OpenGame} that works out the best moves where it can, and leaves the rest to the general search.
 * It may take the rules for granted: the host passes over it if the match has a formula, or a house rule that changes
 * the play and is not one of its {@link #rules}.
 */
public interface Solver extends Bot<OpenView> {
    /**
     * Returns the best of the open moves, for the search to choose among. Limit the work by counting steps, and return
     * an empty list if they run out.
     */
    List<ListedMove> best(OpenView view, Terms terms);

    /** Returns the ids of the house rules that it is written for. It is used only if all of them are in force. */
    default Set<String> rules() {
        return Set.of();
    }

    @Override
    default Set<Level> levels() {
        return Set.of(Level.HARD);
    }

    /** Picks one of the best moves with no search. The host calls {@link #best} instead. */
    @Override
    default Move choose(OpenView view, Level level, Terms terms, List<Prompt> prompts, Dice dice) {
        List<ListedMove> best = best(view, terms);
        return dice.pick(best.isEmpty() ? view.open() : best)
                .writtenOn(view.match().paper().grid());
    }
}
