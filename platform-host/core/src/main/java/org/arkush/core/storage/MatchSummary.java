package org.arkush.core.storage;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.core.people.Participants;

/**
 * How a match stands, as far as that is known without replaying it.
 *
 * @param changedAt when it last changed in a way that all may know: hidden moves, names and links do not count
 * @param assisted whether a move was taken back in it, or a hint given to somebody who plays alone
 */
public record MatchSummary(
        MatchHeader header, Participants participants, Status status, int moves, Instant changedAt, boolean assisted) {
    private static final Duration PATIENCE = Duration.ofDays(1);

    public MatchSummary {
        header = header.after(participants.handovers());
    }

    /** The seats that have been awaited for a day. */
    public List<Seat> longAwaited(Instant now) {
        return changedAt.plus(PATIENCE).isAfter(now) ? List.of() : status.awaited();
    }
}
