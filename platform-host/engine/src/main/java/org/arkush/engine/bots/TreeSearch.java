package org.arkush.engine.bots;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import org.arkush.api.Dice;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.open.ListedMove;
import org.arkush.engine.referee.Position;
import org.arkush.engine.work.Cancellation;

/** A Monte Carlo tree search for any number of seats, which proves wins and losses where it can. */
final class TreeSearch {
    /** A node keeps its position, so this cost also limits the memory. */
    private static final int STEPS_FOR_A_NODE = 150;

    private static final double LEAST_SPREAD = 0.02;

    private final Lookahead lookahead;
    private final Seat seat;
    private final int steps;
    private final boolean hasEvaluation;
    private final Dice dice;
    private int limit;

    /** The lowest and the highest value to the seat that any position has had so far. */
    private double lowest = 1;

    private double highest = 0;

    TreeSearch(Lookahead lookahead, Seat seat, int steps, boolean hasEvaluation, Dice dice) {
        this.lookahead = lookahead;
        this.seat = seat;
        this.steps = steps;
        this.hasEvaluation = hasEvaluation;
        this.dice = dice;
    }

    /** The noise is how much randomness is added to the ratings of these moves. */
    ListedMove best(Position position, List<ListedMove> moves, double noise) {
        SearchNode root = new SearchNode(position, seat, moves, lookahead.promise(position, moves, noise, dice));
        // Try every move once, however many there are, so that no immediate win is missed.
        while (root.hasUntried()) {
            SearchEdge edge = root.tryNext();
            if (reach(edge, root).isEmpty()) {
                root.markProven(edge);
            }
        }
        limit = lookahead.steps() + steps;
        while (lookahead.steps() < limit && moves.size() > 1 && root.solution() == null) {
            Cancellation.check();
            explore(root);
        }
        return root.choice();
    }

    /** Goes down the tree from here to a new position, and returns what that is worth to each seat. */
    private ToDoubleFunction<Seat> explore(SearchNode node) {
        lookahead.spend(Lookahead.STEPS_FOR_A_MOVE + node.tried.size());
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
            List<ListedMove> moves = edge.visits == 0 ? List.of() : lookahead.moves(position, true);
            if (moves.isEmpty()) {
                return trackRange(estimate(position));
            }
            lookahead.spend(STEPS_FOR_A_NODE + moves.size());
            edge.child = new SearchNode(
                    position, Lookahead.moverIn(position), moves, lookahead.promise(position, moves, 0.01, dice));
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
        Optional<Position> reached = lookahead.after(node.position, edge.mover, edge.move);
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
        for (int played = 0; played < Lookahead.LONGEST_PLAY_OUT && lookahead.steps() < limit + steps; played++) {
            if (position.status() instanceof Status.Over end) {
                return valueOf(end);
            }
            OptionalDouble guess = hasEvaluation ? lookahead.prospects(position) : OptionalDouble.empty();
            if (guess.isPresent()) {
                return valueOf(guess.getAsDouble(), position);
            }
            List<ListedMove> moves = lookahead.moves(position, false);
            if (moves.isEmpty()) {
                break;
            }
            ListedMove move = lookahead.mostPromising(position, moves, Lookahead.PLAY_OUT_NOISE, dice);
            position = lookahead.after(position, move).orElse(position);
        }
        return valueOf(Status.draw());
    }

    private ToDoubleFunction<Seat> trackRange(ToDoubleFunction<Seat> value) {
        lowest = Math.min(lowest, value.applyAsDouble(seat));
        highest = Math.max(highest, value.applyAsDouble(seat));
        return value;
    }

    private static ToDoubleFunction<Seat> valueOf(double moversChance, Position position) {
        Seat mover = Lookahead.moverIn(position);
        int others = position.playing().size() - 1;
        return seat -> seat.equals(mover) ? moversChance : (1 - moversChance) / others;
    }

    private static ToDoubleFunction<Seat> valueOf(Status.Over end) {
        return seat -> SearchEdge.valueFor(seat, end);
    }
}
