package org.arkush.core.matches;

import jakarta.inject.Inject;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.arkush.api.Status;
import org.arkush.api.Viewer;
import org.arkush.core.clocks.Clocks;
import org.arkush.core.people.Participants;
import org.arkush.core.storage.ClockStore;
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
    private final ClockStore clockStore;
    private final Uptime uptime;
    private final MatchPlugins plugins;
    private final Workers workers;

    @Inject
    MatchWriter(MatchStore store, ClockStore clockStore, Uptime uptime, MatchPlugins plugins, Workers workers) {
        this.store = store;
        this.clockStore = clockStore;
        this.uptime = uptime;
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
        boolean timed = before.clocks().exist();
        Clocks clocks = timed
                ? before.clockRules()
                        .afterMove(before.clocks(), before.progress().position(), played, uptime.now())
                : before.clocks();
        return ifStored(timed ? clockStore.append(move, change(before, clocks)) : store.append(move), () -> {
            if (newPlugins) {
                plugins.keepFor(header);
            }
            return before.with(header, before.progress().after(played, attemptId))
                    .with(clocks);
        });
    }

    CompletableFuture<Optional<MatchState>> revise(MatchState before, Participants changed) {
        Participants old = before.participants();
        Participants revised = changed.revised();
        boolean reseated =
                !old.free().equals(changed.free()) || !old.handovers().equals(changed.handovers());
        MatchState after = before.with(revised);
        return before.clocks().exist()
                ? reviseWithClocks(before, settled(after), reseated)
                : ifStored(store.revise(before.header().id(), revised, reseated), () -> after);
    }

    /** It counts as a revision of the participants, which is how other processes hear of it. */
    CompletableFuture<Optional<MatchState>> adjust(MatchState before, Clocks changed) {
        MatchState after = settled(before.with(changed));
        return after.clocks().equals(before.clocks())
                ? CompletableFuture.completedFuture(Optional.of(before))
                : reviseWithClocks(before, after.with(before.participants().revised()), false);
    }

    private CompletableFuture<Optional<MatchState>> reviseWithClocks(
            MatchState before, MatchState after, boolean reseated) {
        return ifStored(clockStore.revise(after.participants(), reseated, change(before, after.clocks())), () -> after);
    }

    private MatchState settled(MatchState state) {
        return state.with(
                state.clockRules().settle(state.clocks(), state.progress().position(), uptime.now()));
    }

    private static ClockStore.Change change(MatchState before, Clocks clocks) {
        return new ClockStore.Change(
                before.header().id(), before.moveCount(), before.participants().revision(), clocks);
    }

    /** Leaves the store's thread after a failure too, which {@code thenApplyAsync} would not. */
    private CompletableFuture<Optional<MatchState>> ifStored(
            CompletableFuture<Boolean> write, Supplier<MatchState> next) {
        return write.handleAsync(
                (stored, failure) -> Outcomes.await(write) ? Optional.of(next.get()) : Optional.empty(), workers);
    }
}
