package org.arkush.store;

import java.util.List;
import java.util.Locale;
import org.arkush.core.people.Person;
import org.arkush.engine.referee.Seed;
import org.jdbi.v3.core.Jdbi;

/** Fills a new database with rows as release 1.1.0 wrote them. */
final class ThirdSchema {
    static final Person HOME = Person.guest("home");

    private static final String SETUP = """
            {"rules":[],"options":{},"title":{},"plugins":{"game":"1.1.0"},"round":1,"winners":""}""";
    private static final String COMPANY = """
            {"members":[%s],"invited":"%s","names":{%s},"colours":{},"links":{},"withdrawn":[],"handovers":[],\
            "rematch":null}""";
    private static final String MEMBER = """
            {"visitor":"%s","seats":"%s","watching":false,"host":%s}""";
    private static final String NAMES = "\"1\":\"%s\",\"2\":\"%s\"";

    private final Jdbi database;
    private long time;

    private ThirdSchema(Jdbi database) {
        this.database = database;
    }

    static ThirdSchema at(String url) {
        Schema.migrations().dataSource(url, null, null).target("3").load().migrate();
        return new ThirdSchema(Jdbi.create(url));
    }

    /** A match that still lacks its standing. */
    final class Match {
        private final String id;

        private Match(String id, String players, String company, List<String> visitors) {
            this.id = id;
            execute(
                    "INSERT INTO matches VALUES (?, 'game', ?, ?, ?, ?, 0)",
                    id,
                    SETUP,
                    players,
                    Seed.of(1).toString(),
                    company);
            visitors.forEach(visitor -> execute("INSERT INTO listings VALUES (?, ?, 'listed')", id, visitor));
        }

        Match rematch(String next) {
            execute("UPDATE matches SET company = replace(company, 'null', ?) WHERE id = ?", '"' + next + '"', id);
            return this;
        }

        Match withTakeback() {
            String events = """
                    [{"kind":"takeback-asked","seat":1},{"kind":"taken-back","seat":1}]""";
            execute("INSERT INTO moves VALUES (?, 1, 1, 'takeback', '', ?, 0)", id, events);
            return this;
        }

        void wonBy(String winners) {
            stand(1, winners);
        }

        void unfinished() {
            stand(0, "1");
        }

        private void stand(int finished, String seats) {
            execute("INSERT INTO standings VALUES (?, ?, 1, 0, ?, ?, 0, 0, NULL)", id, ++time, finished, seats);
        }
    }

    Match alone(String id) {
        return new Match(
                id, "human", COMPANY.formatted(MEMBER.formatted(HOME.id(), "1", true), "", ""), List.of(HOME.id()));
    }

    Match atHome(String id, String first, String second) {
        String company =
                COMPANY.formatted(MEMBER.formatted(HOME.id(), "1,2", true), "", NAMES.formatted(first, second));
        return new Match(id, "human,human", company, List.of(HOME.id()));
    }

    Match withGuest(String id, String host, String guest) {
        String members = MEMBER.formatted(HOME.id(), "1", true) + "," + MEMBER.formatted("guest", "2", false);
        return new Match(
                id,
                "human,human",
                COMPANY.formatted(members, "2", NAMES.formatted(host, guest)),
                List.of(HOME.id(), "guest"));
    }

    Match withParticipants(String id, String json) {
        return new Match(id, "human,human", json, List.of(HOME.id()));
    }

    void erased(String id) {
        execute("INSERT INTO deletions VALUES (?, 0)", id);
    }

    void remember(String... names) {
        for (String name : names) {
            execute(
                    "INSERT INTO profiles VALUES (?, ?, ?, 'BLUE', ?)",
                    HOME.id(),
                    name.toLowerCase(Locale.ROOT),
                    name,
                    ++time);
        }
    }

    private void execute(String sql, Object... arguments) {
        database.useHandle(handle -> handle.execute(sql, arguments));
    }
}
