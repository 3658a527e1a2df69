package org.arkush.core.storage;

import java.time.Instant;
import org.arkush.api.Status;
import org.arkush.core.people.Participants;

/**
 * How a match stands, as far as that is known without replaying it.
 *
 * @param changedAt when it last changed in a way that all may know: hidden moves, names and links do not count
 */
public record MatchSummary(MatchHeader header, Participants participants, Status status, int moves, Instant changedAt) {
    public MatchSummary {
        header = header.after(participants.handovers());
    }
}
