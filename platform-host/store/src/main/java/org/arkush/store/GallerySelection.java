package org.arkush.store;

import static java.util.Collections.nCopies;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.arkush.core.storage.GalleryQuery;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;

/** A {@link GalleryQuery} as SQL. Each order has an index, so a page with no search reads only its own rows. */
final class GallerySelection {
    private final GalleryQuery query;
    private final List<String> conditions = new ArrayList<>();
    private final List<Object> arguments = new ArrayList<>();

    GallerySelection(GalleryQuery query) {
        this.query = query;
        conditions.add(conditionFor(query.shelf()));
        if (!query.owners().isEmpty()) {
            where("owner IN " + placesFor(query.owners()), query.owners());
        }
        query.terms().forEach(this::answeringTo);
        query.after().ifPresent(this::after);
    }

    static String placesFor(Collection<?> values) {
        return "(" + String.join(", ", nCopies(values.size(), "?")) + ")";
    }

    Query rows(Handle handle, int most) {
        String plays = query.order() == GalleryQuery.Order.PLAYED ? "plays DESC, " : "";
        return select(handle, "*", " ORDER BY " + plays + "listed_at DESC, id DESC LIMIT " + most);
    }

    Query count(Handle handle) {
        return select(handle, "COUNT(*)", "");
    }

    private Query select(Handle handle, String columns, String end) {
        return handle.select(
                "SELECT " + columns + " FROM gallery WHERE " + String.join(" AND ", conditions) + end,
                arguments.toArray());
    }

    /** Where a state is joined to an empty text, that keeps the database from reading every approved entry by it. */
    private static String conditionFor(GalleryQuery.Shelf shelf) {
        return switch (shelf) {
            case APPROVED, WAITING, REMOVED -> "state = '" + shelf + "'";
            case NEWCOMERS -> """
                state = 'WAITING'
                AND NOT EXISTS (SELECT 1 FROM gallery other WHERE other.id = gallery.id AND other.state || '' = 'APPROVED')""";
            case REPORTED -> "state || '' = 'APPROVED' AND id IN (SELECT id FROM gallery_reports)";
            case OWN -> "1 = 1";
        };
    }

    private void answeringTo(GalleryQuery.Term term) {
        arguments.add("%" + GalleryColumns.searchable(term.word()).replaceAll("[%_!]", "!$0") + "%");
        String orGame = term.games().isEmpty() ? "" : " OR game IN " + placesFor(term.games());
        where("(words LIKE ? ESCAPE '!'" + orGame + ")", term.games());
    }

    private void after(GalleryQuery.Place last) {
        if (query.order() == GalleryQuery.Order.PLAYED) {
            where("(plays, listed_at, id) < (?, ?, ?)", List.of(last.plays(), last.millis(), last.id()));
        } else {
            where("(listed_at, id) < (?, ?)", List.of(last.millis(), last.id()));
        }
    }

    private void where(String condition, Collection<?> values) {
        conditions.add(condition);
        arguments.addAll(values);
    }
}
