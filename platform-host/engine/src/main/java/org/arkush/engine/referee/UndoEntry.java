package org.arkush.engine.referee;

import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.arkush.api.Event;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.jspecify.annotations.Nullable;

/**
 * A move that stands, with the way back to before it. Only one in so many keeps a position, so a long match stays small
 * in memory, and going back plays only a few moves again. It is no record, since a record's equality would recurse along the whole trail.
 */
public final class UndoEntry {
    private static final int CHECKPOINT_INTERVAL = 32;

    /** Matches of one game have much the same moves, and then share one copy. */
    private static final Interner<Move> MOVES = Interners.newWeakInterner();

    private final @Nullable UndoEntry earlier;
    private final @Nullable Position checkpoint;
    private final int number;
    private final Seat seat;
    private final Move move;
    private final int movesMade;
    private final boolean reveals;
    private final boolean endsRound;
    private final Stage stage;

    /** Where a move stands to the secret set-up. */
    enum Stage {
        IN_SET_UP,
        ENDS_SET_UP,
        IN_PLAY
    }

    UndoEntry(Position before, Played played, Stage stage) {
        this.earlier = before.undoState().latest().orElse(null);
        this.number = earlier == null ? 0 : earlier.number + 1;
        this.checkpoint = number % CHECKPOINT_INTERVAL == 0 ? before : null;
        this.seat = played.seat();
        this.move = MOVES.intern(played.move());
        this.movesMade = before.movesMadeBy(seat);
        this.reveals = played.events().stream().anyMatch(Event::reveals);
        this.endsRound = reveals || played.position().awaitsAnotherThan(before);
        this.stage = stage;
    }

    Optional<UndoEntry> earlier() {
        return Optional.ofNullable(earlier);
    }

    Seat seat() {
        return seat;
    }

    Move move() {
        return move;
    }

    boolean reveals() {
        return reveals;
    }

    /** Whether the moves after it may rest on those before it, even where the seats work at once. */
    boolean endsRound() {
        return endsRound;
    }

    Stage stage() {
        return stage;
    }

    /** The position that it was made in, but for the counts of moves. */
    Position before(Referee referee) {
        Deque<UndoEntry> since = new ArrayDeque<>();
        UndoEntry from = this;
        while (from.checkpoint == null) {
            from = from.earlier().orElseThrow();
            since.push(from);
        }
        Position position = from.checkpoint;
        for (UndoEntry each : since) {
            position = referee.apply(each.restoreMoveCount(position), each.seat, each.move)
                    .position();
        }
        return position.withStatus(position.status(), UndoState.after(earlier()));
    }

    /** The position with the seat's count of moves as it was then, so that this move draws the same dice in it. */
    Position restoreMoveCount(Position position) {
        return position.withCounts(Map.of(seat, movesMade), position.failures());
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Trails that meet are the same from there on.
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof UndoEntry start)) {
            return false;
        }
        UndoEntry mine = this;
        UndoEntry theirs = start;
        while (mine != theirs && mine != null && theirs != null && mine.isLike(theirs)) {
            mine = mine.earlier;
            theirs = theirs.earlier;
        }
        return mine == theirs;
    }

    @Override
    public int hashCode() {
        return Objects.hash(number, seat, move);
    }

    private boolean isLike(UndoEntry other) {
        return number == other.number
                && movesMade == other.movesMade
                && seat.equals(other.seat)
                && move.equals(other.move);
    }
}
