package org.arkush.store;

import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.arkush.core.people.Profile;
import org.arkush.core.people.Role;
import org.arkush.core.storage.CommunityStore;
import org.jdbi.v3.core.mapper.RowMapper;

/** Stores the server's own row, the visitors' roles and the links that give them. */
final class SqlCommunityStore implements CommunityStore {
    private static final String ADD_ROLE =
            "INSERT INTO roles (visitor, role, name, name_key, since) VALUES (?, ?, ?, ?, ?) ";
    private static final RowMapper<Member> MEMBER = (row, context) ->
            new Member(row.getString("visitor"), row.getString("name"), Role.valueOf(row.getString("role")));

    private final Connections connections;
    private final Clock clock;

    @Inject
    SqlCommunityStore(Connections connections, Clock clock) {
        this.connections = connections;
        this.clock = clock;
    }

    @Override
    public About about() {
        return connections.read(handle -> handle.select("SELECT name, notice, members_only FROM community")
                .map((row, context) ->
                        new About(row.getString("name"), row.getString("notice"), row.getInt("members_only") == 1))
                .one());
    }

    @Override
    public void describe(About about) {
        connections.write(transaction -> transaction.execute(
                "UPDATE community SET name = ?, notice = ?, members_only = ?, revision = revision + 1",
                about.name(),
                about.notice(),
                about.membersOnly() ? 1 : 0));
    }

    @Override
    public int revision() {
        return connections.read(handle -> handle.select("SELECT revision FROM community")
                .mapTo(Integer.class)
                .one());
    }

    @Override
    public Standing standingOf(String visitor) {
        return connections.read(handle -> handle.select(
                        "SELECT COALESCE(role, 'GUEST'), members_only FROM community LEFT JOIN roles ON visitor = ?",
                        visitor)
                .map((row, context) -> new Standing(Role.valueOf(row.getString(1)), row.getInt(2) == 1))
                .one());
    }

    @Override
    public Optional<Member> find(String visitor) {
        return connections.read(handle -> handle.select("SELECT * FROM roles WHERE visitor = ?", visitor)
                .map(MEMBER)
                .findOne());
    }

    @Override
    public List<Member> members(String sought, int most) {
        String pattern = "%" + Profile.keyOf(sought).replaceAll("[%_!]", "!$0") + "%";
        return connections.read(
                handle -> handle.select("""
                SELECT visitor, name, role FROM roles WHERE name_key LIKE ? ESCAPE '!'
                ORDER BY CASE role WHEN 'MODERATOR' THEN 0 WHEN 'BARRED' THEN 1 ELSE 2 END, since DESC, visitor
                LIMIT ?""", pattern, most).map(MEMBER).list());
    }

    @Override
    public boolean assign(Member member, Role highest) {
        return connections.write(transaction -> {
            transaction.lockCommunity();
            transaction.execute("UPDATE community SET revision = revision + 1");
            return transaction.strings("SELECT role FROM roles WHERE visitor = ?", member.id()).stream()
                            .map(Role::valueOf)
                            .allMatch(highest::isAtLeast)
                    && put(transaction, member);
        });
    }

    @Override
    public String joinCode(String ifNone) {
        return connections.write(transaction -> {
            transaction.execute("UPDATE community SET join_code = ? WHERE join_code = ''", ifNone);
            return transaction.strings("SELECT join_code FROM community").get(0);
        });
    }

    @Override
    public void withdrawJoinCode() {
        connections.write(transaction -> transaction.execute("UPDATE community SET join_code = ''"));
    }

    @Override
    public boolean isJoinCode(String code) {
        return connections.read(handle -> handle.select("SELECT 1 FROM community WHERE join_code = ?", code)
                .mapTo(Integer.class)
                .findOne()
                .isPresent());
    }

    @Override
    public void addMember(String visitor, String name) {
        connections.write(transaction -> transaction.execute(
                ADD_ROLE + "ON CONFLICT DO NOTHING",
                visitor,
                Role.MEMBER.name(),
                name,
                Profile.keyOf(name),
                clock.millis()));
    }

    @Override
    public void offerModeration(String hash, Instant until) {
        connections.write(transaction -> transaction.execute(
                        "DELETE FROM moderator_links WHERE expires_at < ?", clock.millis())
                + transaction.execute(
                        "INSERT INTO moderator_links (hash, expires_at) VALUES (?, ?)", hash, until.toEpochMilli()));
    }

    @Override
    public void withdrawModerationOffers() {
        connections.write(transaction -> transaction.execute("DELETE FROM moderator_links"));
    }

    @Override
    public boolean takeModeration(String hash, String visitor, String name) {
        return connections.write(transaction -> {
            transaction.lockCommunity();
            int taken = transaction.execute(
                    "DELETE FROM moderator_links WHERE hash = ? AND expires_at >= ?", hash, clock.millis());
            return taken == 1 && put(transaction, new Member(visitor, name, Role.MODERATOR));
        });
    }

    private boolean put(Transaction transaction, Member member) {
        return 1
                == transaction.execute(
                        ADD_ROLE + """
                ON CONFLICT (visitor) DO UPDATE
                SET role = excluded.role, since = excluded.since, name = COALESCE(NULLIF(excluded.name, ''), roles.name),
                    name_key = COALESCE(NULLIF(excluded.name_key, ''), roles.name_key)""",
                        member.id(),
                        member.role().name(),
                        member.name(),
                        Profile.keyOf(member.name()),
                        clock.millis());
    }
}
