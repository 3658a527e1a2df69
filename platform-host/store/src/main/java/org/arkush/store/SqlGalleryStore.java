package org.arkush.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import com.google.common.hash.Hashing;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.core.storage.GalleryEntry;
import org.arkush.core.storage.GalleryEntry.VersionKey;
import org.arkush.core.storage.GalleryQuery;
import org.arkush.core.storage.GalleryStore;
import org.arkush.engine.fairness.Fairness;
import org.arkush.engine.plugins.PluginId;
import org.jdbi.v3.core.statement.Query;

/** Stores the gallery. A change to several rows of an entry first locks them all, so servers take turns at it. */
final class SqlGalleryStore implements GalleryStore {
    private static final String THAT_VERSION = " WHERE id = ? AND secret = ?";
    private static final String ITS_FILE = " FROM gallery JOIN gallery_files USING (id, version)" + THAT_VERSION;

    private final Connections connections;
    private final Clock clock;

    @Inject
    SqlGalleryStore(Connections connections, Clock clock) {
        this.connections = connections;
        this.clock = clock;
    }

    @Override
    public List<GalleryEntry> versionsOf(String id) {
        return connections.read(
                handle -> entries(handle.select("SELECT * FROM gallery WHERE id = ? ORDER BY version DESC", id)));
    }

    @Override
    public List<GalleryEntry> list(GalleryQuery query, int most) {
        return connections.read(handle -> entries(new GallerySelection(query).rows(handle, most)));
    }

    @Override
    public int count(GalleryQuery query) {
        return connections.read(handle ->
                new GallerySelection(query).count(handle).mapTo(Integer.class).one());
    }

    @Override
    public List<Published> published() {
        return connections.read(handle -> handle.select("SELECT * FROM gallery WHERE state = 'APPROVED' ORDER BY id")
                .map((row, context) ->
                        new Published(GalleryColumns.key(row), GalleryColumns.label(row), row.getString("sha256")))
                .list());
    }

    /** Each approval has its own time, so a version that replaces another changes the sum. An index holds all of it. */
    @Override
    public String edition() {
        return connections.read(handle -> handle.select(
                        "SELECT COUNT(*) || ' ' || COALESCE(SUM(listed_at), 0) FROM gallery WHERE state = 'APPROVED'")
                .mapTo(String.class)
                .one());
    }

    @Override
    public Optional<String> publisherOf(String plugin) {
        return connections.read(
                handle -> handle.select("SELECT id FROM gallery WHERE plugin = ? AND state = 'APPROVED'", plugin)
                        .mapTo(String.class)
                        .findFirst());
    }

    @Override
    public Optional<Source> source(VersionKey key) {
        return connections.read(handle -> handle.select("SELECT text, report" + ITS_FILE, key.id(), key.secret())
                .map((row, context) -> new Source(row.getString("text"), row.getString("report")))
                .findOne());
    }

    @Override
    public Optional<byte[]> jar(VersionKey key) {
        return connections.read(handle -> handle.select("SELECT jar" + ITS_FILE, key.id(), key.secret())
                .mapTo(byte[].class)
                .findOne());
    }

    @Override
    public Admission add(Offer offer, Room room) {
        String id = offer.key().id();
        int version = offer.key().version();
        return connections.write(transaction -> {
            // The limits count other entries too, and a new entry has no row to lock.
            transaction.lockCommunity();
            lock(transaction, id);
            if (transaction.count("SELECT COALESCE(MAX(version), 0) FROM gallery WHERE id = ?", id) != version - 1) {
                return Admission.OUTDATED;
            } else if (transaction.count(
                            "SELECT COUNT(DISTINCT id) FROM gallery WHERE owner = ? AND id <> ?", offer.owner(), id)
                    >= room.entries()) {
                return Admission.OWNER_FULL;
            } else if (transaction.count("SELECT COUNT(*) FROM gallery WHERE state = 'WAITING' AND id <> ?", id)
                    >= room.waiting()) {
                return Admission.QUEUE_FULL;
            } else if (!insert(transaction, offer)) {
                return Admission.OUTDATED;
            }
            delete(transaction, id, "version < ? AND state <> 'APPROVED'", version);
            return Admission.ADDED;
        });
    }

