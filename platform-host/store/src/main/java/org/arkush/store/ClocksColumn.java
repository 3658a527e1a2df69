package org.arkush.store;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.arkush.api.Seat;
import org.arkush.core.clocks.Clocks;
import org.arkush.core.clocks.Dial;
import org.jspecify.annotations.Nullable;

/** The JSON of a match's clocks, with times in milliseconds. This is a stored format, so a change needs a migration. */
record ClocksColumn(List<DialField> dials, boolean paused, String absent, String looking) {
    record DialField(int seat, long left, @Nullable Long since, long atLastMove, boolean together) {
        static DialField of(Seat seat, Dial dial) {
            return new DialField(
                    seat.number(),
                    dial.left().toMillis(),
                    dial.since().map(Instant::toEpochMilli).orElse(null),
                    dial.atLastMove().toMillis(),
                    dial.together());
        }

        Dial toDial() {
            return new Dial(
                    Duration.ofMillis(left),
                    Optional.ofNullable(since).map(Instant::ofEpochMilli),
                    Duration.ofMillis(atLastMove),
                    together);
        }
    }

    static ClocksColumn of(Clocks clocks) {
        List<DialField> dials = new ArrayList<>();
        clocks.dials().forEach((seat, dial) -> dials.add(DialField.of(seat, dial)));
        return new ClocksColumn(
                dials,
                clocks.paused(),
                Columns.seats(List.copyOf(clocks.absent())),
                Columns.seats(List.copyOf(clocks.looking())));
    }

    Clocks toClocks() {
        Map<Seat, Dial> bySeat = new HashMap<>();
        dials.forEach(dial -> bySeat.put(new Seat(dial.seat()), dial.toDial()));
        return new Clocks(bySeat, paused, Set.copyOf(Columns.seats(absent)), Set.copyOf(Columns.seats(looking)));
    }
}
