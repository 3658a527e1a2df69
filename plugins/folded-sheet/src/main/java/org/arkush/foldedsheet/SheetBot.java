package org.arkush.foldedsheet;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Terms;
import org.arkush.api.scene.Prompt;

/**
 * A bot for a folded game. It draws its army at random, aims with the {@link Hand} of its level, and answers a prompt
 * that it has never met with that prompt's own suggestion.
 */
public abstract class SheetBot<V> implements Bot<V> {
    private final String game;

    protected SheetBot(String game) {
        this.game = game;
    }

    /** The move to make, or nothing if the prompts are not those of the game's own fighting. */
    protected abstract Optional<Move> fight(V view, List<Prompt> prompts, Hand hand, Dice dice);

    @Override
    public final String game() {
        return game;
    }

    @Override
    public final Move choose(V view, Level level, Terms terms, List<Prompt> prompts, Dice dice) {
        return fight(view, prompts, Hand.of(level), dice)
                .orElseGet(() -> prompts.get(0).suggest(dice));
    }
}
