package org.arkush.benchmarks.referee;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.apache.commons.math3.stat.descriptive.SynchronizedDescriptiveStatistics;
import org.arkush.api.Bot;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.engine.bots.BotTurn;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.plugins.PluginLoading;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.setup.Setup;

/** Plays today's {@code hard} against that of an earlier release's jars, which follow the match on a referee of their own. */
public final class ReleaseBenchmark {
    private ReleaseBenchmark() {}

    /** Takes the folder with those jars, a game and the number of games. */
    public static void main(String[] arguments) {
        Catalogue released =
                PluginLoading.load(Folders.list(Path.of(arguments[0]), ".jar")).catalogue();
        DescriptiveStatistics millis = new SynchronizedDescriptiveStatistics();
        List<Integer> results = IntStream.rangeClosed(1, Integer.parseInt(arguments[2]))
                .parallel()
                .mapToObj(number -> play(arguments[1], released, number, millis))
                .toList();
        System.out.printf(
                Locale.ROOT,
                "%s against the release: %d won, %d lost, %d drawn; a move takes %.0f ms, and at most %.0f%n",
                arguments[1],
                Collections.frequency(results, 1),
                Collections.frequency(results, -1),
                Collections.frequency(results, 0),
                millis.getMean(),
                millis.getMax());
    }

    private static int play(String game, Catalogue released, int number, DescriptiveStatistics millis) {
        Proposal proposal = Proposal.of(game).with(List.of(), Map.of(Setting.FIRST, Integer.toString(1 + number % 2)));
        Referee today = new Referee(Setup.of(proposal, Bundled.catalogue()), Seed.of(number));
        Referee then = new Referee(Setup.of(proposal, released), Seed.of(number));
        Position position = today.start();
        Position asThen = then.start();
        while (!position.status().isOver()) {
            Seat seat = position.status().awaited().get(0);
            long began = System.nanoTime();
            Move move;
            if (seat.equals(Seat.ONE)) {
                move = Bundled.botMove(today, position, seat, Bot.Level.HARD);
                millis.addValue((System.nanoTime() - began) / 1e6);
            } else {
                move = new BotTurn(then, asThen, seat).ask(then.setup().botFor(Bot.Level.HARD), Bot.Level.HARD);
            }
            position = today.play(position, seat, move).position();
            asThen = then.play(asThen, seat, move).position();
        }
        List<Seat> winners = ((Status.Over) position.status()).winners();
        return winners.isEmpty() ? 0 : winners.contains(Seat.ONE) ? 1 : -1;
    }
}
