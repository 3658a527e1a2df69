package org.arkush.core.matches;

import jakarta.inject.Inject;
import java.util.List;
import org.arkush.core.storage.ClockStore;
import org.arkush.core.storage.MatchStore;
import org.arkush.core.storage.MatchSummary;
import org.arkush.core.storage.StoredMove;

/** Brings a match's state up to date with the store and with the installed plugins. */
final class MatchLoader {
    private final MatchStore store;
    private final ClockStore clocks;
    private final MatchPlugins plugins;

    @Inject
    MatchLoader(MatchStore store, ClockStore clocks, MatchPlugins plugins) {
        this.store = store;
        this.clocks = clocks;
        this.plugins = plugins;
    }

    MatchState load(MatchSummary stored) {
        return withClocks(plugins.replay(stored));
    }

    MatchState update(MatchState known) {
        return withClocks(withMoves(known));
    }

    /** They are read last, so that they are never older than the moves and the participants. */
    private MatchState withClocks(MatchState state) {
        return state.clocks().exist()
                ? clocks.clocksOf(state.header().id()).map(state::with).orElse(state)
                : state;
    }

    /** Plays only the new moves where that is enough, and otherwise replays the match from its start. */
    private MatchState withMoves(MatchState known) {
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
