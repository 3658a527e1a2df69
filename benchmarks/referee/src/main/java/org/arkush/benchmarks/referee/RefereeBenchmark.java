package org.arkush.benchmarks.referee;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.arkush.api.Bot;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Viewer;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** What a move of sea battle costs with and without house rules, over the moves of whole matches between bots. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 6, time = 1)
@Measurement(iterations = 8, time = 1)
@Fork(4)
public class RefereeBenchmark {
    private static final String NONE = "none";
    private static final int MATCHES = 20;

    private record Turn(Referee referee, Position before, Seat seat, Move move) {
        Played play() {
            return referee.play(before, seat, move);
        }
    }

    @Param({NONE, "flagship-salvo+mines+splash"})
    public String rules = NONE;

    private final List<Turn> turns = new ArrayList<>();
    private int next;

    /** Placing the fleets is left out: it is slow with any rules, and would hide the difference. */
    @Setup
    public void recordMatches() {
        List<String> ids = rules.equals(NONE) ? List.of() : Splitter.on('+').splitToList(rules);
        for (int match = 1; match <= MATCHES; match++) {
            Referee referee = new Referee(Bundled.setup("sea-battle", ids), Seed.of(match));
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
    }

    /** As when a stored match is replayed. */
    @Benchmark
    public Played play() {
        return nextTurn().play();
    }

    /** As in a live match, where both seats are then shown the new position. */
    @Benchmark
    public void playAndDraw(Blackhole shown) {
        Turn turn = nextTurn();
        Position after = turn.play().position();
        shown.consume(turn.referee().scene(after, Viewer.at(Seat.ONE)));
        shown.consume(turn.referee().scene(after, Viewer.at(Seat.TWO)));
    }

    private Turn nextTurn() {
        next = (next + 1) % turns.size();
        return turns.get(next);
    }
}