    @Override
    public boolean approve(VersionKey key) {
        return connections.write(transaction -> {
            boolean found = changeState(transaction, key, GalleryEntry.State.APPROVED, "");
            if (found) {
                delete(transaction, key.id(), "version < ?", key.version());
            }
            return found;
        });
    }

    @Override
    public boolean remove(VersionKey key, String note) {
        return connections.write(transaction -> {
            boolean found = changeState(transaction, key, GalleryEntry.State.REMOVED, note);
            transaction.execute("""
                DELETE FROM gallery_reports WHERE id = ?
                AND NOT EXISTS (SELECT 1 FROM gallery WHERE id = ? AND state = 'APPROVED')""", key.id(), key.id());
            return found;
        });
    }

    @Override
    public void declineAllOf(String owner) {
        execute(
                "UPDATE gallery SET state = 'REMOVED', listed_at = ? WHERE owner = ? AND state = 'WAITING'",
                clock.millis(),
                owner);
    }

    @Override
    public void eraseVersion(VersionKey key) {
        connections.write(transaction -> {
            lock(transaction, key.id());
            delete(transaction, key.id(), "secret = ? AND state <> 'APPROVED'", key.secret());
            return true;
        });
    }

    @Override
    public void erase(String id) {
        connections.write(transaction -> {
            lock(transaction, id);
            delete(transaction, id, "version > ?", 0);
            return transaction.execute("DELETE FROM gallery_reports WHERE id = ?", id);
        });
    }

    @Override
    public void countPlay(String id) {
        execute("UPDATE gallery SET plays = plays + 1 WHERE id = ?", id);
    }

    @Override
    public void saveVerdict(VersionKey key, Fairness.Verdict verdict) {
        execute("UPDATE gallery SET verdict = ?" + THAT_VERSION, verdict.name(), key.id(), key.secret());
    }

    @Override
    public boolean beginCheck(VersionKey key, Instant until) {
        return connections.write(transaction -> transaction.execute(
                        "UPDATE gallery SET checking_until = ?, checked = 0" + THAT_VERSION
                                + " AND state <> 'APPROVED' AND checking_until <= ?",
                        until.toEpochMilli(),
                        key.id(),
                        key.secret(),
                        clock.millis())
                == 1);
    }

    @Override
    public void endCheck(VersionKey key, String report, Optional<byte[]> jar) {
        String sha256 = jar.map(SqlGalleryStore::sha256).orElse("");
        connections.write(transaction -> transaction.execute(
                                "UPDATE gallery SET checking_until = 0, checked = 1, sha256 = ?" + THAT_VERSION
                                        + " AND state <> 'APPROVED'",
                                sha256,
                                key.id(),
                                key.secret())
                        == 1
                && transaction.execute(
                                "UPDATE gallery_files SET report = ?, jar = ? WHERE id = ? AND version = ?",
                                report,
                                jar.orElse(new byte[0]),
                                key.id(),
                                key.version())
                        == 1);
    }

    @Override
    public void report(String id, String visitor, String reason, int most) {
        execute("""
            INSERT INTO gallery_reports (id, visitor, reason, reported_at)
            SELECT id, ?, ?, ? FROM gallery WHERE id = ? AND state = 'APPROVED'
            AND (SELECT COUNT(*) FROM gallery_reports WHERE id = ? AND visitor <> ?) < ?
            ON CONFLICT (id, visitor) DO UPDATE SET reason = excluded.reason""", visitor, reason, clock.millis(), id, id, visitor, most);
    }

