package org.arkush.store;

import com.google.common.collect.Lists;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.arkush.core.people.Colour;
import org.arkush.core.people.Person;
import org.arkush.core.people.Profile;
import org.arkush.core.storage.ProfileStore;

/** Stores profiles. The operator's are kept under both of the operator's ids, as seats are. */
final class SqlProfileStore implements ProfileStore {
    private final Connections connections;
    private final Clock clock;

    @Inject
    SqlProfileStore(Connections connections, Clock clock) {
        this.connections = connections;
        this.clock = clock;
    }

    @Override
    public List<Profile> of(Person owner) {
        Map<String, Profile> byName = new LinkedHashMap<>();
        for (String visitor : Lists.reverse(owner.ids())) {
            connections
                    .read(handle -> handle.select(
                                    "SELECT name, colour FROM profiles WHERE visitor = ? ORDER BY added_at, name_key",
                                    visitor)
                            .map((row, context) ->
                                    new Profile(row.getString("name"), Colour.valueOf(row.getString("colour"))))
                            .list())
                    .forEach(profile -> byName.putIfAbsent(profile.key(), profile));
        }
        return List.copyOf(byName.values());
    }

    @Override
    public boolean keep(Person owner, Profile profile, int most) {
        return connections.write(transaction -> {
            for (String visitor : owner.ids()) {
                Set<String> others = new HashSet<>(Lists.transform(storedKeys(transaction, visitor), Profile::keyOf));
                others.remove(profile.key());
                if (others.size() >= most) {
                    return false;
                }
            }
            for (String visitor : owner.ids()) {
                transaction.execute(
                        """
                        INSERT INTO profiles (visitor, name_key, name, colour, added_at) VALUES (?, ?, ?, ?, ?)
                        ON CONFLICT (visitor, name_key) DO UPDATE SET name = excluded.name, colour = excluded.colour""",
                        visitor,
                        storedKeysOf(profile.name(), transaction, visitor)
                                .findFirst()
                                .orElse(profile.key()),
                        profile.name(),
                        profile.colour().name(),
                        clock.millis());
            }
            return true;
        });
    }

    @Override
    public void forget(Person owner, String name) {
        connections.write(transaction -> {
            for (String visitor : owner.ids()) {
                storedKeysOf(name, transaction, visitor)
                        .forEach(key -> transaction.execute(
                                "DELETE FROM profiles WHERE visitor = ? AND name_key = ?", visitor, key));
            }
            return true;
        });
    }

    /** Release 1.1.0 stored separate keys for names that differ only in the kind of apostrophe. */
    private static Stream<String> storedKeysOf(String name, Transaction transaction, String visitor) {
        return storedKeys(transaction, visitor).stream()
                .filter(key -> Profile.keyOf(key).equals(Profile.keyOf(name)));
    }

    private static List<String> storedKeys(Transaction transaction, String visitor) {
        return transaction.strings(
                "SELECT name_key FROM profiles WHERE visitor = ? ORDER BY added_at, name_key", visitor);
    }
}
