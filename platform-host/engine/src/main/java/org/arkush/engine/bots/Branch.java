package org.arkush.engine.bots;

import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.open.ListedMove;
import org.jspecify.annotations.Nullable;

/** A move in the search's tree, with what has been learnt of it. */
final class Branch {
    final Seat mover;
    final ListedMove move;
    final double prior;

    @Nullable
    Fork replies;

    /** The end that best play leads to, once that is known. */
    Status.@Nullable Over proven;

    /** How many moves after this one that end comes. */
    int distance;

    int visits;
    private double gain;

    Branch(Seat mover, ListedMove move, double prior) {
        this.mover = mover;
        this.move = move;
        this.prior = prior;
    }

    /** From 0 for a loss to 1 for a win of one's own. */
    static double worthTo(Seat seat, Status.Over end) {
        if (end.winners().isEmpty()) {
            return 0.5;
        }
        return end.winners().contains(seat) ? 0.5 + 0.5 / end.winners().size() : 0;
    }

    void learn(double worth) {
        visits++;
        gain += worth;
    }

    /** To its mover. */
    double worth() {
        return proven != null ? worthTo(mover, proven) : visits == 0 ? 0.5 : gain / visits;
    }

    /** Of two proven ends, the better; and of equal ones, the sooner win or the later loss. */
    boolean endsBetterThan(Branch other) {
        return worth() != other.worth()
                ? worth() > other.worth()
                : worth() > 0.5 ? distance < other.distance : distance > other.distance;
    }
}
