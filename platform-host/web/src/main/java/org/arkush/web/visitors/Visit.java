package org.arkush.web.visitors;

import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.core.matches.Match;
import org.arkush.core.screens.Seating;
import org.arkush.core.storage.Participants;

/** A visitor at a match that they may open. */
public record Visit(Visitor visitor, Match match) {
    public Participants.Member member() {
        return match.participants().member(visitor.id()).orElseThrow();
    }

    public Seating seating() {
        return Seating.of(match, visitor.id());
    }

    /** Refuses a seat that is not the visitor's. */
    public Seat seat(int number) {
        return match.seatOf(visitor.id(), number);
    }

    public Text nameOf(Seat seat) {
        return seating().nameOf(seat);
    }
}
