package org.arkush.benchmarks.referee;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.LongStream;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.arkush.api.Bot;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.engine.bots.BotTurn;
import org.arkush.engine.bots.Proportion;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Setup;

/** Measures how well the bots play. Games are seeded 1, 2 and so on, so all but the times come out alike anywhere. */
public final class BotBenchmark {
    private static final double NANOS_IN_A_MILLI = 1e6;

    private BotBenchmark() {}

    /** Takes {@code shots}, {@code hiding} or {@code gentle}, and then the number of games. */
    public static void main(String[] arguments) {
        int games = Integer.parseInt(arguments[1]);
        switch (arguments[0]) {
            case "shots" -> {
                hunt("sea-battle", List.of(), Bot.Level.HARD, Optional.empty(), games);
                hunt("sea-battle-american", List.of(), Bot.Level.HARD, Optional.empty(), games);
                hunt("sea-battle", List.of("splash"), Bot.Level.HARD, Optional.empty(), games);
                hunt("sea-battle", List.of(), Bot.Level.NORMAL, Optional.empty(), games);
            }
            case "hiding" -> {
                hunt("sea-battle", List.of(), Bot.Level.NORMAL, Optional.of(Bot.Level.HARD), games);
                hunt("sea-battle", List.of(), Bot.Level.HARD, Optional.of(Bot.Level.HARD), games);
            }
            case "gentle" ->
                List.of("sea-battle-mini", "sea-battle", "paper-war", "pencil-wars")
                        .forEach(game -> gentleAgainstRandom(game, games));
            default -> throw new IllegalArgumentException("Measure shots, hiding or gentle, not " + arguments[0]);
        }
    }

    private static void hunt(String game, List<String> rules, Bot.Level hunter, Optional<Bot.Level> hider, int games) {
        Hunt hunt = new Hunt(Bundled.setup(game, rules), hunter, hider);
        SummaryStatistics shots = new SummaryStatistics();
        DescriptiveStatistics millis = new DescriptiveStatistics();
        LongStream.rangeClosed(1, games)
                .forEach(number -> shots.addValue(
                        hunt.shots(Seed.of(number), nanos -> millis.addValue(nanos / NANOS_IN_A_MILLI))));
        System.out.printf(
                Locale.ROOT,
                "%s %s: %s sinks %d fleets laid by %s in %.2f ± %.2f shots; a move takes %.2f ms, p99 %.2f ms%n",
                game,
                rules,
                hunter,
                games,
                hider.map(Bot.Level::name).orElse("lot"),
                shots.getMean(),
                shots.getStandardDeviation() / Math.sqrt(games),
                millis.getMean(),
                millis.getPercentile(99));
    }

    private static void gentleAgainstRandom(String game, int games) {
        Setup setup = Bundled.setup(game, List.of());
        List<Status> outcomes = LongStream.rangeClosed(1, games)
                .mapToObj(number -> playGentleAgainstRandom(new Referee(setup, Seed.of(number))))
                .toList();
        Proportion share = Proportion.of(Collections.frequency(outcomes, Status.wonBy(Seat.TWO)), games);
        System.out.printf(
                Locale.ROOT,
                "%s: GENTLE loses %.1f%% of %d games to random moves (95%%: %.1f%% to %.1f%%), with %d draws%n",
                game,
                100 * share.seen(),
                games,
                100 * share.low(),
                100 * share.high(),
                Collections.frequency(outcomes, Status.draw()));
    }

    private static Status playGentleAgainstRandom(Referee referee) {
        Position position = referee.start();
        while (!position.status().isOver()) {
            Seat seat = position.status().awaited().get(0);
            Move move = seat.equals(Seat.ONE)
                    ? Bundled.botMove(referee, position, seat, Bot.Level.GENTLE)
                    : new BotTurn(referee, position, seat).atRandom().move();
            position = referee.play(position, seat, move).position();
        }
        return position.status();
    }
}
