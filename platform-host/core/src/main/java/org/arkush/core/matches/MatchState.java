package org.arkush.core.matches;

import org.arkush.core.people.Participants;
import org.arkush.core.storage.MatchHeader;

/** All that is held in memory about one match. Each change makes a new one. */
record MatchState(MatchHeader header, Participants participants, Progress progress, MatchPlugins.Choice plugins) {
    /** For a match that has just been set up with the installed plugins. */
    static MatchState of(MatchHeader header, Participants participants, Progress progress) {
        return new MatchState(
                header, participants, progress, new MatchPlugins.Choice(header.playedWith(), progress.catalogue()));
    }

    int moveCount() {
        return progress.log().size();
    }

    MatchState with(Participants changed) {
        return new MatchState(header.after(changed.handovers()), changed, progress, plugins);
    }

    MatchState with(MatchHeader stored, Progress reached) {
        return new MatchState(stored, participants, reached, plugins);
    }
}
