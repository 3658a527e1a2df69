package org.arkush.core.storage;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.Status;

/**
 * Where a match stands among its rematches, or in a club.
 *
 * @param round counted from 1
 * @param winners a seat once for each earlier round that it won
 * @param club the id of the club whose round it is in. A rematch is in none
 */
public record Series(int round, List<Seat> winners, Optional<String> club) {
    public static final Series FIRST = new Series(1, List.of());

    public Series(int round, List<Seat> winners) {
        this(round, winners, Optional.empty());
    }

    public static Series ofClub(String id) {
        return new Series(1, List.of(), Optional.of(id));
    }

    public Series after(Status.Over outcome) {
        return new Series(
                round + 1,
                Stream.concat(winners.stream(), outcome.winners().stream()).toList());
    }

    /** The seat's running score, with this round's result if it has one. */
    public int winsOf(Seat seat, Status now) {
        return Collections.frequency(now instanceof Status.Over over ? after(over).winners : winners, seat);
    }
}
