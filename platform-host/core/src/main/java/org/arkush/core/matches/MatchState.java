package org.arkush.core.matches;

import org.arkush.core.clocks.ClockRules;
import org.arkush.core.clocks.Clocks;
import org.arkush.core.people.Participants;
import org.arkush.core.storage.MatchHeader;

/** All that is held in memory about one match. Each change makes a new one. */
record MatchState(
        MatchHeader header, Participants participants, Progress progress, MatchPlugins.Choice plugins, Clocks clocks) {
    /** With clocks that have not been started. */
    MatchState(MatchHeader header, Participants participants, Progress progress, MatchPlugins.Choice plugins) {
        this(
                header,
                participants,
                progress,
                plugins,
                Clocks.atStart(progress.referee().setup(), header.players()));
    }

    /** For a match that has just been set up with the installed plugins. */
    static MatchState of(MatchHeader header, Participants participants, Progress progress) {
        return new MatchState(
                header, participants, progress, new MatchPlugins.Choice(header.playedWith(), progress.catalogue()));
    }

    int moveCount() {
        return progress.log().size();
    }

    MatchState with(Participants changed) {
        return new MatchState(header.after(changed.handovers()), changed, progress, plugins, clocks);
    }

    MatchState with(MatchHeader stored, Progress reached) {
        return new MatchState(stored, participants, reached, plugins, clocks);
    }

    MatchState with(Clocks changed) {
        return changed.equals(clocks) ? this : new MatchState(header, participants, progress, plugins, changed);
    }

    ClockRules clockRules() {
        return new ClockRules(progress.referee(), header.players(), participants);
    }
}
