package org.arkush.api.rules;

import java.util.List;
import java.util.Optional;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Internal;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.scene.Prompt;

/**
 * What a rule is given when it {@linkplain Amendments#advise advises} the computer. It holds only what the computer's
 * seat may know.
 *
 * @param prompts what the seat may do now
 * @param intended the move that it would make with no more advice
 */
public record Consultation(
        Seat seat,
        Bot.Level level,
        @Internal Object seen,
        List<Prompt> prompts,
        Move intended,
        Terms terms,
        Dice dice) {
    @Internal
    public Consultation {}

    /** Returns the seat's view, as the type that the game publishes for it. */
    public <V> V view(Class<V> published) {
        return published.cast(seen);
    }

    /** Returns the first prompt with this verb, if the seat has one now. */
    public Optional<Prompt> prompt(String verb) {
        return prompts.stream().filter(prompt -> prompt.verb().equals(verb)).findFirst();
    }

    Consultation withIntended(Move other) {
        return new Consultation(seat, level, seen, prompts, other, terms, dice);
    }
}
