package org.arkush.web.visitors;

import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.core.matches.Match;
import org.arkush.core.people.Person;
import org.arkush.core.screens.Seating;

/** A visitor at a match that they may open. */
public record Visit(Visitor visitor, Match match) {
    public Person person() {
        return visitor.person();
    }

    public Seating seating() {
        return Seating.of(match, person());
    }

    /** Refuses a seat that is not the visitor's. */
    public Seat seat(int number) {
        return match.seatOf(person(), number);
    }

    public Text nameOf(Seat seat) {
        return seating().nameOf(seat);
    }
}
