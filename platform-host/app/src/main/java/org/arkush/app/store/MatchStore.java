package org.arkush.app.store;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Status;

/** Keeps matches. What a method has written is on disk when it returns; a failure is a {@link StoreFailure}. */
public interface MatchStore {
    /** Stores a match with all its moves so far, or nothing. */
    void create(MatchHeader header, List<StoredMove> moves, Status status);

    /**
     * Adds a move, unless another process has taken its number.
     *
     * @param number counted from 1
     * @param status after the move
     */
    boolean append(String matchId, int number, StoredMove move, Status status);

    Optional<MatchSummary> find(String matchId);

    List<StoredMove> movesAfter(String matchId, int number);

    /** The matches of one owner or of all: unfinished ones first, then the most recently changed. */
    List<MatchSummary> list(Optional<String> owner, int most);

    /** Writes a consistent copy into a new file, while matches go on. */
    void backUp(Path file);
}
