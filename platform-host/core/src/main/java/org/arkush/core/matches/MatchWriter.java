package org.arkush.core.matches;

import jakarta.inject.Inject;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.arkush.api.Status;
import org.arkush.api.Viewer;
import org.arkush.core.people.Participants;
import org.arkush.core.storage.MatchHeader;
import org.arkush.core.storage.MatchStore;
import org.arkush.core.storage.MatchStore.NewMove;
import org.arkush.core.storage.StoredMove;
import org.arkush.core.threads.Outcomes;
import org.arkush.core.threads.Workers;
import org.arkush.engine.referee.Played;

/**
 * Stores a change to a match. Each future completes on a worker once the change is on disk: with the new state, or with
 * nothing if another process changed the match first.
 */
final class MatchWriter {
    private final MatchStore store;
    private final MatchPlugins plugins;
    private final Workers workers;

    @Inject
    MatchWriter(MatchStore store, MatchPlugins plugins, Workers workers) {
        this.store = store;
        this.plugins = plugins;
        this.workers = workers;
    }

    /** A match's stored plugins change only together with a move, so they can always replay the whole match. */
    CompletableFuture<Optional<MatchState>> append(MatchState before, Played played, String attemptId) {
        boolean newPlugins = !before.plugins().isFor(before.header());
        MatchHeader header = newPlugins ? before.header().with(before.plugins().inUse()) : before.header();
        Status status = played.position().status();
        boolean hidden = played.isHiddenFrom(Viewer.SPECTATOR, before.progress().position());
        NewMove move = new NewMove(
                header, before.moveCount() + 1, StoredMove.of(played, attemptId), status, hidden, newPlugins);
        return ifStored(store.append(move), () -> {
            if (newPlugins) {
                plugins.keepFor(header);
            }
            return before.with(header, before.progress().after(played, attemptId));
        });
    }

    CompletableFuture<Optional<MatchState>> revise(MatchState before, Participants changed) {
        Participants old = before.participants();
        Participants revised = changed.revised();
        boolean reseated =
                !old.free().equals(changed.free()) || !old.handovers().equals(changed.handovers());
        return ifStored(store.revise(before.header().id(), revised, reseated), () -> before.with(revised));
    }

    /** Leaves the store's thread after a failure too, which {@code thenApplyAsync} would not. */
    private CompletableFuture<Optional<MatchState>> ifStored(
            CompletableFuture<Boolean> write, Supplier<MatchState> next) {
        return write.handleAsync(
                (stored, failure) -> Outcomes.await(write) ? Optional.of(next.get()) : Optional.empty(), workers);
    }
}
