package org.arkush.benchmarks.referee;

import static java.util.Objects.requireNonNull;

import com.google.common.math.Quantiles;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Bot;
import org.arkush.api.Seat;
import org.arkush.engine.bots.BotTurn;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.plugins.PluginLoading;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.variants.Library;

/**
 * What metering costs the search. A game is loaded twice, as bundled and as contained, and the two take turns at the
 * same searches, so that a drift in the machine's speed falls on both.
 */
public final class ContainmentBenchmark {
    private static final int WARM_UP_ROUNDS = 4;
    private static final int ROUNDS = 11;
    private static final int MOVES = 1;

    private ContainmentBenchmark() {}

    /** Takes a game or a variant with no secrets. */
    public static void main(String[] arguments) throws IOException {
        Catalogue contained = containedCopies();
        List<Double> ratios = new ArrayList<>();
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            long plain = nanosToSearch(arguments[0], Bundled.catalogue());
            long metered = nanosToSearch(arguments[0], contained);
            if (round >= 0) {
                ratios.add(100.0 * metered / plain - 100);
            }
        }
        Quantiles.Scale quartiles = Quantiles.quartiles();
        System.out.printf(
                "%s: %+.0f%% (the middle half of %d rounds: %+.0f%% to %+.0f%%)%n",
                arguments[0],
                quartiles.index(2).compute(ratios),
                ROUNDS,
                quartiles.index(1).compute(ratios),
                quartiles.index(3).compute(ratios));
    }

    private static long nanosToSearch(String game, Catalogue catalogue) {
        Referee referee = new Referee(Setup.of(new Library(catalogue, List.of()).proposal(game), catalogue), Seed.ZERO);
        Position position = referee.start();
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        for (int move = 0; move < MOVES; move++) {
            Seat seat = position.status().awaited().get(0);
            BotTurn turn = new BotTurn(referee, position, seat);
            position = referee.play(position, seat, turn.ask(Optional.empty(), Bot.Level.HARD))
                    .position();
        }
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
    }

    /** A jar counts as bundled only in the package's own folder. */
    private static Catalogue containedCopies() throws IOException {
        Path folder = Files.createTempDirectory("contained");
        folder.toFile().deleteOnExit();
        for (Path jar : Folders.list(Path.of(requireNonNull(System.getProperty("plugins"))), ".jar")) {
            Files.copy(jar, folder.resolve(jar.getFileName())).toFile().deleteOnExit();
        }
        return PluginLoading.load(Folders.list(folder, ".jar")).catalogue();
    }
}
