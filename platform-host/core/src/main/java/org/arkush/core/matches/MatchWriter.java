package org.arkush.core.matches;

import jakarta.inject.Inject;
import java.util.Optional;
import org.arkush.api.Status;
import org.arkush.api.Viewer;
import org.arkush.core.people.Participants;
import org.arkush.core.storage.MatchHeader;
import org.arkush.core.storage.MatchStore;
import org.arkush.core.storage.StoredMove;
import org.arkush.core.threads.Outcomes;
import org.arkush.engine.referee.Played;

/**
 * Stores a change to a match, and waits until it is on disk. Each method returns the new state, or nothing if another
 * process changed the match first.
 */
final class MatchWriter {
    private final MatchStore store;
    private final MatchPlugins plugins;

    @Inject
    MatchWriter(MatchStore store, MatchPlugins plugins) {
        this.store = store;
        this.plugins = plugins;
    }

    /** A match's stored plugins change only together with a move, so they can always replay the whole match. */
    Optional<MatchState> append(MatchState before, Played played, String attemptId) {
        boolean samePlugins = before.plugins().isFor(before.header());
        MatchHeader header = samePlugins
                ? before.header()
                : before.header().with(before.plugins().inUse());
        int number = before.moveCount() + 1;
        StoredMove move = StoredMove.of(played, attemptId);
        Status status = played.position().status();
        boolean hidden = played.isHiddenFrom(Viewer.SPECTATOR, before.progress().position());
        boolean stored = Outcomes.await(
                samePlugins
                        ? store.append(header, number, move, status, hidden)
                        : store.appendWithPlugins(header, number, move, status, hidden));
        if (!stored) {
            return Optional.empty();
        } else if (!samePlugins) {
            plugins.keepFor(header);
        }
        return Optional.of(before.with(header, before.progress().after(played, attemptId)));
    }

    Optional<MatchState> revise(MatchState before, Participants changed) {
        Participants old = before.participants();
        Participants revised = changed.revised();
        boolean reseated =
                !old.free().equals(changed.free()) || !old.handovers().equals(changed.handovers());
        return store.revise(before.header().id(), revised, reseated)
                ? Optional.of(before.with(revised))
                : Optional.empty();
    }
}
