package org.arkush.engine.fairness;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.engine.bots.Share;

/**
 * What a trial has found.
 *
 * @param wins by seat; a shared win counts for each who shares it
 * @param medianMoves of all seats together, in the games that ended
 */
public record Fairness(int games, int draws, int firstMoverWins, List<Integer> wins, int medianMoves, int unfinished) {
    /** With a wider margin than this, finding no lead tells too little. */
    private static final double WIDEST_MARGIN = 0.12;

    /** A lead that is sure but smaller than this is hardly felt. */
    private static final double SLIGHT = 0.05;

    private static final int FEWEST_DECIDED = 6;

    /** A share of the games that somebody won, for a chart. */
    public record Bar(Text label, Share share, double fair) {}

    public static Fairness of(List<Trial.Result> results, List<Seat> seats) {
        List<Trial.Result> ended =
                results.stream().filter(result -> result.end().isPresent()).toList();
        ToIntFunction<BiPredicate<Trial.Result, List<Seat>>> count = holds -> (int) ended.stream()
                .filter(result -> holds.test(result, result.end().orElseThrow().winners()))
                .count();
        return new Fairness(
                results.size(),
                count.applyAsInt((result, winners) -> winners.isEmpty()),
                count.applyAsInt((result, winners) -> winners.contains(result.first())),
                seats.stream()
                        .map(seat -> count.applyAsInt((result, winners) -> winners.contains(seat)))
                        .toList(),
                ended.stream()
                        .mapToInt(Trial.Result::moves)
                        .sorted()
                        .skip(ended.size() / 2)
                        .findFirst()
                        .orElse(0),
                results.size() - ended.size());
    }

    /** The first mover's, and then each seat's. None if too few games were won. */
    public List<Bar> bars() {
        if (decided() < FEWEST_DECIDED || wins.size() == 1) {
            return List.of();
        }
        double fair = (double) wins.stream().mapToInt(won -> won).sum() / decided() / wins.size();
        return Stream.concat(
                        Stream.of(new Bar(Text.of("fairness.first-mover"), Share.of(firstMoverWins, decided()), fair)),
                        IntStream.range(0, wins.size())
                                .mapToObj(index -> new Bar(
                                        Text.nameOf(new Seat(index + 1)), Share.of(wins.get(index), decided()), fair)))
                .toList();
    }

    /** The verdict comes first. */
    public List<Text> inWords() {
        List<Bar> bars = bars();
        List<Text> lines = new ArrayList<>();
        if (games == 0) {
            return List.of(Text.of("fairness.cannot-tell"), Text.of("fairness.too-long"));
        } else if (bars.isEmpty()) {
            lines.add(Text.of(
                    2 * unfinished > games
                            ? "fairness.endless"
                            : draws >= FEWEST_DECIDED ? "fairness.drawn" : "fairness.cannot-tell"));
        } else {
            Bar first = bars.get(0);
            Bar best = Collections.max(
                    bars.subList(1, bars.size()), comparing(bar -> bar.share().seen()));
            lines.add(Text.of("fairness." + verdict(List.of(first, best))));
            lines.add(Text.of("fairness.first." + standing(first), first.share().seen()));
            lines.add(Text.of("fairness.seat." + standing(best), best.share().seen(), best.label()));
        }
        if (games > unfinished) {
            lines.add(Text.of("fairness.length", medianMoves, draws));
        }
        if (unfinished > 0) {
            lines.add(Text.of("fairness.unfinished", unfinished, Trial.MOST_MOVES));
        }
        lines.add(
                bars.isEmpty()
                        ? Text.of("fairness.games", games)
                        : Text.of("fairness.margin", games, Math.round(100 * margin(bars))));
        return lines;
    }

    private String verdict(List<Bar> telling) {
        List<Bar> sure =
                telling.stream().filter(bar -> !standing(bar).equals("level")).toList();
        if (sure.isEmpty()) {
            return margin(telling) > WIDEST_MARGIN ? "cannot-tell" : "fair";
        }
        return sure.stream().allMatch(bar -> Math.abs(bar.share().seen() - bar.fair()) < SLIGHT)
                ? "nearly-fair"
                : "unfair";
    }

    private static String standing(Bar bar) {
        return bar.share().low() > bar.fair() ? "ahead" : bar.share().high() < bar.fair() ? "behind" : "level";
    }

    private static double margin(List<Bar> bars) {
        return bars.stream()
                .mapToDouble(bar -> (bar.share().high() - bar.share().low()) / 2)
                .max()
                .orElseThrow();
    }

    private int decided() {
        return games - draws - unfinished;
    }
}
