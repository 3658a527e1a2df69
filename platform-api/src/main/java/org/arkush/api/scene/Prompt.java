package org.arkush.api.scene;

import java.util.List;
import java.util.function.Function;
import org.arkush.api.Dice;
import org.arkush.api.Internal;
import org.arkush.api.Move;
import org.arkush.api.Text;

/**
 * A move that a seat may make now: a verb, and the input that follows it.
 *
 * @param label the words on its button
 * @param instruction what to do, in a sentence
 * @param secret whether players at one screen must look away from it
 * @param suggester gives the details of a legal move, resting only on what the seat may know
 * @param barred moves that a player may try, each with the reason why it is not allowed now
 */
public record Prompt(
        String verb,
        Text label,
        Text instruction,
        Input input,
        @Internal boolean secret,
        @Internal Function<Dice, String> suggester,
        @Internal List<Input.Spot.Barred> barred,
        @Internal boolean warnsOfTheEnd) {
    @Internal
    public Prompt {
        barred = List.copyOf(barred);
    }

    /**
     * Returns a prompt whose label is the given message {@code KEY} and whose instruction is {@code KEY.how}, with the
     * same arguments. It is secret until you call {@link #inPlainSight}, and it suggests any value of its input.
     */
    public static Prompt of(String verb, Text label, Input input) {
        return new Prompt(
                verb,
                label,
                new Text(label.key() + ".how", label.arguments()),
                input,
                true,
                input::sample,
                List.of(),
                false);
    }

    /** Declares that others may see the prompt and its answer, so players at one screen need not look away. */
    public Prompt inPlainSight() {
        return new Prompt(verb, label, instruction, input, false, suggester, barred, warnsOfTheEnd);
    }

    /** Sets how a legal answer is suggested. Use it when not every value of the input is legal. */
    public Prompt suggesting(Function<Dice, String> details) {
        return new Prompt(verb, label, instruction, input, secret, details, barred, warnsOfTheEnd);
    }

    /** Tells a player who tries one of these moves why it is not allowed. Add them to a prompt that is always shown. */
    public Prompt explaining(List<Input.Spot.Barred> moves) {
        return new Prompt(verb, label, instruction, input, secret, suggester, moves, warnsOfTheEnd);
    }

    /**
     * Asks the player to confirm this move whenever it would end the match, whoever would win. Use it in a game with
     * secrets, where the host cannot warn of a loss. Whether the move ends the match must itself be no secret.
     */
    public Prompt warningOfTheEnd() {
        return new Prompt(verb, label, instruction, input, secret, suggester, barred, true);
    }

    /** Returns a random move that answers this prompt. */
    public Move suggest(Dice dice) {
        return new Move(verb, suggester.apply(dice));
    }
}
