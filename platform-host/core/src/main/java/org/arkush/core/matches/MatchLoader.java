package org.arkush.core.matches;

import jakarta.inject.Inject;
import java.util.List;
import org.arkush.core.storage.MatchStore;
import org.arkush.core.storage.MatchSummary;
import org.arkush.core.storage.StoredMove;

/** Brings a match's state up to date with the store and with the installed plugins. */
final class MatchLoader {
    private final MatchStore store;
    private final MatchPlugins plugins;

    @Inject
    MatchLoader(MatchStore store, MatchPlugins plugins) {
        this.store = store;
        this.plugins = plugins;
    }

    /** Plays only the new moves where that is enough, and otherwise replays the match from its start. */
    MatchState update(MatchState known) {
        MatchSummary stored = store.find(known.header().id()).orElseThrow(Match.Expired::new);
        int newMoves = stored.moves() - known.moveCount();
        int newRevisions =
                stored.participants().revision() - known.participants().revision();
        boolean restoredFromBackup = newMoves < 0 || newRevisions < 0;
        if (restoredFromBackup || isBehindPlugins(known)) {
            return plugins.replay(stored);
        }
        MatchState state = newRevisions == 0 ? known : known.with(stored.participants());
        if (newMoves == 0) {
            return state;
        }
        List<StoredMove> moves = store.movesAfter(known.header().id(), known.moveCount());
        // A move that came after the summary was read may have been made with other plugins too.
        boolean samePlugins = known.plugins().isFor(stored.header()) && moves.size() == newMoves;
        return samePlugins
                ? state.with(stored.header(), state.progress().replaying(moves, state.header()))
                : plugins.replay(stored);
    }

    @SuppressWarnings("ReferenceEquality") // Each change of plugins makes a new catalogue.
    boolean isBehindPlugins(MatchState state) {
        return plugins.installed() != state.plugins().installed();
    }
}
