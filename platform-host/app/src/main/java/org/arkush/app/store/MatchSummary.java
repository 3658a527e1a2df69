package org.arkush.app.store;

import java.time.Instant;
import org.arkush.api.Status;

/** How a match stands, as far as a list of matches needs to know without replaying it. */
public record MatchSummary(MatchHeader header, Status status, int moves, Instant changedAt) {}
