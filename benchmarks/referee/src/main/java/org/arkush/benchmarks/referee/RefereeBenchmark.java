package org.arkush.benchmarks.referee;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.arkush.api.Bot;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Viewer;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * What a move of sea battle costs with and without house rules, over the moves of whole matches between bots. The two
 * take turns of about a millisecond, since a shared machine's speed can halve from one second to the next.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 8, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(3)
public class RefereeBenchmark {
    private static final int MATCHES = 20;
    private static final int MOVES_IN_A_ROW = 100;

    private record Turn(Referee referee, Position before, Seat seat, Move move) {
        Played play() {
            return referee.play(before, seat, move);
        }
    }

    /** JMH adds each of these up over the whole run. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Totals {
        public long movesOfEach;
        public long nanosWithNoRules;
        public long nanosWithThreeRules;

        @Setup(Level.Iteration)
        public void reset() {
            movesOfEach = 0;
            nanosWithNoRules = 0;
            nanosWithThreeRules = 0;
        }
    }

    private final List<Turn> plain = turnsWith(List.of());
    private final List<Turn> ruled = turnsWith(List.of("flagship-salvo", "mines", "splash"));
    private int next;

    /** As when a stored match is replayed. */
    @Benchmark
    public void play(Totals totals, Blackhole played) {
        timeBoth(totals, turn -> played.consume(turn.play()));
    }

    /** As in a live match, where both seats are then shown the new position. */
    @Benchmark
    public void playAndDraw(Totals totals, Blackhole shown) {
        timeBoth(totals, turn -> {
            Position after = turn.play().position();
            shown.consume(turn.referee().scene(after, Viewer.at(Seat.ONE)));
            shown.consume(turn.referee().scene(after, Viewer.at(Seat.TWO)));
        });
    }

    private void timeBoth(Totals totals, Consumer<Turn> work) {
        totals.nanosWithNoRules += time(plain, work);
        totals.nanosWithThreeRules += time(ruled, work);
        totals.movesOfEach += MOVES_IN_A_ROW;
        next += MOVES_IN_A_ROW;
    }

    private long time(List<Turn> turns, Consumer<Turn> work) {
        long start = System.nanoTime();
        for (int move = next; move < next + MOVES_IN_A_ROW; move++) {
            work.accept(turns.get(move % turns.size()));
        }
        return System.nanoTime() - start;
    }

    /** Placing the fleets is left out: it is slow with any rules, and would hide the difference. */
    private static List<Turn> turnsWith(List<String> rules) {
        List<Turn> turns = new ArrayList<>();
        for (int match = 1; match <= MATCHES; match++) {
            Referee referee = new Referee(Bundled.setup("sea-battle", rules), Seed.of(match));
            Position position = referee.start();
            while (!position.status().isOver()) {
                Seat seat = position.status().awaited().get(0);
                Turn turn =
                        new Turn(referee, position, seat, Bundled.botMove(referee, position, seat, Bot.Level.NORMAL));
                if (!turn.move().verb().equals("place")) {
                    turns.add(turn);
                }
                position = turn.play().position();
            }
        }
        return turns;
    }
}
