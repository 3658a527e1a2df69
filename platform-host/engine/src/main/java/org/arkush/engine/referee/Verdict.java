package org.arkush.engine.referee;

import java.util.List;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Text;

/**
 * The move by which a club's leader ends a match. It stands in records, and no player can make it. Its details are the
 * winner's seat, {@code draw} or {@code void}, and the seat that it is written under means nothing.
 */
public final class Verdict {
    private static final String VERB = "leaders-verdict";
    private static final String DRAW = "draw";
    private static final String VOID = "void";

    private Verdict() {}

    public static Move of(Status.Over end) {
        String unwon = end.abandoned() ? VOID : DRAW;
        return Move.of(VERB + " "
                + (end.winners().isEmpty() ? unwon : end.winners().get(0).number()));
    }

    static boolean isMadeBy(Move move) {
        return move.verb().equals(VERB);
    }

    static Played play(Position before, Seat seat, Move move) {
        Status.Over end = endOf(move, before);
        Text told = end.winners().isEmpty()
                ? Text.of("event.verdict." + move.details())
                : Text.of("event.verdict.won", end.winners().get(0));
        return new Played(
                seat,
                move,
                List.of(Event.of("verdict", seat).told(Audience.EVERYONE, told)),
                before.withStatus(end, UndoState.EMPTY).withCounts(before.countsAfter(seat), before.failures()),
                Played.Effect.TALK);
    }

    private static Status.Over endOf(Move move, Position before) {
        return switch (move.details()) {
            case DRAW -> Status.draw();
            case VOID -> Status.calledOff();
            default ->
                before.playing().stream()
                        .filter(seat -> move.details().equals(Integer.toString(seat.number())))
                        .map(Status::wonBy)
                        .findFirst()
                        .orElseThrow(() -> new Refusal("value.choice", move.details(), "1, 2, draw, void"));
        };
    }
}
