package org.arkush.core.storage;

import com.google.common.collect.Multiset;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.arkush.api.Status;
import org.arkush.core.people.Participants;

/**
 * Keeps matches, for any number of processes at once. What a method has written is on disk when it returns or its
 * future completes; a failure is a {@link StoreFailure}.
 */
public interface MatchStore extends AutoCloseable {
    /**
     * A move to be added to its match.
     *
     * @param number counted from 1
     * @param status after the move
     * @param hidden whether only the seat that made it may know that it was made
     * @param newPlugins whether other plugins refereed it than the stored ones. The header's are then stored with it
     */
    record NewMove(
            MatchHeader header, int number, StoredMove move, Status status, boolean hidden, boolean newPlugins) {}

    /** Stores a match with all its moves so far, unless its id is taken or was a deleted match's. */
    boolean create(MatchHeader header, Participants participants, List<StoredMove> moves, Status status);

    /**
     * Stores a match in the place of the one with its id. Other processes are not told, so it is only for a database
     * that no other process uses.
     */
    void replace(MatchHeader header, Participants participants, List<StoredMove> moves, Status status);

    /** Adds a move, unless the match's last move is no longer the one before it. */
    CompletableFuture<Boolean> append(NewMove move);

    /**
     * Replaces the participants, unless the stored ones are no longer the revision before them.
     *
     * @param reseated whether a seat was taken or given away
     */
    CompletableFuture<Boolean> revise(String matchId, Participants participants, boolean reseated);

    /** Notes that a hint was given. A takeback is noted as it is appended. */
    void markAssisted(String matchId);

    Optional<MatchSummary> find(String matchId);

    List<StoredMove> movesAfter(String matchId, int number);

    /** One visitor's list, or all that the operator has not deleted: unfinished ones first, then the most recently changed. */
    List<MatchSummary> list(Optional<String> visitor, int most);

    List<MatchSummary> unfinished();

    /** One for each match. It reads them all, and so is for rare use. */
    Multiset<PluginUse> pluginUses();

    /** The ids of the matches that have waited for a bot's move since before this time. */
    List<String> awaitingBot(Instant since);

    /** Deletes the unfinished matches that no invited friend has joined, unchanged since this time. Counts them. */
    int expireUnanswered(Instant since);

    /** Throws unless the database answers. */
    void ping();

    /** Finishes the pending writes, and refuses any more. */
    @Override
    void close();
}
