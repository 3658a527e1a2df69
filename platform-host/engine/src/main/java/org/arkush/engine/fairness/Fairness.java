package org.arkush.engine.fairness;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.engine.bots.Proportion;

/**
 * What a trial has found.
 *
 * @param wins by seat; a shared win counts for each who shares it
 * @param medianMoves of all seats together, in the games that ended
 */
public record Fairness(int games, int draws, int firstMoverWins, List<Integer> wins, int medianMoves, int unfinished) {
    /** Gives 99% intervals. Several shares are tested, so at 95% one fair game in ten would be called unfair. */
    private static final double STANDARD_ERRORS = 2.576;

    /** If the margin of error is wider than this, the verdict cannot be "fair". */
    private static final double WIDEST_MARGIN = 0.15;

    /** Players hardly notice a smaller lead than this, which for two seats is 60:40. */
    private static final double SLIGHT = 0.1;

    private static final double NEARLY_ALL = 0.8;
    private static final int SMALLEST_SAMPLE = 6;

    /** The conclusion that is drawn from the findings. */
    public enum Verdict {
        FAIR,
        NEARLY_FAIR,
        UNFAIR,
        DRAWN,
        ENDLESS,
        SOLO,
        CANNOT_TELL;

        public String keyword() {
            return Typed.keyword(name()).replace('_', '-');
        }
    }

    /** A share of the games that somebody won, and what it would be in an even game. */
    public record Bar(Text label, Proportion share, double fair) {
        private double lead() {
            return share.seen() - fair;
        }

        private boolean showsALead() {
            return fair < share.low() || fair > share.high();
        }

        private Text inWords(String key) {
            return Text.of(key + (!showsALead() ? ".level" : lead() > 0 ? ".ahead" : ".behind"), share.seen(), label);
        }
    }

    public static Fairness of(List<Trial.Result> results, List<Seat> seats) {
        List<Trial.Result> ended =
                results.stream().filter(result -> result.end().isPresent()).toList();
        return new Fairness(
                results.size(),
                count(ended, result -> seats.stream().noneMatch(result::isWonBy)),
                count(ended, result -> result.isWonBy(result.first())),
                seats.stream()
                        .map(seat -> count(ended, result -> result.isWonBy(seat)))
                        .toList(),
                ended.stream()
                        .mapToInt(Trial.Result::moves)
                        .sorted()
                        .skip(ended.size() / 2)
                        .findFirst()
                        .orElse(0),
                results.size() - ended.size());
    }

    /** Returns the first mover's share of the wins, and then each seat's. It is empty if too few games were won. */
    public List<Bar> bars() {
        if (decided() < SMALLEST_SAMPLE || wins.size() == 1) {
            return List.of();
        }
        return Stream.concat(
                        Stream.of(bar(Text.of("fairness.first-mover"), firstMoverWins)),
                        IntStream.range(0, wins.size())
                                .mapToObj(index -> bar(Text.nameOf(new Seat(index + 1)), wins.get(index))))
                .toList();
    }

    public Verdict verdict() {
        List<Bar> bars = bars();
        List<Bar> leads = bars.stream().filter(Bar::showsALead).toList();
        if (unfinished > 1 && 2 * unfinished > games) {
            return Verdict.ENDLESS;
        } else if (wins.size() == 1 && games > unfinished) {
            return Verdict.SOLO;
        } else if (draws >= SMALLEST_SAMPLE && draws >= NEARLY_ALL * games) {
            return Verdict.DRAWN;
        } else if (leads.stream().anyMatch(bar -> Math.abs(bar.lead()) >= SLIGHT)) {
            return Verdict.UNFAIR;
        } else if (bars.isEmpty() || margin() > WIDEST_MARGIN) {
            return Verdict.CANNOT_TELL;
        }
        boolean leans = bars.stream().anyMatch(bar -> Math.abs(bar.lead()) >= SLIGHT);
        return leans || !leads.isEmpty() ? Verdict.NEARLY_FAIR : Verdict.FAIR;
    }

    /** Returns the findings as sentences, with the verdict first. */
    public List<Text> inWords() {
        List<Bar> bars = bars();
        List<Text> lines = new ArrayList<>();
        lines.add(Text.of("fairness." + verdict().keyword(), (double) decided() / Math.max(1, games)));
        if (!bars.isEmpty()) {
            lines.add(bars.get(0).inWords("fairness.first"));
            lines.add(mostUneven(bars.subList(1, bars.size())).inWords("fairness.seat"));
        }
        if (games > unfinished) {
            lines.add(Text.of("fairness.length", medianMoves));
        }
        if (games > unfinished && wins.size() > 1) {
            lines.add(Text.of("fairness.draws", draws));
        }
        if (unfinished > 0) {
            lines.add(Text.of("fairness.unfinished", unfinished));
        }
        lines.add(
                bars.isEmpty()
                        ? Text.of("fairness.games", games)
                        : Text.of("fairness.margin", games, Math.round(100 * margin())));
        return lines;
    }

    private Bar bar(Text label, int won) {
        double even = wins.stream().mapToDouble(each -> each).sum() / decided() / wins.size();
        return new Bar(label, Proportion.of(won, decided(), STANDARD_ERRORS), even);
    }

    /** Among three or more, one may be surely behind while nobody is surely ahead. */
    private static Bar mostUneven(List<Bar> seats) {
        Bar best = Collections.max(seats, comparingDouble(Bar::lead));
        return best.showsALead() ? best : Collections.min(seats, comparingDouble(Bar::lead));
    }

    private double margin() {
        return bars().stream().mapToDouble(bar -> bar.share().margin()).max().orElseThrow();
    }

    private int decided() {
        return games - draws - unfinished;
    }

    private static int count(List<Trial.Result> results, Predicate<Trial.Result> holds) {
        return (int) results.stream().filter(holds).count();
    }
}
