package org.arkush.core.storage;

import java.time.Instant;
import org.arkush.api.Status;

/** How a match stands, as far as that is known without replaying it. */
public record MatchSummary(
        MatchHeader header, Participants participants, Status status, int moves, Instant changedAt) {}
