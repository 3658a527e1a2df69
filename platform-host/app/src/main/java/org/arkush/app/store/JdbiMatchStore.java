package org.arkush.app.store;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.arkush.api.Status;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.HandleCallback;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

/** The store in SQL. The primary key of a move decides a race between two processes. */
final class JdbiMatchStore implements MatchStore {
    private final Jdbi database;
    private final Clock clock;

    @Inject
    JdbiMatchStore(Jdbi database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    @Override
    public void create(MatchHeader header, List<StoredMove> moves, Status status) {
        write(handle -> {
            handle.createUpdate("""
                    INSERT INTO matches (id, owner, game, setup, players, seed, created_at, changed_at, move_count, finished, seats)
                    VALUES (:id, :owner, :game, :setup, :players, :seed, :now, :now, :count, :finished, :seats)""")
                    .bindMap(Columns.of(header))
                    .bindMap(Columns.of(status))
                    .bind("now", clock.millis())
                    .bind("count", moves.size())
                    .execute();
            return IntStream.range(0, moves.size())
                    .allMatch(index -> insert(handle, header.id(), index + 1, moves.get(index)));
        });
    }

    @Override
    public boolean append(String matchId, int number, StoredMove move, Status status) {
        return write(handle -> insert(handle, matchId, number, move)
                && handle.createUpdate("""
                        UPDATE matches SET changed_at = :now, move_count = :count, finished = :finished, seats = :seats
                        WHERE id = :id""")
                                .bindMap(Columns.of(status))
                                .bind("now", clock.millis())
                                .bind("count", number)
                                .bind("id", matchId)
                                .execute()
                        == 1);
    }

    @Override
    public Optional<MatchSummary> find(String matchId) {
        return read(handle -> handle.select("SELECT * FROM matches WHERE id = ?", matchId)
                .map((row, context) -> Columns.summary(row))
                .findOne());
    }

    @Override
    public List<StoredMove> movesAfter(String matchId, int number) {
        return read(handle -> handle.select(
                        "SELECT * FROM moves WHERE match_id = ? AND number > ? ORDER BY number", matchId, number)
                .map((row, context) -> Columns.move(row))
                .list());
    }

    @Override
    public List<MatchSummary> list(Optional<String> owner, int most) {
        String order = " ORDER BY finished, changed_at DESC LIMIT ?";
        return read(
                handle -> owner.map(hash -> handle.select("SELECT * FROM matches WHERE owner = ?" + order, hash, most))
                        .orElseGet(() -> handle.select("SELECT * FROM matches" + order, most))
                        .map((row, context) -> Columns.summary(row))
                        .list());
    }

    @Override
    public void backUp(Path file) {
        read(handle -> handle.execute("VACUUM INTO ?", file.toString()));
    }

    private boolean insert(Handle handle, String matchId, int number, StoredMove move) {
        return handle.createUpdate("""
                INSERT INTO moves (match_id, number, seat, move, move_id, events, made_at)
                VALUES (:match, :number, :seat, :move, :move_id, :events, :now)
                ON CONFLICT (match_id, number) DO NOTHING""")
                        .bindMap(Columns.of(move))
                        .bind("match", matchId)
                        .bind("number", number)
                        .bind("now", clock.millis())
                        .execute()
                == 1;
    }

    private <T> T write(HandleCallback<T, RuntimeException> work) {
        return read(handle -> handle.inTransaction(work));
    }

    private <T> T read(HandleCallback<T, RuntimeException> work) {
        try {
            return database.withHandle(work);
        } catch (JdbiException e) {
            throw StoreFailure.from(e);
        }
    }
}
