package org.arkush.foldedsheet;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Terms;
import org.arkush.api.scene.Prompt;

/**
 * A bot for a folded game. It draws its army at random, and answers a prompt that it has never met with that prompt's
 * own suggestion. To aim as a person does, use the {@link Hand} of its level.
 */
public abstract class SheetBot<V> implements Bot<V> {
    private final String game;

    protected SheetBot(String game) {
        this.game = game;
    }

    /** The move to make, or nothing if the prompts are not those of the game's own fighting. */
    protected abstract Optional<Move> fight(V view, Level level, Terms terms, List<Prompt> prompts, Dice dice);

    @Override
    public final String game() {
        return game;
    }

    @Override
    public final Move choose(V view, Level level, Terms terms, List<Prompt> prompts, Dice dice) {
        return fight(view, level, terms, prompts, dice)
                .orElseGet(() -> prompts.get(0).suggest(dice));
    }
}
