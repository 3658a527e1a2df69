package org.arkush.engine.bots;

import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.open.ListedMove;
import org.jspecify.annotations.Nullable;

/** A move in the search's tree, with what has been learnt of it. */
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

    /** From 0 for a loss to 1 for a win of one's own. */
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

    /** To its mover. */
    double value() {
        return proven != null ? valueFor(mover, proven) : visits == 0 ? 0.5 : totalValue / visits;
    }

    /** Of two proven ends, the better; and of equal ones, the sooner win or the later loss. */
    boolean endsBetterThan(SearchEdge other) {
        return value() != other.value()
                ? value() > other.value()
                : value() > 0.5 ? distance < other.distance : distance > other.distance;
    }
}
