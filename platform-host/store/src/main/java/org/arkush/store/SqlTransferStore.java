package org.arkush.store;

import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import org.arkush.core.people.Person;
import org.arkush.core.storage.TransferStore;

/** Stores the links that move a person's seats to another device. */
final class SqlTransferStore implements TransferStore {
    private final Connections connections;
    private final Clock clock;

    @Inject
    SqlTransferStore(Connections connections, Clock clock) {
        this.connections = connections;
        this.clock = clock;
    }

    @Override
    public void offer(String hash, Person maker, Instant until) {
        connections.write(
                transaction -> transaction.execute("DELETE FROM transfers WHERE expires_at < ?", clock.millis())
                        + transaction.execute("""
                    INSERT INTO transfers (maker, is_operator, hash, expires_at) VALUES (?, ?, ?, ?)
                    ON CONFLICT (maker) DO UPDATE
                    SET is_operator = excluded.is_operator, hash = excluded.hash, expires_at = excluded.expires_at""", maker.id(), maker.operator() ? 1 : 0, hash, until.toEpochMilli()));
    }

    @Override
    public Optional<Person> makerOf(String hash) {
        return connections.read(handle -> handle.select(
                        "SELECT * FROM transfers WHERE hash = ? AND expires_at >= ?", hash, clock.millis())
                .map((row, context) -> new Person(row.getString("maker"), row.getInt("is_operator") == 1))
                .findOne());
    }

    @Override
    public void withdraw(Person maker) {
        connections.write(transaction -> transaction.execute("DELETE FROM transfers WHERE maker = ?", maker.id()));
    }
}
