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
 * One move in the linked list of moves that can be taken back. Every 32nd entry keeps the position before it, so a long
 * match stays small in memory and undoing replays at most 31 moves. This is not a record, since a record's equals would
 * recurse along the whole list.
 */
public final class UndoEntry {
    private static final int CHECKPOINT_INTERVAL = 32;

    /** Matches share one copy of each move. Without that, a finished match's position takes 38% more memory. */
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

    /** Whether a move belongs to the secret set-up that a match may open with, such as placing pieces. */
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

    /** Whether later moves may depend on earlier ones, even where several seats move at the same time. */
    boolean endsRound() {
        return endsRound;
    }

    Stage stage() {
        return stage;
    }

    /** Rebuilds the position that this move was made in. Its move counts may differ from those at the time. */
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

    /** Sets the seat's move count to what it was before this move, so that replaying the move rolls the same dice. */
    Position restoreMoveCount(Position position) {
        return position.withCounts(Map.of(seat, movesMade), position.failures());
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Lists that share an entry are the same from there on.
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
