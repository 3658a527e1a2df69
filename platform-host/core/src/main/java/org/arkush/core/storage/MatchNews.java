package org.arkush.core.storage;

/** The match has at least this many moves, and its participants at least this revision. */
public record MatchNews(String matchId, int moves, int revision) {
    private static final int DELETED = Integer.MAX_VALUE;

    public static MatchNews ofDeletion(String matchId) {
        return new MatchNews(matchId, 0, DELETED);
    }
}
