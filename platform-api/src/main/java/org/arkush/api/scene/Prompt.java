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
 * @param barred moves that a player may try beside this one, and that are not open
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

    @Internal
    public Prompt(
            String verb, Text label, Text instruction, Input input, boolean secret, Function<Dice, String> suggester) {
        this(verb, label, instruction, input, secret, suggester, List.of(), false);
    }

    /**
     * A secret prompt that suggests any value of its input. Its label is the message {@code KEY}, and its instruction
     * {@code KEY.how}, both with the text's arguments.
     */
    public static Prompt of(String verb, Text label, Input input) {
        return new Prompt(verb, label, new Text(label.key() + ".how", label.arguments()), input, true, input::sample);
    }

    /** Declares that the others may see both the prompt and its answer, so that a shared screen needs no hand-over. */
    public Prompt inPlainSight() {
        return new Prompt(verb, label, instruction, input, false, suggester, barred, warnsOfTheEnd);
    }

    /** For an input of which not every value is legal. */
    public Prompt suggesting(Function<Dice, String> details) {
        return new Prompt(verb, label, instruction, input, secret, details, barred, warnsOfTheEnd);
    }

    /** Tells a player who tries one of these moves why it is not open. Give them to one prompt that is always there. */
    public Prompt explaining(List<Input.Spot.Barred> moves) {
        return new Prompt(verb, label, instruction, input, secret, suggester, moves, warnsOfTheEnd);
    }

    /**
     * Has the player confirm this move whenever it would end the match, whoever would win. It is for a game with secrets,
     * where the host cannot warn of a loss. Whether the move ends the match must itself be no secret.
     */
    public Prompt warningOfTheEnd() {
        return new Prompt(verb, label, instruction, input, secret, suggester, barred, true);
    }

    public Move suggest(Dice dice) {
        return new Move(verb, suggester.apply(dice));
    }
}
