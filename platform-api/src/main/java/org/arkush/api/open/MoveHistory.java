package org.arkush.api.open;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.arkush.api.Seat;
import org.jspecify.annotations.Nullable;

/** The moves so far, as an immutable linked list, so that the search can add a move without copying. */
final class MoveHistory {
    static final MoveHistory EMPTY = new MoveHistory(null, null);

    private final @Nullable MoveHistory earlier;
    private final OpenMatch.@Nullable Made last;

    private MoveHistory(@Nullable MoveHistory earlier, OpenMatch.@Nullable Made last) {
        this.earlier = earlier;
        this.last = last;
    }

    MoveHistory plus(Seat side, ListedMove move, int inRound) {
        return new MoveHistory(this, new OpenMatch.Made(side, move, inRound));
    }

    int lastRound() {
        return last == null ? 0 : last.round();
    }

    List<OpenMatch.Made> toList() {
        List<OpenMatch.Made> made = new ArrayList<>();
        for (MoveHistory step = this; step.earlier != null; step = step.earlier) {
            made.add(requireNonNull(step.last));
        }
        Collections.reverse(made);
        return Collections.unmodifiableList(made);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MoveHistory history && toList().equals(history.toList());
    }

    @Override
    public int hashCode() {
        return toList().hashCode();
    }
}
