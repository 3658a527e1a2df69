package org.arkush.bullsandcows;

import static java.util.Comparator.comparing;

import java.util.List;
import java.util.stream.Collectors;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.scene.Prompt;
import org.pf4j.Extension;

/** Guesses a number that fits the answers that it remembers. The hard one remembers all, and also picks the most telling. */
@Extension
public final class GuessBot implements Bot<Duel> {
    private static final int GUESSES_WEIGHED = 60;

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
        List<String> fitting = dice.shuffled(Guess.fitting(own.subList(own.size() - remembered, own.size())));
        String guess = level == Level.HARD && !own.isEmpty()
                ? fitting.stream()
                        .limit(GUESSES_WEIGHED)
                        .min(comparing(digits -> expectedLeft(digits, seat, fitting)))
                        .orElseThrow()
                : fitting.get(0);
        return new Move(BullsAndCows.GUESS, guess);
    }

    /** In proportion to how many secrets would still fit after this guess, on average. */
    private static long expectedLeft(String digits, Seat seat, List<String> fitting) {
        return fitting.stream()
                .collect(Collectors.groupingBy(secret -> Guess.at(secret, seat, digits), Collectors.counting()))
                .values()
                .stream()
                .mapToLong(alike -> alike * alike)
                .sum();
    }
}
