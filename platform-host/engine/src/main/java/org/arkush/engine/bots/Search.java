package org.arkush.engine.bots;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Doubles;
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
import org.arkush.engine.work.Cancellation;

/**
 * The computer in every game with no secrets: a Monte Carlo tree search that proves wins and losses where it can. It
 * plays through the rulebook, so it obeys a rule that it has never met. It is bounded by steps, so a seed repeats.
 */
final class Search {
    private static final int STEPS_FOR_A_MOVE = 20;

    /** A fork keeps its position, so this also bounds the memory. */
    private static final int STEPS_FOR_A_FORK = 150;

    private static final int LONGEST_PLAY_OUT = 2_000;

    /** How much luck is added to the moves' promise in a play-out. */
    private static final double PLAY_OUT_BLUR = 1.5;

    private static final double CARELESS_BLUR = 5;
    /** A level that is careless this often forgets at those moves that a house rule has changed who wins. */
    private static final double FORGETFUL = 0.5;

    private static final double LEAST_SPREAD = 0.02;

    /** The chance under which the gentle level starts to try, and the share of its wins that it lets go by. */
    private static final double BEHIND = 0.45;

    private static final double WINS_OVERLOOKED = 0.75;

    private final Simulation world;
    private final Position real;
    private final Position imagined;
    private final Seat seat;
    private final Effort effort;
    private final Dice dice;
    private final int stepsOfAMove;
    private final int area;
    private final boolean judged;
    private int steps;
    private int limit;

    /** The least and the most that a position has seemed worth to the seat. */
    private double lowest = 1;

    private double highest = 0;

    Search(Referee referee, Position real, Seat seat, Effort effort, Dice dice) {
        this.world = new Simulation(referee, dice);
        this.real = real;
        this.imagined = world.imagine(real);
        this.seat = seat;
        this.effort = effort;
        this.dice = dice;
        this.area = world.area(real);
        this.stepsOfAMove = STEPS_FOR_A_MOVE + area / 16 + world.stepsOfFormulas();
        this.judged = world.prospects(imagined).isPresent();
    }

