package org.arkush.bullsandcows.internal;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.ListPanel;
import org.arkush.api.scene.Panel;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;
import org.arkush.bullsandcows.BullsAndCows;
import org.arkush.bullsandcows.Duel;
import org.arkush.bullsandcows.Guess;

/** Draws one viewer's view of a match. */
public final class DuelScene {
    private DuelScene() {}

    public static Text line(Guess guess) {
        return Text.of("bulls-and-cows.answer", guess.digits(), guess.bulls(), guess.cows());
    }

    static Scene of(Duel duel, Terms terms) {
        Scene scene = Scene.of(
                terms.seats().stream().map(seat -> page(duel, seat, terms)).toArray(Panel[]::new));
        int length = terms.get(BullsAndCows.LENGTH);
        Numbers numbers = new Numbers(terms);
        if (!duel.hasBegun()) {
            return scene.with(Prompt.of(
                    BullsAndCows.SECRET,
                    Text.of("bulls-and-cows.secret", Numbers.described(terms)),
                    new Input.Line(length, true, numbers::any)));
        }
        int most = terms.ask(BullsAndCows.MOST_GUESSES, duel.guesser());
        int left = most - duel.guessesOf(duel.guesser()).size();
        // Suggestions that fit the answers so far keep random play short.
        Input guess = new Input.Line(
                length,
                true,
                dice -> numbers.fitting(duel.viewer().map(duel::guessesOf).orElse(List.of()), 1, dice)
                        .get(0));
        return (left > 0 ? scene.withStatus(Text.of("bulls-and-cows.guesses-left", duel.guesser(), left)) : scene)
                .with(Prompt.of(BullsAndCows.GUESS, Text.of("bulls-and-cows.guess", Numbers.described(terms)), guess)
                        .inPlainSight());
    }

    private static Panel page(Duel duel, Seat seat, Terms terms) {
        Text secret = Text.of(
                "bulls-and-cows.own-number",
                duel.secrets().getOrDefault(seat, "?".repeat(terms.get(BullsAndCows.LENGTH))));
        return new ListPanel(
                "page-" + seat.number(),
                Text.nameOf(seat),
                Stream.concat(Stream.of(secret), duel.guessesOf(seat).stream().map(DuelScene::line))
                        .toList());
    }
}
