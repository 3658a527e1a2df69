package org.arkush.core.lists;

import com.google.common.collect.Lists;
import jakarta.inject.Inject;
import java.util.List;
import org.arkush.api.Refusal;
import org.arkush.core.people.Occupant;
import org.arkush.core.people.Person;
import org.arkush.core.people.Profile;
import org.arkush.core.storage.ProfileStore;

/** The names and colours that a person has saved, to pick from when setting up a match. */
public final class Profiles {
    public static final int MOST_PROFILES = 12;

    private final ProfileStore store;

    @Inject
    Profiles(ProfileStore store) {
        this.store = store;
    }

    public List<Profile> of(Person owner) {
        return store.of(owner);
    }

    /** If a profile with this name exists, only its colour changes. */
    public void remember(Person owner, Profile profile) {
        if (!store.keep(owner, profile, MOST_PROFILES)) {
            throw new Refusal("people.too-many", MOST_PROFILES);
        }
    }

    /** A name typed at a device means one of its saved profiles if it matches one, and otherwise the device's owner. */
    public Occupant occupantNamed(Person device, String name) {
        return Occupant.named(
                name, !Lists.transform(store.of(device), Profile::key).contains(Profile.keyOf(name)));
    }

    /** The name stays in the matches that were played under it, and so in the scores. */
    public void forget(Person owner, String name) {
        store.forget(owner, name);
    }

    /** Copies the profiles that {@code to} lacks, until it has no room for more. */
    public void copy(Person from, Person to) {
        List<String> known = Lists.transform(store.of(to), Profile::key);
        for (Profile profile : store.of(from)) {
            if (!known.contains(profile.key()) && !store.keep(to, profile, MOST_PROFILES)) {
                return;
            }
        }
    }
}
