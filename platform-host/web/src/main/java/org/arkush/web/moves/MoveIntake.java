package org.arkush.web.moves;

import jakarta.inject.Inject;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.arkush.api.Refusal;
import org.arkush.core.live.Autoplay;
import org.arkush.core.matches.Attempt;
import org.arkush.web.limits.Metrics;
import org.arkush.web.visitors.Visit;
import org.jspecify.annotations.Nullable;

/** Checks a client's move, plays it, and lets the match go on from it. */
public final class MoveIntake {
    private final Metrics metrics;
    private final Autoplay autoplay;

    @Inject
    MoveIntake(Metrics metrics, Autoplay autoplay) {
        this.metrics = metrics;
        this.autoplay = autoplay;
    }

    /**
     * Completes once the move is on disk, or fails with a {@link Refusal}.
     *
     * @param decided gets the failure or null, before anybody is shown the move; so a socket can send both at once
     */
    public CompletableFuture<Boolean> submit(SentMove sent, Visit visit, Consumer<@Nullable Throwable> decided) {
        Attempt attempt = sent.by(visit);
        return metrics.timed(() -> visit.match().submit(attempt)).whenComplete((added, failure) -> {
            decided.accept(failure);
            autoplay.carryOn(visit.match());
        });
    }
}
