package org.arkush.api;

import java.util.Set;

/** The viewers who may be told something during a match. Once the match is over, everybody may know it. */
public record Audience(@Internal Set<Seat> seats, @Internal boolean open) {
    /** Every seat and every spectator. */
    public static final Audience EVERYONE = new Audience(Set.of(), true);

    @Internal
    public Audience {
        seats = Set.copyOf(seats);
    }

    /** Returns an audience of these seats alone, with no spectators. */
    public static Audience only(Seat... seats) {
        return new Audience(Set.of(seats), false);
    }
}
