package org.arkush.core.clocks;

import com.google.common.collect.Comparators;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * One seat's clock.
 *
 * @param left when it was last started or stopped
 * @param since when it was started, in the servers' time without their downtime, if it is running
 * @param atLastMove what it showed at the seat's last move. A takeback leaves no more than this
 * @param together whether other seats have been awaited too during this turn
 */
public record Dial(Duration left, Optional<Instant> since, Duration atLastMove, boolean together) {
    static Dial of(Duration allowance) {
        return new Dial(allowance, Optional.empty(), allowance, false);
    }

    public boolean isRunning() {
        return since.isPresent();
    }

    /** Never less than nothing. */
    public Duration leftAt(Instant now) {
        Duration spent = since.filter(now::isAfter)
                .map(start -> Duration.between(start, now))
                .orElse(Duration.ZERO);
        return Comparators.max(left.minus(spent), Duration.ZERO);
    }

    Optional<Instant> deadline() {
        return since.map(start -> start.plus(left));
    }

    Dial running(boolean wanted, Instant now) {
        return wanted == isRunning()
                ? this
                : new Dial(leftAt(now), wanted ? Optional.of(now) : Optional.empty(), atLastMove, together);
    }

    Dial plus(Duration time) {
        return new Dial(left.plus(time), since, atLastMove.plus(time), together);
    }

    Dial movedAt(Instant now) {
        return new Dial(left, since, leftAt(now), together);
    }

    Dial withOthers() {
        return new Dial(left, since, atLastMove, true);
    }

    /** Stopped between two turns, with this much for the next. */
    Dial setTo(Duration time) {
        return new Dial(time, Optional.empty(), atLastMove, false);
    }
}
