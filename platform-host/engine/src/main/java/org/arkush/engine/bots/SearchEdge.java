package org.arkush.engine.bots;

import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.open.ListedMove;
import org.jspecify.annotations.Nullable;

/** A move in the search tree, with its statistics. */
final class SearchEdge {
    final Seat mover;
    final ListedMove move;
    final double prior;

    @Nullable
    SearchNode child;

    /** The end that best play leads to, once that is known. */
    Status.@Nullable Over proven;

    /** How many moves after this one that end comes. */
    int distance;

    int visits;
    private double totalValue;

    SearchEdge(Seat mover, ListedMove move, double prior) {
        this.mover = mover;
        this.move = move;
        this.prior = prior;
    }

    /** Returns 0 for a loss, 0.5 for a draw, 1 for a sole win, and less for a shared win. */
    static double valueFor(Seat seat, Status.Over end) {
        if (end.winners().isEmpty()) {
            return 0.5;
        }
        return end.winners().contains(seat) ? 0.5 + 0.5 / end.winners().size() : 0;
    }

    void addVisit(double value) {
        visits++;
        totalValue += value;
    }

    /** The move's value to the seat that makes it. */
    double value() {
        return proven != null ? valueFor(mover, proven) : visits == 0 ? 0.5 : totalValue / visits;
    }

    /** Compares proven results. If their values are equal, a sooner win or a later loss is better. */
    boolean endsBetterThan(SearchEdge other) {
        return value() != other.value()
                ? value() > other.value()
                : value() > 0.5 ? distance < other.distance : distance > other.distance;
    }
}
