package org.arkush.core.seats;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.arkush.api.Seat;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.Matches;
import org.arkush.core.people.Handover;
import org.arkush.core.people.Link;
import org.arkush.core.people.Occupant;
import org.arkush.core.people.Part;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Person;
import org.arkush.core.people.Rematch;
import org.arkush.core.storage.MatchSummary;

/** Lets a person into a match by a link. */
public final class Admissions {
    /** Bounds the walk from a link's own match to the latest round. */
    private static final int MOST_ROUNDS = 1000;

    private final Matches matches;

    @Inject
    Admissions(Matches matches) {
        this.matches = matches;
    }

    /** The round that a link leads to now, and the part that it carries there. */
    public record Destination(MatchSummary round, Link.Kind kind, Part carried) {}

    /** A link leads to the latest round of its match, unless it has been withdrawn on the way. */
    public Optional<Destination> destinationOf(String matchId, String hash) {
        Optional<MatchSummary> first = matches.find(matchId);
        Optional<Link> found =
                first.map(match -> match.participants().links().open().get(hash));
        if (found.isEmpty()) {
            return Optional.empty();
        }
        Link link = found.get();
        MatchSummary round = first.orElseThrow();
        Part carried = link.carried();
        for (int rounds = 1; rounds < MOST_ROUNDS; rounds++) {
            Optional<MatchSummary> next =
                    round.participants().rematch().map(Rematch::id).flatMap(matches::find);
            if (next.isEmpty()) {
                break;
            } else if (!next.get().participants().links().allows(link)) {
                return Optional.empty();
            }
            carried = round.participants().carriedInto(next.get().participants(), carried);
            round = next.get();
        }
        return Optional.of(new Destination(round, link.kind(), carried));
    }

    /**
     * Lets the person in. Somebody who plays in the match already keeps the seats that they have, and gets no more.
     *
     * @param who takes a seat by invitation. Without it, or with no seat left, they only watch
     * @param present the seats whose players are following the match
     */
    public static Part admit(Match match, Destination link, Person person, Optional<Occupant> who, Set<Seat> present) {
        return match.revise(now -> admitted(match, now, link, person, who, present))
                .partOf(person)
                .orElseThrow();
    }

    /** Nobody can join a match that has ended. */
    public static List<Seat> freeSeats(Match match, Participants participants) {
        return match.progress().position().status().isOver() ? List.of() : participants.free();
    }

    /**
     * Adds to the person's part. If they have it already, the match only returns to their list. The history notes each
     * new device of a returned seat, or the creator could use a return link, look at the seat's secrets, and pass the seat on unnoticed.
     */
    static Participants adding(Person person, Part more, Participants participants, int afterMoves) {
        Optional<Part> before = participants.partOf(person);
        if (before.filter(part -> part.and(more).equals(part)).isPresent()) {
            return participants.relistedFor(person);
        }
        Participants added = participants.with(person, more);
        for (Seat seat : more.seats()) {
            if (participants.occupants().at(seat).flatMap(Occupant::lostDevice).isPresent()) {
                added = added.withHandover(seat, Handover.Kind.EXTRA_DEVICE, afterMoves);
            }
        }
        return added;
    }

    private static Participants admitted(
            Match match, Participants now, Destination link, Person person, Optional<Occupant> who, Set<Seat> present) {
        if (now.partOf(person).filter(part -> !part.seats().isEmpty()).isPresent()) {
            return now.relistedFor(person);
        }
        List<Seat> free = freeSeats(match, now);
        if (link.kind() == Link.Kind.INVITE && who.isPresent() && !free.isEmpty()) {
            return now.with(person, Part.playing(free.get(0)))
                    .with(now.occupants().with(free.get(0), who.get()));
        }
        // The seat may have changed hands since the link was looked up.
        Part carried = link.round().participants().carriedInto(now, link.carried());
        int moves = match.progress().log().size();
        if (link.kind() == Link.Kind.RETURN && !carried.isWatching()) {
            Seat seat = carried.seats().get(0);
            LinkOffers.requireAbsent(match, now, seat, present);
            return now.returning(seat, person, moves);
        }
        return adding(person, carried, now, moves);
    }
}
