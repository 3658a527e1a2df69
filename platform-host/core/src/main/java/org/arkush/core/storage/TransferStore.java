package org.arkush.core.storage;

import java.time.Instant;
import java.util.Optional;
import org.arkush.core.people.Person;

/** Keeps the links that carry all of a person's seats to another device, by the hashes of their secrets. */
public interface TransferStore {
    /** Replaces the maker's earlier link, if any. */
    void offer(String hash, Person maker, Instant until);

    /** Who made the link, unless it has expired or been withdrawn. */
    Optional<Person> makerOf(String hash);

    void withdraw(Person maker);
}
