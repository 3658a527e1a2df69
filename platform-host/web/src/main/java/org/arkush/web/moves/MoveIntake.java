package org.arkush.web.moves;

import jakarta.inject.Inject;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.arkush.api.Refusal;
import org.arkush.core.matches.Attempt;
import org.arkush.web.limits.CostlyWork;
import org.arkush.web.limits.Metrics;
import org.arkush.web.visitors.Visit;
import org.jspecify.annotations.Nullable;

/** Checks a client's move, and hands it to its match. */
public final class MoveIntake {
    private final Metrics metrics;
    private final CostlyWork costly;

    @Inject
    MoveIntake(Metrics metrics, CostlyWork costly) {
        this.metrics = metrics;
        this.costly = costly;
    }

    /**
     * Completes once the move is on disk, or fails with a {@link Refusal}.
     *
     * @param decided gets the failure or null, before anybody is shown the move; so a socket can send both at once
     */
    public CompletableFuture<Boolean> submit(SentMove sent, Visit visit, Consumer<@Nullable Throwable> decided) {
        Attempt attempt = sent.by(visit);
        visit.match().relistFor(visit.person());
        return metrics.timed(() -> submit(attempt, visit)).whenComplete((added, failure) -> decided.accept(failure));
    }

    /** A move that is left to the dice may take a long search for a legal layout. */
    private CompletableFuture<Boolean> submit(Attempt attempt, Visit visit) {
        return attempt.move().says("random")
                ? visit.match().submit(attempt, costly.shareOf(visit.requester()))
                : visit.match().submit(attempt);
    }
}
