package org.arkush.web.moves;

import jakarta.inject.Inject;
import java.util.concurrent.CompletableFuture;
import org.arkush.api.Refusal;
import org.arkush.core.matches.Attempt;
import org.arkush.web.limits.Metrics;
import org.arkush.web.visitors.Visit;

/** Checks a client's move and hands it to its match, whether it came over HTTP or over a WebSocket. */
public final class MoveIntake {
    private final Metrics metrics;

    @Inject
    MoveIntake(Metrics metrics) {
        this.metrics = metrics;
    }

    /** Completes once the move is on disk, or fails with a {@link Refusal}. */
    @SuppressWarnings("FutureReturnValueIgnored") // If the store cannot relist the match, it fails the move too.
    public CompletableFuture<Boolean> submit(MoveJson sent, Visit visit) {
        Attempt attempt = sent.by(visit);
        visit.match().relistFor(visit.person());
        return metrics.timed(() -> visit.match().submit(attempt));
    }
}
