package org.arkush.api;

import java.util.Set;

/** Those who are told something while a match lasts. Once it is over, everybody may know everything. */
public record Audience(@Internal Set<Seat> seats, @Internal boolean open) {
    /** Every seat and every spectator. */
    public static final Audience EVERYONE = new Audience(Set.of(), true);

    @Internal
    public Audience {
        seats = Set.copyOf(seats);
    }

    public static Audience only(Seat... seats) {
        return new Audience(Set.of(seats), false);
    }
}
