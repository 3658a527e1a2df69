package org.arkush.core.matches;

import static java.util.function.Predicate.not;

import java.util.List;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.core.people.Participants;

/** What one stored move, or one revision of the participants, did to a match. It tells nothing that is hidden. */
public record MatchChange(
        Status statusBefore, Status status, Participants participantsBefore, Participants participants) {
    static MatchChange between(MatchState before, MatchState after) {
        return new MatchChange(
                before.progress().position().status(),
                after.progress().position().status(),
                before.participants(),
                after.participants());
    }

    /** The seats that others have begun to wait for: their turn has come, or a friend has joined during it. */
    public List<Seat> newlyAwaited() {
        boolean joined = participants.free().size() < participantsBefore.free().size();
        List<Seat> aware = joined ? participantsBefore.free() : statusBefore.awaited();
        return status.awaited().stream().filter(not(aware::contains)).toList();
    }

    public boolean endsMatch() {
        return status.isOver() && !statusBefore.isOver();
    }
}
