package org.arkush.engine.referee;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.engine.referee.UndoEntry.Stage;
import org.arkush.engine.referee.UndoState.Undone;
import org.arkush.engine.setup.AssistOptions;

/** Records a match's moves for undo, and works out the position that a takeback leads to. */
final class Takebacks {
    private final Referee referee;
    private final SecretDetector secrets;
    private final boolean allowed;
    private final boolean undoesAllLaterMoves;

    Takebacks(Referee referee) {
        this.referee = referee;
        this.secrets = new SecretDetector(referee);
        this.allowed = AssistOptions.isOn(AssistOptions.TAKEBACKS, referee.setup());
        this.undoesAllLaterMoves = referee.setup().begunBefore("1.2.0");
    }

    /** Returns the undo state with this move added. */
    UndoState recordMove(Played played, Position before) {
        if (!allowed) {
            return UndoState.EMPTY;
        }
        UndoEntry entry = new UndoEntry(before, played, secrets.stageOf(played, before));
        return UndoState.after(Optional.of(entry))
                .withUndone(Immutables.only(before.undoState().undone(), undone -> !replaces(entry, undone)));
    }

    Optional<Text> obstacle(Position position, Seat asker) {
        UndoState undo = position.undoState();
        Optional<UndoEntry> own = lastOf(asker, undo);
        if (!allowed) {
            return Optional.of(Text.of("takeback.forbidden"));
        } else if (own.isEmpty()) {
            return Optional.of(Text.of("takeback.no-move"));
        } else if (own.get().stage() != Stage.IN_PLAY
                && undo.latest().orElseThrow().stage() != Stage.IN_SET_UP) {
            return Optional.of(Text.of("takeback.set-up-over"));
        }
        return Optional.empty();
    }

    /**
     * Goes back to before the asker's last move, and plays again what did not follow from it: the resignations, and
     * the moves that other seats made in the same round without having to wait for the asker.
     */
    Request request(Position now, Seat asker) {
        UndoEntry own = lastOf(asker, now.undoState()).orElseThrow();
        List<UndoEntry> since =
                now.undoState().entries().takeWhile(each -> !each.equals(own)).toList();
        Position then = own.before(referee);
        boolean sawASecret = secrets.couldReveal(own, then) || isRevealedTo(asker, Immutables.plus(since, own));
        boolean atOnce = !undoesAllLaterMoves && then.status().awaited().size() > 1;
        boolean sameRound = atOnce && !own.endsRound();
        List<UndoEntry> undone = new ArrayList<>(List.of(own));
        for (UndoEntry later : Lists.reverse(since)) {
            if (later.move().equals(Move.RESIGN) || referee.isTimeout(later.move())) {
                then = referee.replay(then.withCounts(now.moveCounts(), now.failures()), later.seat(), later.move())
                        .position();
                continue;
            }
            sameRound &= !later.endsRound();
            Optional<Position> kept = sameRound ? playAgain(later, then) : Optional.empty();
            if (kept.isPresent()) {
                then = kept.get();
            } else {
                undone.add(later);
            }
        }
        Position ifAllowed = then.withStatus(then.status(), then.undoState().withUndone(toGiveBack(undone, now)));
        return new Request(
                Request.Kind.TAKEBACK, asker, sawASecret, atOnce && undone.size() == 1, now.status(), ifAllowed);
    }

    /** Returns nothing if the move depended on the one that is taken back, or would end the match without it. */
    private Optional<Position> playAgain(UndoEntry move, Position position) {
        try {
            return Optional.of(referee.play(move.restoreMoveCount(position), move.seat(), move.move())
                            .position())
                    .filter(after -> !after.status().isOver());
        } catch (Refusal notOpen) {
            return Optional.empty();
        }
    }

    /** Keeps each seat's earliest undone move with each verb, since that is the one that it must make again. */
    private static List<Undone> toGiveBack(List<UndoEntry> oldestFirst, Position now) {
        List<Undone> moves = new ArrayList<>(now.undoState().undone());
        for (UndoEntry each : Lists.reverse(oldestFirst)) {
            moves.removeIf(undone -> undone.isLike(each.seat(), each.move()));
            moves.add(new Undone(each.seat(), each.move()));
        }
        return List.copyOf(moves);
    }

    /** Whether a new move makes an undone one obsolete. In the set-up, only a move with the same verb does. */
    private static boolean replaces(UndoEntry made, Undone undone) {
        return made.stage() == Stage.IN_PLAY
                ? undone.seat().equals(made.seat())
                : undone.isLike(made.seat(), made.move());
    }

    /** Only the latest revelation is looked at, so that asking costs the same however much would be undone. */
    private boolean isRevealedTo(Seat asker, List<UndoEntry> undone) {
        return undone.stream()
                .filter(UndoEntry::reveals)
                .findFirst()
                .filter(revealing -> secrets.hidesFrom(Optional.of(asker), revealing.before(referee)))
                .isPresent();
    }

    private static Optional<UndoEntry> lastOf(Seat seat, UndoState undo) {
        return undo.entries().filter(each -> each.seat().equals(seat)).findFirst();
    }
}
