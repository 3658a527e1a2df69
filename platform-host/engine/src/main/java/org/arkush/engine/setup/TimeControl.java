package org.arkush.engine.setup;

import com.google.common.collect.Comparators;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.Typed;

/**
 * How much time a seat has.
 *
 * @param allowance for the whole match, or for each turn
 * @param increment what each turn adds to the time for the match
 */
public record TimeControl(Duration allowance, Duration increment, boolean perTurn) {
    private static final Pattern FOR_THE_MATCH = Pattern.compile("([0-9]{1,3}(?:[.,][0-9]{1,2})?) ?\\+ ?([0-9]{1,3})");
    private static final Pattern FOR_A_TURN = Pattern.compile("([0-9]{1,7}) ?([smhd])");
    private static final Duration LONGEST_TURN = Duration.ofDays(30);
    private static final Duration WARNING = Duration.ofSeconds(10);

    /** Largest first. */
    private enum Unit {
        D(Duration.ofDays(1)),
        H(Duration.ofHours(1)),
        M(Duration.ofMinutes(1)),
        S(Duration.ofSeconds(1));

        private final Duration length;

        Unit(Duration length) {
            this.length = length;
        }
    }

    /** Reads {@code 5+3} or {@code 30s}, or throws a refusal that shows both forms. */
    static TimeControl parse(String text) {
        Matcher match = FOR_THE_MATCH.matcher(tidy(text));
        Matcher turn = FOR_A_TURN.matcher(tidy(text));
        if (match.matches()) {
            Duration increment = Duration.ofSeconds(Long.parseLong(match.group(2)));
            Duration start = Duration.ofSeconds(Math.round(Double.parseDouble(match.group(1)) * 60));
            if (!start.plus(increment).isZero()) {
                // With no minutes, as in 0+10, the first turn still needs its seconds.
                return new TimeControl(start.isZero() ? increment : start, increment, false);
            }
        } else if (turn.matches()) {
            Unit unit = Unit.valueOf(turn.group(2).toUpperCase(Locale.ROOT));
            Duration allowance = unit.length.multipliedBy(Long.parseLong(turn.group(1)));
            if (!allowance.isZero() && allowance.compareTo(LONGEST_TURN) <= 0) {
                return new TimeControl(allowance, Duration.ZERO, true);
            }
        }
        throw new Refusal("value.clock", Typed.tidy(text), LONGEST_TURN.toDays());
    }

    /** Returns the text in its proper form, if it can be read. */
    static String normalise(String text) {
        parse(text);
        return tidy(text).replace(" ", "");
    }

    /** The time that a seat has for its next turn, when it has ended one with so much left. */
    public Duration afterTurn(Duration left) {
        return perTurn ? allowance : left.plus(increment);
    }

    /** Below this a player is warned: a tenth of the allowance, but ten seconds if that is no more than half. */
    public Duration shortTime() {
        return Comparators.max(allowance.dividedBy(10), Comparators.min(WARNING, allowance.dividedBy(2)));
    }

    Text inWords() {
        if (perTurn) {
            return Text.of("clock.for-a-turn", inWords(allowance));
        }
        return increment.isZero()
                ? Text.of("clock.for-the-match", inWords(allowance))
                : Text.of("clock.with-increment", inWords(allowance), inWords(increment));
    }

    /** In the largest unit that divides it. */
    private static Text inWords(Duration time) {
        Unit unit = Stream.of(Unit.values())
                .filter(each -> time.toSeconds() % each.length.toSeconds() == 0)
                .findFirst()
                .orElseThrow();
        return Text.of("clock.unit." + unit.name().toLowerCase(Locale.ROOT), (int) time.dividedBy(unit.length));
    }

    private static String tidy(String text) {
        return Typed.keyword(text).replace(',', '.');
    }
}
