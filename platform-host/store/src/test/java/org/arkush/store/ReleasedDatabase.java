package org.arkush.store;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** A database that a release wrote. It was frozen on SQLite, and the same rows make its twin on PostgreSQL. */
public final class ReleasedDatabase {
    private ReleasedDatabase() {}

    /** Gives an empty database the file's version of the schema, and its rows. */
    public static void copy(Path sqlite, String url) {
        Jdbi.create("jdbc:sqlite:" + sqlite.toUri() + "?immutable=1").useHandle(from -> {
            Schema.migrations()
                    .dataSource(url, null, null)
                    .target(from.select("SELECT max(version) FROM flyway_schema_history")
                            .mapTo(String.class)
                            .one())
                    .load()
                    .migrate();
            Jdbi.create(url).useTransaction(to -> tablesIn(from).forEach(table -> copy(table, from, to)));
        });
    }

    /** In the order of their making, in which each follows those that it refers to. */
    static List<String> tablesIn(Handle sqlite) {
        return sqlite.select(
                        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'flyway%' ORDER BY rowid")
                .mapTo(String.class)
                .list();
    }

    private static void copy(String table, Handle from, Handle to) {
        for (Map<String, Object> row :
                from.select("SELECT * FROM " + table).mapToMap().list()) {
            row.values().removeIf(Objects::isNull);
            to.execute(
                    "INSERT INTO %s (%s) VALUES (%s)"
                            .formatted(
                                    table,
                                    String.join(", ", row.keySet()),
                                    String.join(", ", Collections.nCopies(row.size(), "?"))),
                    row.values().toArray());
        }
    }
}
