package org.arkush.engine.bots;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Doubles;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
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
 * A Monte Carlo tree search for any open game, which proves wins and losses where it can. It plays through the
 * rulebook, so it obeys every house rule. It is limited by steps and not by time, so a seed always gives the same move.
 */
final class Search {
    private static final int STEPS_FOR_A_MOVE = 20;

    /** A node keeps its position, so this cost also limits the memory. */
    private static final int STEPS_FOR_A_NODE = 150;

    private static final int LONGEST_PLAY_OUT = 2_000;

    /** How much randomness is added to the moves' ratings in a play-out. */
    private static final double PLAY_OUT_NOISE = 1.5;

    private static final double CARELESS_NOISE = 5;
    /** If a house rule changes who wins, a level that is careless at least this often makes those moves at random. */
    private static final double FORGETFUL_RATE = 0.5;

    private static final double LEAST_SPREAD = 0.02;

    /**
     * The gentle level plays at random unless its chance of winning is below this.
     */
    private static final double BEHIND = 0.45;

    /** The share of its winning moves that the gentle level passes up. */
    private static final double WINS_OVERLOOKED = 0.75;

    private final Simulation simulation;
    private final Position real;
    private final Position sampled;
    private final Seat seat;
    private final SearchSettings settings;
    private final Dice dice;
    private final int stepsOfAMove;
    private final int area;
    private final boolean hasEvaluation;
    private int steps;
    private int limit;

    /** The lowest and the highest value to the seat that any position has had so far. */
    private double lowest = 1;

    private double highest = 0;

    Search(Referee referee, Position real, Seat seat, SearchSettings settings, Dice dice) {
        this.simulation = new Simulation(referee, dice);
        this.real = real;
        this.sampled = simulation.resampleSecrets(real);
        this.seat = seat;
        this.settings = settings;
        this.dice = dice;
        this.area = simulation.area(real);
        this.stepsOfAMove = STEPS_FOR_A_MOVE + area / 16 + simulation.stepsOfFormulas();
        this.hasEvaluation = simulation.prospects(sampled).isPresent();
    }

    /** Returns nothing if the seat has no listed move. */
    Optional<Move> move(Supplier<List<ListedMove>> solved) {
        List<ListedMove> open = simulation.moves(real, seat, true);
        if (open.isEmpty()) {
            return Optional.empty();
        }
        List<ListedMove> moves = settings.usesSolver() ? best(open, solved.get()) : open;
        return Optional.of(simulation.written(real, settings.steps() == 0 ? gentlest(moves) : strongest(moves)));
    }

    private List<ListedMove> best(List<ListedMove> open, List<ListedMove> solved) {
        return Collections.disjoint(solved, open)
                ? simulation.bestMoves(sampled, open)
                : Immutables.only(open, solved::contains);
    }

    int stepsTaken() {
        return steps;
    }

    /** Plays to win only while it is behind, and usually passes up a winning move. */
    private ListedMove gentlest(List<ListedMove> open) {
        boolean tries = simulation.prospects(sampled).orElse(0.5) < BEHIND;
        ListedMove move = tries ? mostPromising(sampled, open, settings.noise()) : dice.pick(open);
        boolean wins = simulation
                .after(sampled, seat, move)
                .filter(next -> next.status() instanceof Status.Over end
                        && end.winners().contains(seat))
                .isPresent();
        return wins && open.size() > 1 && dice.fraction() < WINS_OVERLOOKED
                ? dice.pick(Immutables.minus(open, move))
                : move;
    }

    private ListedMove strongest(List<ListedMove> moves) {
        boolean careless = dice.fraction() < settings.carelessRate();
        if (careless && simulation.hasAnotherGoal() && settings.carelessRate() >= FORGETFUL_RATE) {
            return dice.pick(moves);
        }
        double noise = careless ? Math.max(CARELESS_NOISE, settings.noise()) : settings.noise();
        SearchNode root = new SearchNode(sampled, seat, moves, noisyPromise(sampled, moves, noise));
        // Try every move once, however many there are, so that no immediate win is missed.
        while (root.hasUntried()) {
            SearchEdge edge = root.tryNext();
            if (reach(edge, root).isEmpty()) {
                root.markProven(edge);
            }
        }
        limit = steps + (careless ? 0 : settings.steps());
        while (steps < limit && moves.size() > 1 && root.solution() == null) {
            Cancellation.check();
            explore(root);
        }
        return root.choice();
    }

