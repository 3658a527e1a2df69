package org.arkush.benchmarks.referee;

import org.arkush.api.Dice;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.referee.Simulation;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Random moves a second in games with no secrets, made as the search makes them: through the rulebook. */
@State(Scope.Thread)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 10, time = 1)
// On a virtual machine, the first touch of a page of memory can cost more than the moves that fill it.
// The collector is the one that `play`, `arena` and `fairness` run with.
@Fork(
        value = 2,
        jvmArgsAppend = {"-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch", "-XX:+UseSerialGC"})
public class PlayOutBenchmark {
    @Param({"four-in-a-row", "dots-and-boxes", "five-in-a-row", "five-in-a-row+misere"})
    public String game = "";

    private final Dice dice = Seed.ZERO.dice("benchmark", 0, 0);
    private Simulation world;
    private Position start;
    private Position position;

    @Setup
    public void begin() {
        Referee referee = new Referee(Bundled.setup(game), Seed.ZERO);
        world = new Simulation(referee, dice);
        start = referee.start();
        position = start;
    }

    @Benchmark
    public Position move() {
        Position from = position.status().isOver() ? start : position;
        position = world.after(from, dice.pick(world.moves(from, false))).orElseThrow();
        return position;
    }
}
