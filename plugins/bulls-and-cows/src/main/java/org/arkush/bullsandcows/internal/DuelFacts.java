package org.arkush.bullsandcows.internal;

import java.util.List;
import java.util.function.ToIntFunction;
import org.arkush.api.rules.Fact;
import org.arkush.api.rules.Facts;
import org.arkush.api.rules.Term;
import org.arkush.api.secret.SecretMatch;
import org.arkush.bullsandcows.BullsAndCows;
import org.arkush.bullsandcows.Duel;
import org.arkush.bullsandcows.Guess;

/** The facts about a match that formulas can use. */
final class DuelFacts {
    private DuelFacts() {}

    static void publish(Facts<SecretMatch<String, Guess>, SecretMatch<String, Guess>> facts) {
        facts.ofEachSide(Fact.number("guesses", seen -> guessesIn(seen).size()));
        facts.ofEachSide(Fact.number("bulls", seen -> ofLastGuess(seen, Guess::bulls)));
        facts.ofEachSide(Fact.number("cows", seen -> ofLastGuess(seen, Guess::cows)));
        numberTopic(BullsAndCows.MAY_KEEP, facts)
                .inSecret()
                .example("no-leading-zero", "standard && digits[0] != 0")
                .example("small-digits", "standard && max(digits) <= 6");
        numberTopic(BullsAndCows.MAY_GUESS, facts).example("any-guess", "true");
        facts.about(BullsAndCows.MOST_GUESSES).example("six-and-eight", "seat == 1 ? 6 : 8");
        facts.about(BullsAndCows.EARNS_ANOTHER)
                .whose(Guess::by)
                .example("two-bulls", "bulls >= 2")
                .example("blank", "bulls + cows == 0");
        facts.about(BullsAndCows.OUTCOME).at(duel -> duel).example("three-bulls", "standard || bulls >= 3");
    }

    private static Facts.Topic<String, ?> numberTopic(Term<String, Boolean> question, Facts<?, ?> facts) {
        return facts.about(question)
                .knowing(Fact.numbers(
                        "digits",
                        digits -> digits.chars().mapToObj(digit -> digit - '0').toList()))
                .knowing(Fact.number("number", Integer::valueOf));
    }

    private static int ofLastGuess(Facts.Seen<SecretMatch<String, Guess>> seen, ToIntFunction<Guess> count) {
        List<Guess> guesses = guessesIn(seen);
        return guesses.isEmpty() ? 0 : count.applyAsInt(guesses.get(guesses.size() - 1));
    }

    private static List<Guess> guessesIn(Facts.Seen<SecretMatch<String, Guess>> seen) {
        return ((Duel) seen.view()).guessesOf(seen.seat());
    }
}
