package org.arkush.store;

import jakarta.inject.Inject;
import java.net.URI;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.arkush.core.people.Person;
import org.arkush.core.storage.PushStore;
import org.arkush.core.storage.Subscription;
import org.arkush.engine.words.Language;

/** Stores the subscriptions to notices, and the keys that sign them. */
final class SqlPushStore implements PushStore {
    private final Connections connections;
    private final Clock clock;

    @Inject
    SqlPushStore(Connections connections, Clock clock) {
        this.connections = connections;
        this.clock = clock;
    }

    @Override
    public SigningKeys agreeOn(SigningKeys offered) {
        write(
                "INSERT INTO push_keys (id, private_key, public_key) VALUES (1, ?, ?) ON CONFLICT DO NOTHING",
                offered.privateKey(),
                offered.publicKey());
        return connections.read(handle -> handle.select("SELECT private_key, public_key FROM push_keys")
                .map((row, context) -> new SigningKeys(row.getString("private_key"), row.getString("public_key")))
                .one());
    }

    @Override
    public List<Subscription> of(Collection<String> visitors) {
        if (visitors.isEmpty()) {
            return List.of();
        }
        return connections.read(handle -> handle.select("SELECT * FROM push_subscriptions WHERE visitor IN (<ids>)")
                .bindList("ids", List.copyOf(visitors))
                .map((row, context) -> new Subscription(
                        new Person(row.getString("visitor"), row.getInt("is_operator") == 1),
                        URI.create(row.getString("endpoint")),
                        row.getString("p256dh"),
                        row.getString("auth"),
                        new Language(row.getString("language"))))
                .list());
    }

    @Override
    public boolean renew(Subscription subscription, Instant staleBefore, int mostOfAll) {
        String visitor = subscription.person().id();
        String endpoint = subscription.endpoint().toString();
        return connections.write(transaction -> {
            transaction.lockCommunity();
            transaction.execute(
                    "DELETE FROM push_subscriptions WHERE renewed_at < ? OR (visitor = ? AND endpoint <> ?)",
                    staleBefore.toEpochMilli(),
                    visitor,
                    endpoint);
            if (transaction.count("SELECT COUNT(*) FROM push_subscriptions WHERE endpoint <> ?", endpoint)
                    >= mostOfAll) {
                return false;
            }
            // A browser that has lost its token keeps its endpoint, and a renewal must not end a pause.
            transaction.execute(
                    """
                    INSERT INTO push_subscriptions (visitor, is_operator, endpoint, p256dh, auth, language, renewed_at)
                    VALUES (?, ?, ?, ?, ?, ?, ?)
                    ON CONFLICT (endpoint) DO UPDATE SET visitor = excluded.visitor, is_operator = excluded.is_operator,
                        p256dh = excluded.p256dh, auth = excluded.auth, language = excluded.language,
                        renewed_at = excluded.renewed_at""",
                    visitor,
                    subscription.person().operator() ? 1 : 0,
                    endpoint,
                    subscription.p256dh(),
                    subscription.auth(),
                    subscription.language().code(),
                    clock.millis());
            return true;
        });
    }

    @Override
    public void removeOf(String visitor) {
        write("DELETE FROM push_subscriptions WHERE visitor = ?", visitor);
    }

    @Override
    public void removeAt(URI endpoint) {
        write("DELETE FROM push_subscriptions WHERE endpoint = ?", endpoint.toString());
    }

    @Override
    public void pause(URI endpoint, Instant until) {
        write(
                "UPDATE push_subscriptions SET paused_until = ? WHERE endpoint = ?",
                until.toEpochMilli(),
                endpoint.toString());
    }

    @Override
    public Optional<Instant> pausedUntil(URI endpoint) {
        return connections.read(handle -> handle.select(
                        "SELECT paused_until FROM push_subscriptions WHERE endpoint = ? AND paused_until IS NOT NULL",
                        endpoint.toString())
                .mapTo(Long.class)
                .findOne()
                .map(Instant::ofEpochMilli));
    }

    private void write(String sql, Object... arguments) {
        connections.write(transaction -> transaction.execute(sql, arguments));
    }
}
