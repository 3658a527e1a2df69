package org.arkush.engine.bots;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.open.ListedMove;
import org.arkush.engine.referee.Position;
import org.jspecify.annotations.Nullable;

/** A move in the search's tree, with what has been learnt of it. */
final class Branch {
    /** How much an untried move's promise counts against the results of the tried ones. */
    private static final double CURIOSITY = 1.4;

    final Seat mover;
    final ListedMove move;

    @Nullable
    Position position;

    @Nullable
    List<Branch> replies;

    /** The end that best play leads to, once that is known. */
    Status.@Nullable Over proven;

    private final double prior;
    private int visits;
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

    /** The move that is most worth another look, by the rule of PUCT. */
    static Branch toTry(List<Branch> moves) {
        int visits = 0;
        double gain = 0;
        for (Branch each : moves) {
            visits += each.visits;
            gain += each.gain;
        }
        double usual = visits == 0 ? 0.5 : gain / visits;
        double pull = CURIOSITY * Math.sqrt(1 + visits);
        Branch best = moves.get(0);
        double highest = Double.NEGATIVE_INFINITY;
        for (Branch each : moves) {
            double score = (each.visits == 0 ? usual : each.gain / each.visits) + pull * each.prior / (1 + each.visits);
            if (each.proven == null && score > highest) {
                best = each;
                highest = score;
            }
        }
        return best;
    }

    /** The move to make: a proven win, or else the most tried one, unless a proven end is better than that seems. */
    static Branch toPlay(List<Branch> moves) {
        Optional<Branch> open = moves.stream()
                .filter(each -> each.proven == null)
                .max(Comparator.<Branch>comparingInt(each -> each.visits).thenComparingDouble(each -> each.prior));
        Optional<Branch> known = moves.stream()
                .filter(each -> each.proven != null)
                .max(Comparator.comparingDouble(Branch::worth).thenComparingInt(each -> each.visits));
        return known.filter(end -> open.isEmpty()
                        || (end.worth() > 0 && end.worth() >= open.get().worth()))
                .or(() -> open)
                .orElseThrow();
    }

    /** The end that these moves lead to, if one of them wins or all are known. */
    static Status.@Nullable Over provenAmong(List<Branch> moves) {
        Branch best = null;
        boolean allKnown = true;
        for (Branch each : moves) {
            allKnown &= each.proven != null;
            if (each.proven != null && (best == null || each.worth() > best.worth())) {
                best = each;
            }
        }
        return best != null && (allKnown || best.worth() == 1) ? best.proven : null;
    }

    boolean isUntried() {
        return visits == 0;
    }

    void learn(double worth) {
        visits++;
        gain += worth;
    }

    private double worth() {
        return proven != null ? worthTo(mover, proven) : visits == 0 ? 0.5 : gain / visits;
    }
}
