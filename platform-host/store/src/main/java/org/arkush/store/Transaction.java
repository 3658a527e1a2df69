package org.arkush.store;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.arkush.api.Status;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Rematch;
import org.arkush.core.storage.MatchHeader;
import org.arkush.core.storage.MatchNews;
import org.arkush.core.storage.MatchStore.NewMove;
import org.arkush.core.storage.MatchSummary;
import org.arkush.core.storage.StoredMove;
import org.arkush.engine.setup.Player;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.argument.Argument;
import org.jdbi.v3.core.argument.ObjectArgument;

/** The writes that share one commit. A write reports a conflict by its result, since an exception would fail them all. */
final class Transaction {
    /**
     * Updates the timestamps, given whether the change is hidden and its time. Players go on seeing the earlier time if
     * the change is hidden or the match is over.
     */
    private static final String TIMES =
            "shown_at = CASE WHEN ? = 1 OR finished = 1 THEN COALESCE(shown_at, changed_at) END, changed_at = ?";

    private final Handle handle;
    private final long now;
    private final List<MatchNews> changes = new ArrayList<>();
    private final List<String> lines = new ArrayList<>();

    Transaction(Handle handle, Instant now) {
        this.handle = handle;
        this.now = now.toEpochMilli();
    }

    boolean create(MatchHeader header, Participants participants, List<StoredMove> moves, Status status)
            throws SQLException {
        int added = handle.execute(
                """
                INSERT INTO matches (id, game, setup, players, seed, company, rematch, created_at)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (id) DO NOTHING""",
                header.id(),
                header.proposal().game(),
                Columns.setup(header),
                Player.format(header.players()),
                header.seed().toString(),
                Columns.participants(participants),
                rematchOf(participants),
                now);
        if (added == 0) {
            return false;
        } else if (count("SELECT COUNT(*) FROM deletions WHERE match_id = ?", header.id()) > 0) {
            // Checked after the insert, which waits for any concurrent deletion to commit.
            delete(header.id());
            return false;
        }
        handle.execute(
                """
                INSERT INTO standings (match_id, changed_at, move_count, revision, finished, seats, bot_due, unanswered)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
                header.id(),
                now,
                moves.size(),
                participants.revision(),
                flag(status.isOver()),
                Columns.seats(status),
                botDue(header, status),
                flag(participants.isUnanswered()));
        list(header.id(), participants);
        insert(IntStream.range(0, moves.size())
                .mapToObj(index -> new NewMove(header, index + 1, moves.get(index), status, false, false))
                .toList());
        return true;
    }

    boolean revise(String matchId, Participants participants, boolean reseated) {
        int updated = handle.execute(
                "UPDATE standings SET " + TIMES + ", revision = ?, unanswered = ? WHERE match_id = ? AND revision = ?",
                flag(!reseated),
                now,
                participants.revision(),
                flag(participants.isUnanswered()),
                matchId,
                participants.revision() - 1);
        if (updated == 0) {
            return false;
        }
        handle.execute(
                "UPDATE matches SET company = ?, rematch = ? WHERE id = ?",
                Columns.participants(participants),
                rematchOf(participants),
                matchId);
        list(matchId, participants);
        if (reseated) {
            MatchSummary match = handle.select(SqlMatchStore.SUMMARIES + "WHERE id = ?", matchId)
                    .map((row, context) -> Columns.summary(row))
                    .one();
            handle.execute(
                    "UPDATE standings SET bot_due = ? WHERE match_id = ?",
                    botDue(match.header(), match.status()),
                    matchId);
        }
        changes.add(new MatchNews(matchId, 0, participants.revision()));
        return true;
    }

    /** Returns for each move whether it was the next in its match, and so was added. Uses plain JDBC for speed. */
    List<Boolean> append(List<NewMove> moves) throws SQLException {
        if (moves.isEmpty()) {
            return List.of();
        }
        int[] updated;
        try (PreparedStatement update = handle.getConnection()
                .prepareStatement(
                        "UPDATE standings SET " + TIMES
                                + ", move_count = ?, finished = ?, seats = ?, bot_due = ? WHERE match_id = ? AND move_count = ?")) {
            for (NewMove each : moves) {
                addRow(
                        update,
                        flag(each.hidden()),
                        now,
                        each.number(),
                        flag(each.status().isOver()),
                        Columns.seats(each.status()),
                        botDue(each.header(), each.status()),
                        each.header().id(),
                        each.number() - 1);
            }
            updated = update.executeBatch();
        }
        List<Boolean> wasNext = new ArrayList<>();
        List<NewMove> next = new ArrayList<>();
        for (int index = 0; index < updated.length; index++) {
            NewMove each = moves.get(index);
            wasNext.add(updated[index] == 1);
            if (updated[index] == 1) {
                next.add(each);
                changes.add(new MatchNews(each.header().id(), each.number(), 0));
            }
        }
        insert(next);
        return wasNext;
    }

    int expireUnanswered(Instant since) {
        List<String> ids = strings(
                "DELETE FROM standings WHERE unanswered = 1 AND finished = 0 AND changed_at < ? RETURNING match_id",
                since.toEpochMilli());
        ids.forEach(this::erase);
        return ids.size();
    }

    /** Locks the match's row until the commit. Returns false if there is no such match. */
    boolean lock(String id) {
        return handle.execute("UPDATE standings SET revision = revision WHERE match_id = ?", id) == 1;
    }

    /** Makes other servers wait until the commit, so that a role or a count stays as it was read. */
    void lockCommunity() {
        handle.execute("UPDATE community SET revision = revision");
    }

    @CanIgnoreReturnValue
    int markAssisted(String id) {
        return handle.execute("UPDATE standings SET assisted = 1 WHERE match_id = ?", id);
    }

    /** Taking a match off a list changes its participants, and the rematch that the previous round shows. */
    void noteUnlisting(String id) {
        raiseRevision(id);
        roundsBefore(id).forEach(this::raiseRevision);
    }

    /** Deletes a match for good, and tells every process. */
    void erase(String id) {
        delete(id);
        roundsBefore(id).forEach(this::raiseRevision);
        handle.execute("UPDATE matches SET rematch = NULL WHERE rematch = ?", id);
        handle.execute("INSERT INTO deletions (match_id, deleted_at) VALUES (?, ?) ON CONFLICT DO NOTHING", id, now);
        changes.add(MatchNews.ofDeletion(id));
    }

    void delete(String id) {
        handle.execute("DELETE FROM standings WHERE match_id = ?", id);
        handle.execute("DELETE FROM moves WHERE match_id = ?", id);
        handle.execute("DELETE FROM listings WHERE match_id = ?", id);
        handle.execute("DELETE FROM matches WHERE id = ?", id);
    }

    int execute(String sql, Object... arguments) {
        return handle.execute(sql, arguments);
    }

    int count(String sql, Object... arguments) {
        return handle.select(sql, arguments).mapTo(Integer.class).one();
    }

    List<String> strings(String sql, Object... arguments) {
        return handle.select(sql, arguments).mapTo(String.class).list();
    }

    boolean broadcast(List<String> more) {
        return lines.addAll(more);
    }

    void announceOn(Database database) {
        database.announce(handle, changes, lines);
    }

    private List<String> roundsBefore(String id) {
        return strings("SELECT id FROM matches WHERE rematch = ?", id);
    }

    /** Makes every process read the match's participants again. */
    private void raiseRevision(String id) {
        handle.select(
                        "UPDATE standings SET " + TIMES
                                + ", revision = revision + 1 WHERE match_id = ? RETURNING revision",
                        flag(true),
                        now,
                        id)
                .mapTo(Integer.class)
                .forEach(revision -> changes.add(new MatchNews(id, 0, revision)));
    }

    private void list(String matchId, Participants participants) {
        participants.keepers().forEach(visitor -> handle.execute("""
                INSERT INTO listings (match_id, visitor) VALUES (?, ?)
                ON CONFLICT (match_id, visitor) DO UPDATE SET state = 'listed' WHERE listings.state <> 'listed'""", matchId, visitor));
    }

    private static Argument rematchOf(Participants participants) {
        return ObjectArgument.of(participants.rematch().map(Rematch::id).orElse(null), Types.VARCHAR);
    }

    private void insert(List<NewMove> moves) throws SQLException {
        try (PreparedStatement insert = handle.getConnection()
                .prepareStatement(
                        "INSERT INTO moves (match_id, number, seat, move, move_id, events, made_at) VALUES (?, ?, ?, ?, ?, ?, ?)")) {
            for (NewMove each : moves) {
                StoredMove move = each.move();
                addRow(
                        insert,
                        each.header().id(),
                        each.number(),
                        move.seat().number(),
                        move.move().toString(),
                        move.id(),
                        Columns.events(move),
                        now);
            }
            insert.executeBatch();
        }
        for (NewMove each : moves) {
            if (each.move().completesTakeback()) {
                markAssisted(each.header().id());
            }
            if (each.newPlugins()) {
                handle.execute(
                        "UPDATE matches SET setup = ? WHERE id = ?",
                        Columns.setup(each.header()),
                        each.header().id());
            }
        }
    }

    private static void addRow(PreparedStatement statement, Object... values) throws SQLException {
        for (int index = 0; index < values.length; index++) {
            statement.setObject(index + 1, values[index]);
        }
        statement.addBatch();
    }

    private static int botDue(MatchHeader header, Status status) {
        return flag(status.awaited().stream().anyMatch(header::isBot));
    }

    private static int flag(boolean value) {
        return value ? 1 : 0;
    }
}
