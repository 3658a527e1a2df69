package org.arkush.core.storage;

import java.util.List;
import org.arkush.core.people.Person;
import org.arkush.core.people.Profile;

/** Keeps the people whom each person picks from at set-up. A failure is a {@link StoreFailure}. */
public interface ProfileStore {
    /** In the order that they were added. */
    List<Profile> of(Person owner);

    /** Adds a profile, or replaces the one with the same name. Returns false if the owner has too many. */
    boolean keep(Person owner, Profile profile, int most);

    void forget(Person owner, String name);
}
