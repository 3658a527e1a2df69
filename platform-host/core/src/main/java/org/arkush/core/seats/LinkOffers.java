package org.arkush.core.seats;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.core.matches.Match;
import org.arkush.core.people.Link;
import org.arkush.core.people.Part;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Person;

/** Making and withdrawing a match's links. */
public final class LinkOffers {
    private LinkOffers() {}

    /**
     * Opens a link, and returns its edition. Asking again gives the same edition until the link is withdrawn.
     *
     * @param hashes gives the hash of the maker's secret for each edition
     */
    public static int offer(Match match, Person maker, Link.Kind kind, IntFunction<String> hashes) {
        Participants offered = match.revise(now -> {
            Part part = requireRight(now, maker, kind);
            if (kind == Link.Kind.INVITE && Admissions.freeSeats(match, now).isEmpty()) {
                throw new Refusal("match.no-free-seat");
            }
            int edition = openEdition(now, maker, kind, List.of())
                    .orElse(now.links().withdrawn().isEmpty() ? 0 : now.revision());
            Link link = new Link(kind, kind == Link.Kind.SEAT ? part : Part.WATCHING, maker.id(), edition);
            return now.with(now.links().with(hashes.apply(edition), link));
        });
        return openEdition(offered, maker, kind, List.of()).orElseThrow();
    }

    /** The same for the creator's link that lets the absent player of this seat back in. */
    public static int offerReturn(
            Match match, Person creator, Seat seat, Set<Seat> present, IntFunction<String> hashes) {
        Participants offered = match.revise(now -> {
            if (requireRight(now, creator, Link.Kind.RETURN).seats().contains(seat)) {
                throw new Refusal("match.not-absent", seat);
            }
            requireAbsent(match, now, seat, present);
            int edition =
                    openEdition(now, creator, Link.Kind.RETURN, List.of(seat)).orElse(now.revision());
            Link link = new Link(Link.Kind.RETURN, Part.playing(seat), creator.id(), edition);
            return now.with(now.links().with(hashes.apply(edition), link));
        });
        return openEdition(offered, creator, Link.Kind.RETURN, List.of(seat)).orElseThrow();
    }

    /** Withdraws every link of this kind, whoever made it. Seat links are withdrawn only for the person's own seats. */
    public static void withdraw(Match match, Person person, Link.Kind kind) {
        match.revise(now -> {
            Part part = requireRight(now, person, kind);
            return now.with(
                    now.links().withdrawing(new Link.Group(kind, kind == Link.Kind.SEAT ? part.seats() : List.of())));
        });
    }

    static void requireAbsent(Match match, Participants participants, Seat seat, Set<Seat> present) {
        if (match.progress().position().status().isOver()) {
            throw new Refusal("move.over");
        } else if (present.contains(seat) || participants.holdersOf(seat).isEmpty()) {
            throw new Refusal("match.not-absent", seat);
        }
    }

    private static Part requireRight(Participants participants, Person person, Link.Kind kind) {
        Part part = participants.partOf(person).orElse(Part.WATCHING);
        if (kind == Link.Kind.RETURN && part.role() != Part.Role.CREATOR) {
            throw new Refusal("match.only-host");
        } else if (part.isWatching() || (kind == Link.Kind.SEAT && part.seats().isEmpty())) {
            throw new Refusal("match.only-watching");
        }
        return part;
    }

    private static Optional<Integer> openEdition(
            Participants participants, Person maker, Link.Kind kind, List<Seat> seats) {
        return participants.links().open().values().stream()
                .filter(link ->
                        new Link.Group(kind, seats).holds(link) && link.maker().equals(maker.id()))
                .map(Link::edition)
                .findAny();
    }
}
