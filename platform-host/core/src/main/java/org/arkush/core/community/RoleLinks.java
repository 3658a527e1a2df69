package org.arkush.core.community;

import jakarta.inject.Inject;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import org.arkush.api.Refusal;
import org.arkush.core.people.LinkSecret;
import org.arkush.core.people.Person;
import org.arkush.core.storage.CommunityStore;
import org.arkush.engine.records.PlayerName;

/** The links that give a role. One join link serves all members, and each moderator's link works once. */
public final class RoleLinks {
    private static final Duration MODERATORS_LINK_LASTS = Duration.ofDays(7);

    private final Community community;
    private final CommunityStore store;
    private final SecureRandom random;
    private final Clock clock;

    @Inject
    RoleLinks(Community community, CommunityStore store, SecureRandom random, Clock clock) {
        this.community = community;
        this.store = store;
        this.random = random;
        this.clock = clock;
    }

    /** It is the same each time, until it is withdrawn. */
    public LinkSecret joinLink(Person asking) {
        community.requireModerator(asking);
        return new LinkSecret(store.joinCode(LinkSecret.drawnFrom(random).text()));
    }

    public boolean isJoinCode(String typed) {
        return LinkSecret.foundIn(typed)
                .filter(secret -> store.isJoinCode(secret.text()))
                .isPresent();
    }

    public void withdrawJoinLink(Person by) {
        community.requireModerator(by);
        store.withdrawJoinCode();
    }

    public LinkSecret newModeratorsLink() {
        LinkSecret secret = LinkSecret.drawnFrom(random);
        store.offerModeration(secret.hash(), clock.instant().plus(MODERATORS_LINK_LASTS));
        return secret;
    }

    public void withdrawModeratorsLinks() {
        store.withdrawModerationOffers();
    }

    /** Follows either kind of link. Returns false if there is no such link. */
    public boolean follow(Person person, LinkSecret secret, String typedName) {
        String name = PlayerName.of(typedName);
        community.requireNotBarred(person);
        if (community.moderates(person)) {
            // So that trying a link out does not use it up.
            throw new Refusal("community.needs-no-link");
        }
        if (store.isJoinCode(secret.text())) {
            store.addMember(person.id(), name);
            return true;
        }
        return store.takeModeration(secret.hash(), person.id(), name);
    }
}
