package org.arkush.core.live;

import com.google.common.collect.Sets;
import java.util.Set;
import org.arkush.api.Seat;

/**
 * Whose players are at a match.
 *
 * @param looking those of the present who have it in sight, and not in a background tab
 */
record Attendance(Set<Seat> present, Set<Seat> looking) {
    static final Attendance NONE = new Attendance(Set.of(), Set.of());

    Attendance and(Attendance other) {
        return new Attendance(
                Set.copyOf(Sets.union(present, other.present)), Set.copyOf(Sets.union(looking, other.looking)));
    }
}
