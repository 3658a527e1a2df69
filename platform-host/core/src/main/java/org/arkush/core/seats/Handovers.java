package org.arkush.core.seats;

import jakarta.inject.Inject;
import java.time.Clock;
import java.util.List;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.Matches;
import org.arkush.core.people.Part;
import org.arkush.core.people.Person;
import org.arkush.core.storage.MatchSummary;

/** Lets a match's creator give away a seat whose player has stopped coming. */
public final class Handovers {
    private final Matches matches;
    private final Clock clock;

    @Inject
    Handovers(Matches matches, Clock clock) {
        this.matches = matches;
        this.clock = clock;
    }

    /** The seats of other people that have been awaited for a day with no clock running; none unless the person is the creator. */
    public List<Seat> abandonedSeats(Match match, Person person) {
        MatchSummary stored = matches.summaryOf(match);
        Part part = stored.participants().partOf(person).orElse(Part.WATCHING);
        if (part.role() != Part.Role.CREATOR) {
            return List.of();
        }
        return stored.longAwaited(clock.instant()).stream()
                .filter(seat -> !part.seats().contains(seat) && !stored.header().isBot(seat))
                .filter(seat -> !match.clocks().runFor(seat))
                .toList();
    }

    /** Frees the seat for whoever takes up a new invitation, or gives it to the computer. */
    public void give(Match match, Person creator, Seat seat, boolean toComputer) {
        match.revise(now -> {
            if (!abandonedSeats(match, creator).contains(seat)) {
                throw new Refusal("match.not-forsaken");
            }
            return now.givingAway(seat, toComputer, match.progress().log().size());
        });
    }
}
