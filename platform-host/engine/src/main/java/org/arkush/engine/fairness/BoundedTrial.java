package org.arkush.engine.fairness;

import java.util.ArrayList;
import java.util.List;
import org.arkush.api.Game;
import org.arkush.api.Immutables;

/** A trial that plays as many games as fit its steps, a move at a time, so that other work can come between. */
public final class BoundedTrial {
    /** This is about ten seconds of work. */
    private static final long STEPS = 100_000_000;

    private static final int MOST_GAMES = 2_000;

    private final Trial trial;
    private final long mostSteps;
    private final List<Trial.Result> results = new ArrayList<>();
    private Trial.Game game;
    private long steps;

    public BoundedTrial(Trial trial) {
        this(trial, STEPS);
    }

    BoundedTrial(Trial trial, long mostSteps) {
        this.mostSteps = mostSteps;
        this.trial = trial;
        this.game = trial.new Game(0);
    }

    /** Goes from 0 to 1, which means that the trial is done. */
    public double progress() {
        return Math.min(1, Math.max((double) steps / mostSteps, (double) results.size() / MOST_GAMES));
    }

    /** Makes one move. */
    public void advance() {
        if (!game.isDone()) {
            steps += game.move();
        }
        if (game.isDone()) {
            results.add(game.result());
            game = trial.new Game(results.size());
        }
    }

    /**
     * Counts only whole rounds of games, so that each seat has moved first equally often. If no round is complete, it
     * counts every game that was begun, including the unfinished one.
     */
    public Fairness findings() {
        int inWholeRounds = results.size() - results.size() % trial.seats().size();
        return Fairness.of(
                inWholeRounds > 0 ? results.subList(0, inWholeRounds) : Immutables.plus(results, game.result()),
                trial.seats());
    }
}
