package org.arkush.engine.bots;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Seat;
import org.arkush.api.open.ListedMove;
import org.arkush.engine.referee.Position;
import org.jspecify.annotations.Nullable;

/** A position in the search tree. Its moves become edges one by one, the most promising first. */
final class SearchNode {
    /** How much a move's promise counts against the results so far. */
    private static final double EXPLORATION = 1.4;

    private static final int NONE = -1;

    final Position position;
    final List<SearchEdge> tried = new ArrayList<>();

    private final Seat mover;
    private final List<ListedMove> moves;

    /** Each move's share of the promise, until it is tried. */
    private final float[] priors;

    private int next;

    /** The edge with the best proven result. */
    private @Nullable SearchEdge bestProven;

    private int provenEdges;

    SearchNode(Position position, Seat mover, List<ListedMove> moves, double[] promise) {
        this.position = position;
        this.mover = mover;
        this.moves = moves;
        this.priors = softmax(promise);
        this.next = mostPromising();
    }

    boolean hasUntried() {
        return next != NONE;
    }

    SearchEdge tryNext() {
        SearchEdge edge = new SearchEdge(mover, moves.get(next), priors[next]);
        tried.add(edge);
        priors[next] = NONE;
        next = mostPromising();
        return edge;
    }

    /** Picks the unproven move to visit next, by the PUCT formula. The spread is the range of the values seen. */
    SearchEdge toExplore(double spread) {
        int visits = 0;
        double totalValue = 0;
        for (SearchEdge each : tried) {
            visits += each.visits;
            totalValue += each.visits * each.value();
        }
        double mean = visits == 0 ? 0.5 : totalValue / visits;
        double exploration = EXPLORATION * spread * Math.sqrt(1 + visits);
        SearchEdge best = null;
        double highest = hasUntried() ? mean + exploration * priors[next] : Double.NEGATIVE_INFINITY;
        for (SearchEdge each : tried) {
            double score = (each.visits == 0 ? mean : each.value()) + exploration * each.prior / (1 + each.visits);
            if (each.proven == null && score >= highest) {
                best = each;
                highest = score;
            }
        }
        return best == null ? tryNext() : best;
    }

    void markProven(SearchEdge edge) {
        provenEdges++;
        bestProven = bestProven == null || edge.endsBetterThan(bestProven) ? edge : bestProven;
    }

    /** Returns the best proven move, if it is better than this edge's estimate. */
    @Nullable
    SearchEdge betterThan(SearchEdge edge) {
        return bestProven != null && bestProven.value() > edge.value() ? bestProven : null;
    }

    /** The best move, once one of them wins or all are known. */
    @Nullable
    SearchEdge solution() {
        return bestProven != null && (provenEdges == moves.size() || bestProven.value() == 1) ? bestProven : null;
    }

    /** The move to make: the most tried one, unless a proven end is better than that seems. */
    ListedMove choice() {
        Optional<SearchEdge> open = tried.stream()
                .filter(each -> each.proven == null)
                .max(Comparator.<SearchEdge>comparingInt(each -> each.visits).thenComparingDouble(each -> each.prior))
                .or(() -> hasUntried() ? Optional.of(tryNext()) : Optional.empty());
        return open.filter(each -> bestProven == null || bestProven.value() == 0 || bestProven.value() < each.value())
                .orElseGet(() -> requireNonNull(bestProven))
                .move;
    }

    private int mostPromising() {
        int best = NONE;
        float highest = NONE;
        for (int index = 0; index < priors.length; index++) {
            if (priors[index] > highest) {
                best = index;
                highest = priors[index];
            }
        }
        return best;
    }

    private static float[] softmax(double[] promise) {
        double highest = Double.NEGATIVE_INFINITY;
        for (double each : promise) {
            highest = Math.max(highest, each);
        }
        float[] shares = new float[promise.length];
        double total = 0;
        for (int index = 0; index < shares.length; index++) {
            shares[index] = (float) roughExp(Math.max(-60, promise[index] - highest));
            total += shares[index];
        }
        for (int index = 0; index < shares.length; index++) {
            shares[index] /= (float) total;
        }
        return shares;
    }

    /** Approximates exp within 6%. It is much faster than StrictMath, and also the same on every machine. */
    private static double roughExp(double power) {
        return Double.longBitsToDouble((long) ((power * 1.4427 + 1023) * 0x1p52));
    }
}
