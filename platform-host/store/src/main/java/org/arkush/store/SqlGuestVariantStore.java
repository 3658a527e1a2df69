package org.arkush.store;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import jakarta.inject.Inject;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;
import org.arkush.core.library.StoredVariants;
import org.arkush.core.storage.GuestVariantStore;

/** Stores guests' variants. */
final class SqlGuestVariantStore implements GuestVariantStore, StoredVariants {
    private final Connections connections;
    private final Clock clock;

    @Inject
    SqlGuestVariantStore(Connections connections, Clock clock) {
        this.connections = connections;
        this.clock = clock;
    }

    @Override
    public Optional<String> textOf(String base) {
        return connections.read(handle -> handle.select("SELECT file FROM guest_variants WHERE id = ?", base)
                .mapTo(String.class)
                .findOne());
    }

    @Override
    public Map<String, String> of(String visitor) {
        return connections.read(handle -> handle.select(
                        "SELECT id, file FROM guest_variants WHERE visitor = ? ORDER BY added_at, id", visitor)
                .map((row, context) -> Map.entry(row.getString("id"), row.getString("file")))
                .collect(toImmutableMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    @Override
    public boolean add(String visitor, String base, String file, int mostOfOne, int mostOfAll) {
        return connections.write(transaction -> {
            transaction.lockCommunity();
            if (transaction.count("SELECT COUNT(*) FROM guest_variants WHERE visitor = ?", visitor) >= mostOfOne
                    || transaction.count("SELECT COUNT(*) FROM guest_variants") >= mostOfAll) {
                return false;
            }
            transaction.execute(
                    "INSERT INTO guest_variants (id, visitor, file, added_at) VALUES (?, ?, ?, ?)",
                    base,
                    visitor,
                    file,
                    clock.millis());
            return true;
        });
    }

    @Override
    public boolean replace(String visitor, String base, String file) {
        return connections.write(transaction -> transaction.execute(
                        "UPDATE guest_variants SET file = ? WHERE id = ? AND visitor = ?", file, base, visitor)
                == 1);
    }

    @Override
    public boolean remove(String visitor, String base) {
        return connections.write(transaction ->
                transaction.execute("DELETE FROM guest_variants WHERE id = ? AND visitor = ?", base, visitor) == 1);
    }
}
