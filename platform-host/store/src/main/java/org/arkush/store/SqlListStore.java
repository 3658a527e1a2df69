package org.arkush.store;

import static java.util.Collections.nCopies;

import com.google.common.collect.Sets;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.arkush.core.people.Person;
import org.arkush.core.storage.ListStore;
import org.arkush.core.storage.MatchSummary;
import org.arkush.core.storage.Removal;
import org.arkush.core.storage.Shelf;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;

/** Stores whose list each match is on. */
final class SqlListStore implements ListStore {
    /** An SQL condition that leaves out the matches which the operator has deleted. */
    static final String SHOWN_TO_OPERATOR = """
            NOT EXISTS (SELECT 1 FROM listings WHERE listings.match_id = standings.match_id
                        AND visitor = '%s' AND state <> 'listed')""".formatted(Person.OPERATOR.id());

    private final Connections connections;

    @Inject
    SqlListStore(Connections connections) {
        this.connections = connections;
    }

    /** An SQL condition with a parameter for each visitor's id. */
    static String listedFor(int visitors) {
        return "standings.match_id IN (SELECT match_id FROM listings WHERE state = 'listed' AND visitor IN (%s))"
                .formatted(String.join(", ", nCopies(visitors, "?")));
    }

    @Override
    public int count(Person person, Shelf shelf) {
        return connections.read(handle -> select(handle, "SELECT COUNT(*) FROM standings ", person, shelf, "")
                .mapTo(Integer.class)
                .one());
    }

    /** A hidden move must not bring a match to the top of an opponent's list. */
    @Override
    public List<MatchSummary> on(Person person, Shelf shelf, int skipped, int most) {
        String order =
                " ORDER BY finished, COALESCE(shown_at, changed_at) DESC, id DESC LIMIT " + most + " OFFSET " + skipped;
        return connections.read(handle -> select(handle, SqlMatchStore.SUMMARIES, person, shelf, order)
                .map((row, context) -> Columns.summary(row))
                .list());
    }

    @Override
    public void forEachFinished(Person person, Consumer<MatchSummary> reader) {
        String order = " ORDER BY COALESCE(shown_at, changed_at), id";
        connections.read(handle -> select(handle, SqlMatchStore.SUMMARIES, person, Shelf.FINISHED, order)
                .map((row, context) -> Columns.summary(row))
                .forEachWithCount(reader));
    }

    @Override
    public Removal remove(String matchId, Person person, Set<String> aliases) {
        return connections.write(transaction -> {
            // The lock orders this deletion against other deletions, and against a player who is joining.
            if (!transaction.lock(matchId)) {
                return Removal.ERASED;
            }
            int unlisted = 0;
            for (String visitor : Sets.union(Set.copyOf(person.ids()), aliases)) {
                unlisted += transaction.execute(
                        "UPDATE listings SET state = 'deleted' WHERE match_id = ? AND visitor = ? AND state <> 'hidden'",
                        matchId,
                        visitor);
            }
            if (person.operator()) {
                transaction.execute(
                        "INSERT INTO listings (match_id, visitor, state) VALUES (?, ?, 'hidden') ON CONFLICT DO NOTHING",
                        matchId,
                        Person.OPERATOR.id());
            } else if (unlisted == 0) {
                return Removal.NOT_THEIRS;
            }
            if (transaction.count("SELECT COUNT(*) FROM listings WHERE match_id = ? AND state = 'listed'", matchId)
                    > 0) {
                transaction.noteUnlisting(matchId);
                return Removal.UNLISTED;
            }
            transaction.erase(matchId);
            return Removal.ERASED;
        });
    }

    @Override
    public void erase(String matchId) {
        connections.write(transaction -> {
            transaction.erase(matchId);
            return true;
        });
    }

    private static Query select(Handle handle, String start, Person person, Shelf shelf, String end) {
        String own = listedFor(person.ids().size());
        String condition = switch (shelf) {
            case UNFINISHED -> own + " AND finished = 0";
            case FINISHED -> own + " AND finished = 1";
            case OTHERS -> "NOT " + own + " AND " + (person.operator() ? SHOWN_TO_OPERATOR : "1 = 0");
        };
        return handle.select(start + "WHERE " + condition + end, person.ids().toArray());
    }
}