    /** Goes down the tree from here to a new position, and returns what that is worth to each seat. */
    private ToDoubleFunction<Seat> explore(SearchNode node) {
        steps += STEPS_FOR_A_MOVE + node.tried.size();
        SearchEdge edge = node.toExplore(Math.max(LEAST_SPREAD, highest - lowest));
        ToDoubleFunction<Seat> value = valueOf(edge, node);
        edge.addVisit(value.applyAsDouble(edge.mover));
        if (edge.proven != null) {
            node.markProven(edge);
        }
        SearchEdge fallback = node.betterThan(edge);
        return fallback == null ? value : valueOf(requireNonNull(fallback.proven));
    }

    private ToDoubleFunction<Seat> valueOf(SearchEdge edge, SearchNode node) {
        if (edge.child == null) {
            Optional<Position> reached = reach(edge, node);
            if (reached.isEmpty()) {
                return valueOf(requireNonNull(edge.proven));
            }
            Position position = reached.get();
            List<ListedMove> moves = edge.visits == 0 ? List.of() : simulation.moves(position, true);
            if (moves.isEmpty()) {
                return trackRange(estimate(position));
            }
            steps += STEPS_FOR_A_NODE + moves.size();
            edge.child = new SearchNode(
                    position, position.status().awaited().get(0), moves, noisyPromise(position, moves, 0.01));
        }
        ToDoubleFunction<Seat> value = explore(edge.child);
        SearchEdge solution = edge.child.solution();
        if (solution != null) {
            edge.proven = solution.proven;
            edge.distance = solution.distance + 1;
            edge.child = null;
        }
        return value;
    }

    /** Returns the position after the edge's move. If the move ends the match or is refused, marks the edge proven. */
    private Optional<Position> reach(SearchEdge edge, SearchNode node) {
        steps += stepsOfAMove;
        Optional<Position> reached = simulation.after(node.position, edge.mover, edge.move);
        if (reached.isEmpty()) {
            // Nobody would choose a move that is refused.
            edge.proven = new Status.Over(Immutables.minus(node.position.playing(), edge.mover));
            edge.distance = -1;
        } else if (reached.get().status() instanceof Status.Over end) {
            edge.proven = end;
        }
        return reached.filter(position -> edge.proven == null);
    }

    /** Estimates a position by a noisy greedy play-out, until the match ends or the game can evaluate it. */
    private ToDoubleFunction<Seat> estimate(Position from) {
        Position position = from;
        for (int played = 0; played < LONGEST_PLAY_OUT && steps < limit + settings.steps(); played++) {
            if (position.status() instanceof Status.Over end) {
                return valueOf(end);
            }
            OptionalDouble guess = hasEvaluation && !simulation.isMidTurn(position)
                    ? simulation.prospects(position)
                    : OptionalDouble.empty();
            if (guess.isPresent()) {
                steps += 2 * area;
                return valueOf(guess.getAsDouble(), position);
            }
            List<ListedMove> moves = simulation.moves(position, false);
            if (moves.isEmpty()) {
                break;
            }
            position = simulation
                    .after(position, mostPromising(position, moves, PLAY_OUT_NOISE))
                    .orElse(position);
            steps += stepsOfAMove;
        }
        return valueOf(Status.draw());
    }

    private ToDoubleFunction<Seat> trackRange(ToDoubleFunction<Seat> value) {
        lowest = Math.min(lowest, value.applyAsDouble(seat));
        highest = Math.max(highest, value.applyAsDouble(seat));
        return value;
    }

    private ListedMove mostPromising(Position position, List<ListedMove> moves, double noise) {
        double[] promise = noisyPromise(position, moves, noise);
        return moves.get(Doubles.indexOf(promise, Doubles.max(promise)));
    }

    private double[] noisyPromise(Position position, List<ListedMove> moves, double noise) {
        steps += moves.size() + area / 2;
        double[] promise = simulation.promise(position, moves);
        for (int index = 0; index < promise.length; index++) {
            promise[index] += noise * dice.fraction();
        }
        return promise;
    }

    private static ToDoubleFunction<Seat> valueOf(double moversChance, Position position) {
        Seat mover = position.status().awaited().get(0);
        int others = position.playing().size() - 1;
        return seat -> seat.equals(mover) ? moversChance : (1 - moversChance) / others;
    }

    private static ToDoubleFunction<Seat> valueOf(Status.Over end) {
        return seat -> SearchEdge.valueFor(seat, end);
    }
}