    /** Nothing if the seat has no move that can be thought about. */
    Optional<Move> move() {
        List<ListedMove> open = world.moves(real, seat, true);
        if (open.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(world.written(real, effort.steps() == 0 ? gentlest(open) : strongest(open)));
    }

    int stepsTaken() {
        return steps;
    }

    /** It tries only while it is behind, and seldom takes a win. */
    private ListedMove gentlest(List<ListedMove> open) {
        boolean tries = world.prospects(imagined).orElse(0.5) < BEHIND;
        ListedMove move = tries ? mostPromising(imagined, open, effort.blur()) : dice.pick(open);
        boolean wins = world.after(imagined, seat, move)
                .filter(next -> next.status() instanceof Status.Over end
                        && end.winners().contains(seat))
                .isPresent();
        return wins && open.size() > 1 && dice.fraction() < WINS_OVERLOOKED
                ? dice.pick(Immutables.minus(open, move))
                : move;
    }

    private ListedMove strongest(List<ListedMove> open) {
        List<ListedMove> moves = effort.expert() ? world.narrowed(imagined, open) : open;
        boolean careless = dice.fraction() < effort.careless();
        if (careless && world.hasAnotherGoal() && effort.careless() >= FORGETFUL) {
            return dice.pick(moves);
        }
        double blur = careless ? Math.max(CARELESS_BLUR, effort.blur()) : effort.blur();
        Fork root = new Fork(imagined, seat, moves, blurred(imagined, moves, blur));
        // However many there are, each is looked at once, so that no win in one is missed.
        while (root.hasUntried()) {
            Branch branch = root.tryNext();
            if (reach(branch, root).isEmpty()) {
                root.noteProofOf(branch);
            }
        }
        limit = steps + (careless ? 0 : effort.steps());
        while (steps < limit && moves.size() > 1 && root.solution() == null) {
            Cancellation.check();
            explore(root);
        }
        return root.choice();
    }

    /** Goes down the tree from here to a new position, and returns what that is worth to each seat. */
    private ToDoubleFunction<Seat> explore(Fork fork) {
        steps += STEPS_FOR_A_MOVE + fork.tried.size();
        Branch branch = fork.toExplore(Math.max(LEAST_SPREAD, highest - lowest));
        ToDoubleFunction<Seat> worth = worthOf(branch, fork);
        branch.learn(worth.applyAsDouble(branch.mover));
        if (branch.proven != null) {
            fork.noteProofOf(branch);
        }
        Branch fallback = fork.betterThan(branch);
        return fallback == null ? worth : worthOf(requireNonNull(fallback.proven));
    }

    private ToDoubleFunction<Seat> worthOf(Branch branch, Fork fork) {
        if (branch.replies == null) {
            Optional<Position> reached = reach(branch, fork);
            if (reached.isEmpty()) {
                return worthOf(requireNonNull(branch.proven));
            }
            Position position = reached.get();
            List<ListedMove> moves = branch.visits == 0 ? List.of() : world.moves(position, true);
            if (moves.isEmpty()) {
                return noted(estimate(position));
            }
            steps += STEPS_FOR_A_FORK + moves.size();
            branch.replies =
                    new Fork(position, position.status().awaited().get(0), moves, blurred(position, moves, 0.01));
        }
        ToDoubleFunction<Seat> worth = explore(branch.replies);
        Branch solution = branch.replies.solution();
        if (solution != null) {
            branch.proven = solution.proven;
            branch.distance = solution.distance + 1;
            branch.replies = null;
        }
        return worth;
    }

    /** The position after a branch's move; or nothing if the match does not go on from there, which proves it. */
    private Optional<Position> reach(Branch branch, Fork fork) {
        steps += stepsOfAMove;
        Optional<Position> reached = world.after(fork.position, branch.mover, branch.move);
        if (reached.isEmpty()) {
            // Nobody would choose a move that is refused.
            branch.proven = new Status.Over(Immutables.minus(fork.position.playing(), branch.mover));
            branch.distance = -1;
        } else if (reached.get().status() instanceof Status.Over end) {
            branch.proven = end;
        }
        return reached.filter(position -> branch.proven == null);
    }

    /** Plays on quickly, with the moves that look best give or take some luck: to the end, or until the game can judge. */
    private ToDoubleFunction<Seat> estimate(Position from) {
        Position position = from;
        for (int played = 0; played < LONGEST_PLAY_OUT && steps < limit + effort.steps(); played++) {
            if (position.status() instanceof Status.Over end) {
                return worthOf(end);
            }
            OptionalDouble guess =
                    judged && !world.isMidTurn(position) ? world.prospects(position) : OptionalDouble.empty();
            if (guess.isPresent()) {
                steps += 2 * area;
                return worthOf(guess.getAsDouble(), position);
            }
            List<ListedMove> moves = world.moves(position, false);
            if (moves.isEmpty()) {
                break;
            }
            position = world.after(position, mostPromising(position, moves, PLAY_OUT_BLUR))
                    .orElse(position);
            steps += stepsOfAMove;
        }
        return worthOf(Status.draw());
    }

    private ToDoubleFunction<Seat> noted(ToDoubleFunction<Seat> worth) {
        lowest = Math.min(lowest, worth.applyAsDouble(seat));
        highest = Math.max(highest, worth.applyAsDouble(seat));
        return worth;
    }

    private ListedMove mostPromising(Position position, List<ListedMove> moves, double blur) {
        double[] promise = blurred(position, moves, blur);
        return moves.get(Doubles.indexOf(promise, Doubles.max(promise)));
    }

    private double[] blurred(Position position, List<ListedMove> moves, double blur) {
        steps += moves.size() + area / 2;
        double[] promise = world.promise(position, moves);
        for (int index = 0; index < promise.length; index++) {
            promise[index] += blur * dice.fraction();
        }
        return promise;
    }

    private static ToDoubleFunction<Seat> worthOf(double moversChance, Position position) {
        Seat mover = position.status().awaited().get(0);
        int others = position.playing().size() - 1;
        return seat -> seat.equals(mover) ? moversChance : (1 - moversChance) / others;
    }

    private static ToDoubleFunction<Seat> worthOf(Status.Over end) {
        return seat -> Branch.worthTo(seat, end);
    }
}