    @Override
    public Map<String, List<String>> reportsOn(Collection<String> ids) {
        if (ids.isEmpty()) {
            return Map.of();
        }
        String sql = "SELECT * FROM gallery_reports WHERE id IN %s ORDER BY reported_at, visitor"
                .formatted(GallerySelection.placesFor(ids));
        return connections.read(handle -> handle.select(sql, ids.toArray())
                .map((row, context) -> Map.entry(row.getString("id"), row.getString("reason")))
                .collect(groupingBy(Map.Entry::getKey, mapping(Map.Entry::getValue, toList()))));
    }

    @Override
    public void dismissReports(String id) {
        execute("DELETE FROM gallery_reports WHERE id = ?", id);
    }

    @Override
    public List<String> ownersBehind(String visitor) {
        return connections.read(handle -> handle.select("SELECT owner FROM gallery_proxies WHERE visitor = ?", visitor)
                .mapTo(String.class)
                .list());
    }

    @Override
    public void letActFor(String visitor, List<String> owners) {
        owners.forEach(owner -> execute("""
            INSERT INTO gallery_proxies (visitor, owner) SELECT ?, owner FROM gallery WHERE owner = ? LIMIT 1
            ON CONFLICT DO NOTHING""", visitor, owner));
    }

    private List<GalleryEntry> entries(Query rows) {
        Instant now = clock.instant();
        return rows.map((row, context) -> GalleryColumns.entry(row, now)).list();
    }

    private void execute(String sql, Object... arguments) {
        connections.write(transaction -> transaction.execute(sql, arguments));
    }

    private boolean insert(Transaction transaction, Offer offer) {
        VersionKey key = offer.key();
        Optional<PluginId> plugin = offer.label().plugin();
        int added = transaction.execute(
                """
                INSERT INTO gallery (id, version, secret, owner, state, label, words, game, plugin, sha256, plays, listed_at)
                VALUES (?, ?, ?, ?, 'WAITING', ?, ?, ?, ?, ?, (SELECT COALESCE(MAX(plays), 0) FROM gallery WHERE id = ?), ?)
                ON CONFLICT DO NOTHING""",
                key.id(),
                key.version(),
                key.secret(),
                offer.owner(),
                GalleryColumns.label(offer.label()),
                GalleryColumns.words(offer.label()),
                offer.label().game(),
                plugin.map(PluginId::id).orElse(""),
                plugin.isPresent() ? "" : sha256(offer.text().getBytes(UTF_8)),
                key.id(),
                clock.millis());
        if (added == 1) {
            transaction.execute(
                    "INSERT INTO gallery_files (id, version, text) VALUES (?, ?, ?)",
                    key.id(),
                    key.version(),
                    offer.text());
        }
        return added == 1;
    }

    /** A version that is in that state already keeps its place in the list. */
    private boolean changeState(Transaction transaction, VersionKey key, GalleryEntry.State state, String note) {
        lock(transaction, key.id());
        return transaction.execute(
                        "UPDATE gallery SET listed_at = CASE WHEN state = ? THEN listed_at ELSE ? END, state = ?, note = ?"
                                + THAT_VERSION,
                        state.name(),
                        clock.millis(),
                        state.name(),
                        note,
                        key.id(),
                        key.secret())
                == 1;
    }

    private static void lock(Transaction transaction, String id) {
        transaction.execute("UPDATE gallery SET note = note WHERE id = ?", id);
    }

    /** Deletes the entry's versions that meet a condition with one parameter, and their files. */
    private static void delete(Transaction transaction, String id, String condition, Object argument) {
        transaction.execute("DELETE FROM gallery WHERE id = ? AND " + condition, id, argument);
        transaction.execute(
                "DELETE FROM gallery_files WHERE id = ? AND version NOT IN (SELECT version FROM gallery WHERE id = ?)",
                id,
                id);
    }

    private static String sha256(byte[] file) {
        return Hashing.sha256().hashBytes(file).toString();
    }
}
