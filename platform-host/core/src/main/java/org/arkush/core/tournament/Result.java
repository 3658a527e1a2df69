package org.arkush.core.tournament;

import java.util.List;
import org.arkush.api.Seat;
import org.arkush.api.Status;

/** What has come of a board. */
public enum Result {
    PLAYING,
    FIRST_WON,
    SECOND_WON,
    DRAW,
    /** Called off, with no points for either. */
    VOID,
    BYE;

    public static Result of(Status status) {
        if (!(status instanceof Status.Over over)) {
            return PLAYING;
        } else if (over.abandoned()) {
            return VOID;
        }
        return over.winners().size() == 1 ? wonBy(over.winners().get(0)) : DRAW;
    }

    public static Result wonBy(Seat seat) {
        return seat.equals(Seat.ONE) ? FIRST_WON : SECOND_WON;
    }

    /** Whether the match has ended with no winner. */
    boolean isUndecided() {
        return this == DRAW || this == VOID;
    }

    public List<Seat> winners() {
        return switch (this) {
            case FIRST_WON -> List.of(Seat.ONE);
            case SECOND_WON -> List.of(Seat.TWO);
            case PLAYING, DRAW, VOID, BYE -> List.of();
        };
    }
}
