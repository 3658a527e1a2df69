package org.arkush.benchmarks.referee;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Stopwatch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.arkush.api.Dice;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Viewer;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Setup;

/**
 * What a move and a resume cost at the end of a very long match, beside their cost at a tenth of its length. The moves
 * are random ones that do not end it, on the largest paper.
 */
public final class LateBenchmark {
    private static final List<String> LONG_MATCHES = List.of(
            "sea-battle+width=26+height=26",
            "paper-war",
            "pencil-wars+patience=200",
            "five-in-a-row+size=26+line=26",
            "dots-and-boxes+width=15+height=15",
            "domineering+width=12+height=12",
            "bulls-and-cows+length=6",
            "dots+width=40+height=40",
            "virus-war+width=26+height=26",
            "paper-football+width=38+height=38",
            "paper-hockey+width=20+height=20",
            "order-and-chaos",
            "sos+size=15",
            "fox-hunt+foxes=20",
            "paper-racing+players=4+penalty=0",
            "connect-the-numbers+count=20",
            "word-field+size=7",
            "hangman+mistakes=20",
            "words-from-a-word+players=6");

    private static final int MOST_MOVES = 2_000;
    private static final int TRIES = 50;
    private static final int MOVES_TIMED = 10;
    private static final Duration TIMING = Duration.ofSeconds(2);

    private final Referee referee;
    private final List<Played> moves = new ArrayList<>();

    private LateBenchmark(Setup setup) {
        this.referee = new Referee(setup, Seed.of(1));
        Dice dice = referee.seed().dice("late", 0, 0);
        for (Optional<Played> next = goingOn(referee.start(), dice);
                next.isPresent() && moves.size() < MOST_MOVES;
                next = goingOn(next.get().position(), dice)) {
            moves.add(next.get());
        }
    }

    /** Takes games as {@link Bundled#setup} does, or none for all. */
    public static void main(String[] arguments) {
        for (String game : arguments.length == 0 ? LONG_MATCHES : List.of(arguments)) {
            LateBenchmark match = new LateBenchmark(Bundled.setup(game));
            int late = match.moves.size();
            int early = Math.max(1, late / 10);
            double[] move = quickest(() -> match.playUpTo(early), () -> match.playUpTo(late));
            double[] resume = quickest(() -> match.resumeAt(early), () -> match.resumeAt(late));
            double moveEarly = move[0] / Math.min(early, MOVES_TIMED);
            double moveLate = move[1] / Math.min(late, MOVES_TIMED);
            System.out.printf(
                    Locale.ROOT,
                    "%s, after %d and %d moves: a move %.3f and %.3f ms (%.1f×), a resume %.2f and %.2f ms (%.1f×)%n",
                    game,
                    early,
                    late,
                    moveEarly,
                    moveLate,
                    moveLate / moveEarly,
                    resume[0],
                    resume[1],
                    resume[1] / resume[0]);
        }
    }

    private Optional<Played> goingOn(Position position, Dice dice) {
        Seat seat = dice.pick(position.status().awaited());
        List<Prompt> prompts = referee.scene(position, Viewer.at(seat)).prompts();
        for (int tries = 0; tries < TRIES; tries++) {
            // Passing and the like come last, and would soon end the match.
            Prompt prompt = tries == 0 && referee.setup().game().isOpen() ? prompts.get(0) : dice.pick(prompts);
            try {
                Played played = referee.play(position, seat, referee.suggest(prompt, dice));
                if (!played.position().status().isOver()) {
                    return Optional.of(played);
                }
            } catch (Refusal illegal) {
                // A suggestion need not be legal.
            }
        }
        return Optional.empty();
    }

    /** The last few moves up to this one, each with every seat's scene. */
    private Object playUpTo(int count) {
        int first = Math.max(0, count - MOVES_TIMED);
        Position position = first == 0 ? referee.start() : moves.get(first - 1).position();
        List<Scene> scenes = new ArrayList<>();
        for (Played move : moves.subList(first, count)) {
            position = referee.play(position, move.seat(), move.move()).position();
            for (Seat seat : referee.setup().seats()) {
                scenes.add(referee.scene(position, Viewer.at(seat)));
            }
        }
        return scenes;
    }

    private Object resumeAt(int count) {
        Position position = referee.start();
        for (Played move : moves.subList(0, count)) {
            position = referee.play(position, move.seat(), move.move()).position();
        }
        return referee.scene(position, Viewer.at(Seat.ONE));
    }

    /** Each one's least time in milliseconds. They take turns, so that the machine's drift falls on both alike. */
    private static double[] quickest(Supplier<?>... works) {
        double[] least = new double[works.length];
        Arrays.fill(least, Double.MAX_VALUE);
        Stopwatch all = Stopwatch.createStarted();
        while (all.elapsed().compareTo(TIMING) < 0) {
            for (int index = 0; index < works.length; index++) {
                long began = System.nanoTime();
                requireNonNull(works[index].get());
                least[index] = Math.min(least[index], (System.nanoTime() - began) / 1e6);
            }
        }
        return least;
    }
}
