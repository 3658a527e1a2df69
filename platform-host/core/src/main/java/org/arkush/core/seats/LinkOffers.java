package org.arkush.core.seats;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.arkush.api.Refusal;
import org.arkush.core.matches.Match;
import org.arkush.core.people.Link;
import org.arkush.core.people.Part;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Person;

/** Making and withdrawing a match's links. */
public final class LinkOffers {
    private LinkOffers() {}

    /**
     * Lets in whoever knows a secret, and returns its edition. That stays the same until the link is withdrawn.
     *
     * @param hashes gives the hash of the maker's secret for each edition
     */
    public static int offer(Match match, Person maker, Link.Kind kind, IntFunction<String> hashes) {
        Participants offered = match.revise(now -> {
            Part part = requirePlayer(now, maker, kind);
            if (kind == Link.Kind.INVITE && Admissions.freeSeats(match, now).isEmpty()) {
                throw new Refusal("match.no-free-seat");
            }
            int edition =
                    openEdition(now, maker, kind).orElse(now.links().withdrawn().isEmpty() ? 0 : now.revision());
            Link link = new Link(kind, kind == Link.Kind.SEAT ? part : Part.WATCHING, maker.id(), edition);
            return now.with(now.links().with(hashes.apply(edition), link));
        });
        return openEdition(offered, maker, kind).orElseThrow();
    }

    /** Withdraws every link of this kind, whoever made it; of links to a seat, those to the person's own. */
    public static void withdraw(Match match, Person person, Link.Kind kind) {
        match.revise(now -> {
            Part part = requirePlayer(now, person, kind);
            return now.with(
                    now.links().withdrawing(new Link.Group(kind, kind == Link.Kind.SEAT ? part.seats() : List.of())));
        });
    }

    private static Part requirePlayer(Participants participants, Person person, Link.Kind kind) {
        return participants
                .partOf(person)
                .filter(part -> !part.isWatching()
                        && (kind != Link.Kind.SEAT || !part.seats().isEmpty()))
                .orElseThrow(() -> new Refusal("match.only-watching"));
    }

    private static Optional<Integer> openEdition(Participants participants, Person maker, Link.Kind kind) {
        return participants.links().open().values().stream()
                .filter(link -> link.kind() == kind && link.maker().equals(maker.id()))
                .map(Link::edition)
                .findAny();
    }
}
