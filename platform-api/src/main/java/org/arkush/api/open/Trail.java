package org.arkush.api.open;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.arkush.api.Seat;
import org.jspecify.annotations.Nullable;

/** The moves so far. A longer trail shares the shorter one, since a search makes a million of them. */
final class Trail {
    static final Trail NONE = new Trail(null, null);

    private final @Nullable Trail earlier;
    private final OpenMatch.@Nullable Made last;

    private Trail(@Nullable Trail earlier, OpenMatch.@Nullable Made last) {
        this.earlier = earlier;
        this.last = last;
    }

    Trail then(Seat side, ListedMove move, int inRound) {
        return new Trail(this, new OpenMatch.Made(side, move, inRound));
    }

    /** That of the last move. */
    int round() {
        return last == null ? 0 : last.round();
    }

    List<OpenMatch.Made> toList() {
        List<OpenMatch.Made> made = new ArrayList<>();
        for (Trail step = this; step.earlier != null; step = step.earlier) {
            made.add(requireNonNull(step.last));
        }
        Collections.reverse(made);
        return Collections.unmodifiableList(made);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Trail trail && toList().equals(trail.toList());
    }

    @Override
    public int hashCode() {
        return toList().hashCode();
    }
}
