package org.arkush.bullsandcows.internal;

import java.util.List;
import java.util.Optional;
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

        // Suggest only guesses that fit the answers so far, so that a match of random moves ends soon.
        Input guess = new Input.Line(
                length,
                true,
                dice -> numbers.fitting(duel.viewer().map(duel::guessesOf).orElse(List.of()), 1, dice)
                        .get(0));
        return statusOf(duel, terms)
                .map(scene::withStatus)
                .orElse(scene)
                .with(Prompt.of(BullsAndCows.GUESS, Text.of("bulls-and-cows.guess", Numbers.described(terms)), guess)
                        .inPlainSight());
    }

    private static Optional<Text> statusOf(Duel duel, Terms terms) {
        Seat guesser = duel.guesser();
        // Both secrets are visible only once the match is over.
        if (duel.secrets().size() == terms.seats().size()) {
            return Optional.empty();
        } else if (!terms.isAmended(BullsAndCows.OUTCOME)
                && duel.guessesOf(guesser.opponent()).stream().anyMatch(Guess::isRight)) {
            return Optional.of(Text.of("bulls-and-cows.last-guess", guesser));
        }
        int left = terms.ask(BullsAndCows.MOST_GUESSES, guesser)
                - duel.guessesOf(guesser).size();
        return left > 0 ? Optional.of(Text.of("bulls-and-cows.guesses-left", guesser, left)) : Optional.empty();
    }

    /** Lists a seat's guesses under the secret that it is trying to find. */
    private static Panel page(Duel duel, Seat seat, Terms terms) {
        Seat owner = seat.opponent();
        Text secret = Text.of(
                duel.viewer().filter(owner::equals).isPresent() ? "bulls-and-cows.own-number" : "bulls-and-cows.sought",
                duel.secrets().getOrDefault(owner, "?".repeat(terms.get(BullsAndCows.LENGTH))));
        return new ListPanel(
                "page-" + seat.number(),
                Text.nameOf(seat),
                Stream.concat(Stream.of(secret), duel.guessesOf(seat).stream().map(DuelScene::line))
                        .toList());
    }
}
