package org.arkush.core.screens;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import org.arkush.core.clocks.Clocks;
import org.arkush.core.clocks.Dial;
import org.arkush.core.matches.Match;
import org.arkush.engine.setup.ClockOptions;
import org.arkush.engine.setup.Setup;

/**
 * What a match's clocks show at one moment. It is the same for every viewer.
 *
 * @param readAt tells one reading of running clocks from the next, in milliseconds
 * @param seats those that have a clock, in order
 */
public record ClockReading(long readAt, boolean paused, List<SeatClock> seats) {
    /**
     * One seat's clock, in milliseconds.
     *
     * @param shortBelow from when its player is warned
     */
    public record SeatClock(int seat, long left, boolean running, long shortBelow) {
        public boolean runsShort() {
            return running && left <= shortBelow;
        }
    }

    /** Nothing in a match without clocks. */
    public static Optional<ClockReading> of(Match match) {
        return of(match.clocks(), match);
    }

    /** The same for clocks that the caller has already taken from the match. */
    public static Optional<ClockReading> of(Clocks clocks, Match match) {
        if (!clocks.exist()) {
            return Optional.empty();
        }
        Instant now = clocks.deadline().isPresent() ? match.clockTime() : Instant.EPOCH;
        Setup setup = match.referee().setup();
        List<SeatClock> seats = new ArrayList<>();
        new TreeMap<>(ClockOptions.of(setup).controlsIn(setup)).forEach((seat, control) -> {
            Dial dial = clocks.dials().get(seat);
            if (dial != null) {
                seats.add(new SeatClock(
                        seat.number(),
                        dial.leftAt(now).toMillis(),
                        dial.isRunning(),
                        control.shortTime().toMillis()));
            }
        });
        return Optional.of(new ClockReading(now.toEpochMilli(), clocks.paused(), List.copyOf(seats)));
    }
}
