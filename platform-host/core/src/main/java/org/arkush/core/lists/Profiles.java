package org.arkush.core.lists;

import com.google.common.collect.Lists;
import jakarta.inject.Inject;
import java.util.List;
import org.arkush.api.Refusal;
import org.arkush.core.people.Occupant;
import org.arkush.core.people.Person;
import org.arkush.core.people.Profile;
import org.arkush.core.storage.ProfileStore;

/** The people whom somebody picks from at set-up. */
public final class Profiles {
    public static final int MOST = 12;

    private final ProfileStore store;

    @Inject
    Profiles(ProfileStore store) {
        this.store = store;
    }

    public List<Profile> of(Person owner) {
        return store.of(owner);
    }

    /** Somebody of the same name only gets the new colour. */
    public void remember(Person owner, Profile profile) {
        if (!store.keep(owner, profile, MOST)) {
            throw new Refusal("people.too-many", MOST);
        }
    }

    /** Whom a name that was typed at this device stands for: one of its remembered people, or else its owner. */
    public Occupant occupantNamed(Person device, String name) {
        return Occupant.named(
                name, !Lists.transform(store.of(device), Profile::key).contains(Profile.keyOf(name)));
    }

    /** Their matches, and so their score, keep the name. */
    public void forget(Person owner, String name) {
        store.forget(owner, name);
    }

    /** Copies those whom the taker lacks, as far as there is room. */
    public void copy(Person maker, Person taker) {
        List<String> known = Lists.transform(store.of(taker), Profile::key);
        for (Profile profile : store.of(maker)) {
            if (!known.contains(profile.key()) && !store.keep(taker, profile, MOST)) {
                return;
            }
        }
    }
}
