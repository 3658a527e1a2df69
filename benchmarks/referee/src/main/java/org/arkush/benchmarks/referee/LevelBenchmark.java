package org.arkush.benchmarks.referee;

import com.google.common.base.Splitter;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.apache.commons.math3.stat.descriptive.SynchronizedDescriptiveStatistics;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.engine.bots.BotTurn;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.referee.Simulation;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.setup.Setup;

/** Plays one level against another, with the seats and the first move taken in turn. Games are seeded 1, 2 and so on. */
public final class LevelBenchmark {
    private static final String RANDOM = "random";

    private final Setup setup;
    private final String one;
    private final String other;
    private final DescriptiveStatistics millis = new SynchronizedDescriptiveStatistics();

    private LevelBenchmark(Setup setup, String one, String other) {
        this.setup = setup;
        this.one = one;
        this.other = other;
    }

    /** Takes lines such as {@code dots+misere,hard,easy,20}. A level may also be {@code random}. */
    public static void main(String[] arguments) {
        for (String line : arguments) {
            List<String> parts = Splitter.on(',').splitToList(line);
            LevelBenchmark series = new LevelBenchmark(Bundled.setup(parts.get(0)), parts.get(1), parts.get(2));
            List<Integer> results = IntStream.rangeClosed(1, Integer.parseInt(parts.get(3)))
                    .parallel()
                    .mapToObj(series::play)
                    .toList();
            System.out.printf(
                    Locale.ROOT,
                    "%s: %d won, %d lost, %d drawn; the first's move takes %.0f ms, and at most %.0f%n",
                    line,
                    Collections.frequency(results, 1),
                    Collections.frequency(results, -1),
                    Collections.frequency(results, 0),
                    series.millis.getMean(),
                    series.millis.getMax());
        }
    }

    /** 1 if the first level wins, -1 if it loses, and else 0. */
    private int play(int number) {
        Seat own = new Seat(1 + number % 2);
        Proposal proposal = setup.agreed().with(List.of(), Map.of(Setting.FIRST, Integer.toString(1 + number / 2 % 2)));
        Referee referee = new Referee(Setup.of(proposal, Bundled.catalogue()), Seed.of(number));
        Position position = referee.start();
        while (!position.status().isOver()) {
            Seat seat = position.status().awaited().get(0);
            long began = System.nanoTime();
            Move move = moveOf(seat.equals(own) ? one : other, referee, position, seat);
            if (seat.equals(own)) {
                millis.addValue((System.nanoTime() - began) / 1e6);
            }
            position = referee.play(position, seat, move).position();
        }
        List<Seat> winners = ((Status.Over) position.status()).winners();
        return winners.size() != 1 ? 0 : winners.contains(own) ? 1 : -1;
    }

    private static Move moveOf(String level, Referee referee, Position position, Seat seat) {
        if (!level.equals(RANDOM)) {
            return Bundled.botMove(referee, position, seat, Bot.Level.valueOf(level.toUpperCase(Locale.ROOT)));
        } else if (!referee.setup().game().isOpen()) {
            return new BotTurn(referee, position, seat).atRandom().move();
        }
        // By the prompts alone, it would pass as often as it plays.
        Dice dice = referee.seed().dice(RANDOM, seat.number(), position.movesMadeBy(seat));
        Simulation world = new Simulation(referee, dice);
        return world.written(position, dice.pick(world.moves(position, false)));
    }
}
