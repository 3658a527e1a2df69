package org.arkush.engine.bots;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import org.arkush.api.Dice;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.open.ListedMove;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Simulation;

/**
 * The computer in every game with no secrets: a Monte Carlo tree search that proves wins and losses where it can. It
 * plays through the rulebook, so it obeys a rule that it has never met. It is bounded by steps, so a seed repeats.
 */
final class Search {
    private static final int STEPS_FOR_A_MOVE = 16;

    /** A branch keeps its position, so this also bounds the memory. */
    private static final int STEPS_FOR_A_BRANCH = 150;

    private static final int LONGEST_PLAY_OUT = 2_000;

    /** How much luck is added to the moves' promise in a play-out. */
    private static final double PLAY_OUT_BLUR = 1.5;

    private final Simulation world;
    private final Effort effort;
    private final Dice dice;
    private final int stepsOfFormulas;
    private int stepsToLookAround;
    private int steps;

    Search(Referee referee, Effort effort, Dice dice) {
        this.world = new Simulation(referee, dice);
        this.stepsOfFormulas = world.stepsOfFormulas();
        this.effort = effort;
        this.dice = dice;
    }

    /** Nothing if the seat has no move that can be thought about. */
    Optional<Move> move(Position real, Seat seat) {
        List<ListedMove> open = world.moves(real, seat, true);
        Position imagined = world.imagine(real);
        List<Branch> choices = branches(imagined, seat, open, effort.blur());
        if (dice.fraction() >= effort.careless()) {
            choices.removeIf(choice -> !reach(choice, imagined));
            stepsToLookAround = steps;
            steps = 0;
            while (steps < effort.steps() && choices.size() > 1 && Branch.provenAmong(choices) == null) {
                explore(Branch.toTry(choices), imagined);
            }
        }
        return choices.isEmpty() ? Optional.empty() : Optional.of(world.written(real, Branch.toPlay(choices).move));
    }

    int stepsTaken() {
        return stepsToLookAround + steps;
    }

    /** Goes down the tree from this move to a new position, and returns what that is worth to each seat. */
    private ToDoubleFunction<Seat> explore(Branch branch, Position before) {
        ToDoubleFunction<Seat> worth;
        boolean isNew = branch.isUntried();
        if (branch.position == null && !reach(branch, before)) {
            // Nobody would choose a move that is refused.
            branch.proven = new Status.Over(Immutables.minus(before.playing(), branch.mover));
        }
        Position position = branch.position;
        if (branch.proven != null || position == null) {
            worth = worthOf(requireNonNull(branch.proven));
        } else if (isNew) {
            worth = estimate(position);
        } else {
            if (branch.replies == null) {
                branch.replies =
                        branches(position, position.status().awaited().get(0), world.moves(position, true), 0.01);
            }
            worth = branch.replies.isEmpty() ? worthOf(Status.draw()) : explore(Branch.toTry(branch.replies), position);
            branch.proven = Branch.provenAmong(branch.replies);
            steps += STEPS_FOR_A_MOVE + branch.replies.size();
        }
        branch.learn(worth.applyAsDouble(branch.mover));
        return worth;
    }

    /** Plays a branch's move, and says whether it was accepted. */
    private boolean reach(Branch branch, Position before) {
        steps += STEPS_FOR_A_BRANCH + stepsOfFormulas;
        branch.position = world.after(before, branch.mover, branch.move).orElse(null);
        if (branch.position != null && branch.position.status() instanceof Status.Over end) {
            branch.proven = end;
        }
        return branch.position != null;
    }

    private List<Branch> branches(Position position, Seat seat, List<ListedMove> moves, double blur) {
        double[] promise = blurred(position, moves, blur);
        double highest = Arrays.stream(promise).max().orElse(0);
        Arrays.setAll(promise, index -> StrictMath.exp(promise[index] - highest));
        double total = Arrays.stream(promise).sum();
        steps += 4 * moves.size();
        List<Branch> branches = new ArrayList<>(moves.size());
        for (int index = 0; index < promise.length; index++) {
            branches.add(new Branch(seat, moves.get(index), promise[index] / total));
        }
        return branches;
    }

    private ToDoubleFunction<Seat> estimate(Position position) {
        OptionalDouble guess = world.prospects(position);
        if (guess.isEmpty()) {
            return worthOf(playOut(position));
        }
        steps += STEPS_FOR_A_BRANCH;
        Seat mover = position.status().awaited().get(0);
        return seat -> seat.equals(mover)
                ? guess.getAsDouble()
                : (1 - guess.getAsDouble()) / (position.playing().size() - 1);
    }

    /** Plays on quickly, with the moves that look best give or take some luck. */
    private Status.Over playOut(Position from) {
        Position position = from;
        for (int played = 0; played < LONGEST_PLAY_OUT && steps < 2 * effort.steps(); played++) {
            if (position.status() instanceof Status.Over end) {
                return end;
            }
            List<ListedMove> moves = world.moves(position, false);
            if (moves.isEmpty()) {
                break;
            }
            double[] promise = blurred(position, moves, PLAY_OUT_BLUR);
            position = world.after(position, moves.get(Doubles.indexOf(promise, Doubles.max(promise))))
                    .orElse(position);
            steps += STEPS_FOR_A_MOVE + stepsOfFormulas + moves.size();
        }
        return Status.draw();
    }

    private double[] blurred(Position position, List<ListedMove> moves, double blur) {
        double[] promise = world.promise(position, moves);
        Arrays.setAll(promise, index -> promise[index] + blur * dice.fraction());
        return promise;
    }

    private static ToDoubleFunction<Seat> worthOf(Status.Over end) {
        return seat -> Branch.worthTo(seat, end);
    }
}
