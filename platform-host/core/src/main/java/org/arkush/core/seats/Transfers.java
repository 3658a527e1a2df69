package org.arkush.core.seats;

import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.arkush.api.Refusal;
import org.arkush.core.clubs.ClubDoor;
import org.arkush.core.community.Community;
import org.arkush.core.gallery.Gallery;
import org.arkush.core.library.GuestVariants;
import org.arkush.core.lists.Profiles;
import org.arkush.core.people.Part;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Person;
import org.arkush.core.storage.MatchStore;
import org.arkush.core.storage.MatchSummary;
import org.arkush.core.storage.TransferStore;
import org.arkush.core.threads.Outcomes;

/** Copies all of a person's seats, people, variants, clubs and membership to another device, by a link that works once. */
public final class Transfers {
    private static final Duration VALID_FOR = Duration.ofHours(1);
    private static final int MOST_MATCHES = 1000;

    private final TransferStore transfers;
    private final MatchStore store;
    private final Profiles profiles;
    private final GuestVariants variants;
    private final Community community;
    private final Gallery gallery;
    private final ClubDoor clubs;
    private final Clock clock;

    @Inject
    Transfers(
            TransferStore transfers,
            MatchStore store,
            Profiles profiles,
            GuestVariants variants,
            Community community,
            Gallery gallery,
            ClubDoor clubs,
            Clock clock) {
        this.clubs = clubs;
        this.gallery = gallery;
        this.variants = variants;
        this.community = community;
        this.profiles = profiles;
        this.transfers = transfers;
        this.store = store;
        this.clock = clock;
    }

    public void offer(Person maker, String hash) {
        if (matchesOf(maker, 1).isEmpty()
                && profiles.of(maker).isEmpty()
                && !variants.hasAny(maker)
                && !gallery.hasEntriesOf(maker)
                && !clubs.hasClubsOf(maker)
                && !community.about().membersOnly()) {
            throw new Refusal("transfer.nothing");
        }
        transfers.offer(hash, maker, clock.instant().plus(VALID_FOR));
    }

    public void withdraw(Person maker) {
        transfers.withdraw(maker);
    }

    /**
     * Returns how many matches were copied, or nothing if there is no such link. It can be repeated after a
     * failure.
     */
    public OptionalInt take(Person taker, String hash) {
        community.requireNotBarred(taker);
        Optional<Person> maker = transfers
                .makerOf(hash)
                .filter(person -> community.objectionTo(person).isEmpty());
        if (maker.isEmpty()) {
            return OptionalInt.empty();
        }
        variants.copy(maker.get(), taker);
        int copied = 0;
        for (String id : matchesOf(maker.get(), MOST_MATCHES)) {
            copied += copySeats(id, maker.get(), taker) ? 1 : 0;
        }
        profiles.copy(maker.get(), taker);
        community.shareMembership(maker.get(), taker);
        gallery.share(maker.get(), taker);
        clubs.share(maker.get(), taker);
        transfers.withdraw(maker.get());
        return OptionalInt.of(copied);
    }

    private List<String> matchesOf(Person person, int most) {
        return person.ids().stream()
                .flatMap(id -> store.list(Optional.of(id), most).stream())
                .map(match -> match.header().id())
                .distinct()
                .toList();
    }

    /** It works on the store alone, so that no match is replayed, and one whose plugin is gone comes too. */
    private boolean copySeats(String id, Person maker, Person taker) {
        while (true) {
            Optional<MatchSummary> match = store.find(id)
                    .filter(found -> found.participants().members().size() < Participants.MOST_MEMBERS);
            if (match.isEmpty()) {
                return false;
            }
            Participants now = match.get().participants();
            Part carried = now.partOf(maker).orElse(Part.WATCHING);
            // Otherwise an opponent's device would come to hold both sides.
            if (!carried.seats()
                    .containsAll(now.partOf(taker).orElse(Part.WATCHING).seats())) {
                return false;
            }
            Participants next =
                    Admissions.adding(taker, carried, now, match.get().moves());
            if (next.equals(now) || Outcomes.await(store.revise(id, next.revised(), false))) {
                return true;
            }
        }
    }
}
