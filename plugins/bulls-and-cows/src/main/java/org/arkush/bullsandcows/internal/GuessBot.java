package org.arkush.bullsandcows.internal;

import static java.util.Comparator.comparing;

import java.util.List;
import java.util.stream.Collectors;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.scene.Prompt;
import org.arkush.bullsandcows.BullsAndCows;
import org.arkush.bullsandcows.Duel;
import org.arkush.bullsandcows.Guess;
import org.pf4j.Extension;

/**
 * Guesses a number that is consistent with the answers that it remembers. Higher levels remember more. The hard level
 * also picks the guess that leaves the fewest candidates on average.
 */
@Extension
public final class GuessBot implements Bot<Duel> {
    private static final int MAX_GUESSES_COMPARED = 60;
    private static final int MAX_SECRETS_SAMPLED = 1_500;

    @Override
    public String game() {
        return BullsAndCows.ID;
    }

    @Override
    public Move choose(Duel duel, Level level, Terms terms, List<Prompt> prompts, Dice dice) {
        if (!prompts.get(0).verb().equals(BullsAndCows.GUESS)) {
            return prompts.get(0).suggest(dice);
        }
        Seat seat = duel.viewer().orElseThrow();
        List<Guess> own = duel.guessesOf(seat);
        int remembered = switch (level) {
            case GENTLE -> own.size() / 3;
            case EASY -> own.size() * 2 / 3;
            case NORMAL, HARD -> own.size();
        };
        boolean comparesGuesses = level == Level.HARD && !own.isEmpty();
        List<String> fitting = new Numbers(terms)
                .fitting(
                        own.subList(own.size() - remembered, own.size()),
                        comparesGuesses ? MAX_SECRETS_SAMPLED : 1,
                        dice);
        return new Move(
                BullsAndCows.GUESS,
                fitting.stream()
                        .limit(MAX_GUESSES_COMPARED)
                        .min(comparing(digits -> expectedLeft(digits, seat, fitting)))
                        .orElseThrow());
    }

    /**
     * The sum of the squared sizes of the groups into which this guess splits the candidates. It is proportional to the
     * expected number of candidates left.
     */
    private static long expectedLeft(String digits, Seat seat, List<String> fitting) {
        return fitting.stream()
                .collect(Collectors.groupingBy(secret -> Guess.at(secret, seat, digits), Collectors.counting()))
                .values()
                .stream()
                .mapToLong(groupSize -> groupSize * groupSize)
                .sum();
    }
}
