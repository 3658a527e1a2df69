package org.arkush.core.storage;

import java.time.Instant;
import java.util.Optional;
import org.arkush.core.people.Person;

/** Keeps the links that carry all of a person's seats to another device, by the hashes of their secrets. */
public interface TransferStore {
    /** It takes the place of the maker's last one. */
    void offer(String hash, Person maker, Instant until);

    /** Whose it is, unless it has run out or been withdrawn. */
    Optional<Person> makerOf(String hash);

    void withdraw(Person maker);
}
