package org.arkush.store;

import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static java.util.Collections.nCopies;

import com.fasterxml.jackson.core.type.TypeReference;
import com.google.common.collect.Sets;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.arkush.api.Status;
import org.arkush.core.people.Person;
import org.arkush.core.storage.ClubStore;
import org.arkush.core.tournament.Club;

/** Stores clubs. */
final class SqlClubStore implements ClubStore {
    private static final TypeReference<ClubColumn> STATE = new TypeReference<>() {};

    private final Connections connections;
    private final Clock clock;

    @Inject
    SqlClubStore(Connections connections, Clock clock) {
        this.connections = connections;
        this.clock = clock;
    }

    @Override
    public boolean create(Club club) {
        return connections.write(transaction -> {
            if (!areCodesFree(transaction, club) || !insert(transaction, club)) {
                return false;
            }
            index(transaction, club);
            return true;
        });
    }

    @Override
    public boolean update(Club club, List<NewMatch> matches, List<Club> copies) {
        String state = stateOf(club);
        return connections.write(transaction -> {
            int locked = transaction.execute(
                    "UPDATE clubs SET revision = revision WHERE id = ? AND revision = ?",
                    club.id(),
                    club.revision() - 1);
            if (locked == 0
                    || !areCodesFree(transaction, club)
                    || !createAll(transaction, matches)
                    || !copies.stream().allMatch(copy -> insert(transaction, copy))) {
                return false;
            }
            transaction.execute(
                    "UPDATE clubs SET revision = ?, state = ?, changed_at = ? WHERE id = ?",
                    club.revision(),
                    state,
                    clock.millis(),
                    club.id());
            index(transaction, club);
            return true;
        });
    }

    @Override
    public Optional<Club> find(String id) {
        return clubs("id = ?", id).stream().findFirst();
    }

    @Override
    public Optional<Club> findByCode(String code) {
        return clubs("id = (SELECT club_id FROM club_codes WHERE code = ?)", code).stream()
                .findFirst();
    }

    @Override
    public List<Club> of(Person person, int most) {
        return clubs(
                "id IN (SELECT club_id FROM club_visitors WHERE visitor IN (%s)) ORDER BY changed_at DESC LIMIT %s"
                        .formatted(parametersFor(person.ids()), most),
                person.ids().toArray());
    }

    @Override
    public Map<String, Status> statusesOf(List<String> matches) {
        String query = "SELECT match_id, finished, seats FROM standings WHERE match_id IN (%s)";
        return connections.read(handle -> handle.select(query.formatted(parametersFor(matches)), matches.toArray())
                .map((row, context) -> Map.entry(row.getString("match_id"), Columns.status(row)))
                .collect(toImmutableMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    @Override
    public void delete(String id) {
        connections.write(transaction -> {
            transaction.execute("UPDATE clubs SET revision = revision WHERE id = ?", id);
            transaction.execute("DELETE FROM club_codes WHERE club_id = ?", id);
            transaction.execute("DELETE FROM club_visitors WHERE club_id = ?", id);
            return transaction.execute("DELETE FROM clubs WHERE id = ?", id);
        });
    }

    private boolean insert(Transaction transaction, Club club) {
        return transaction.execute(
                        "INSERT INTO clubs (id, revision, state, changed_at) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                        club.id(),
                        club.revision(),
                        stateOf(club),
                        clock.millis())
                == 1;
    }

    /** The commit is shared with other writes and cannot be rolled back, so a clash of ids is undone here. */
    private static boolean createAll(Transaction transaction, List<NewMatch> matches) throws SQLException {
        List<String> created = new ArrayList<>();
        for (NewMatch match : matches) {
            if (!transaction.create(match.header(), match.participants(), List.of(), match.status())) {
                created.forEach(transaction::delete);
                return false;
            }
            created.add(match.header().id());
        }
        return true;
    }

    private static boolean areCodesFree(Transaction transaction, Club club) {
        String query = "SELECT COUNT(*) FROM club_codes WHERE code = ? AND club_id <> ?";
        return club.roster().codes().stream().allMatch(code -> transaction.count(query, code, club.id()) == 0);
    }

    private static void index(Transaction transaction, Club club) {
        index(transaction, "club_codes", "code", club.id(), club.roster().codes());
        index(transaction, "club_visitors", "visitor", club.id(), club.roster().visitors());
    }

    /** Makes the club's rows in this table hold these values and no others. */
    private static void index(Transaction transaction, String table, String column, String club, Set<String> values) {
        Set<String> stored =
                Set.copyOf(transaction.strings("SELECT %s FROM %s WHERE club_id = ?".formatted(column, table), club));
        for (String gone : Sets.difference(stored, values)) {
            transaction.execute("DELETE FROM %s WHERE club_id = ? AND %s = ?".formatted(table, column), club, gone);
        }
        for (String added : Sets.difference(values, stored)) {
            transaction.execute("INSERT INTO %s (club_id, %s) VALUES (?, ?)".formatted(table, column), club, added);
        }
    }

    private List<Club> clubs(String condition, Object... arguments) {
        return connections.read(handle -> handle.select("SELECT * FROM clubs WHERE " + condition, arguments)
                .map((row, context) ->
                        Columns.read(row.getString("state"), STATE).toClub(row.getString("id"), row.getInt("revision")))
                .list());
    }

    private static String stateOf(Club club) {
        return Columns.write(ClubColumn.of(club));
    }

    private static String parametersFor(List<String> values) {
        return String.join(", ", nCopies(values.size(), "?"));
    }
}
