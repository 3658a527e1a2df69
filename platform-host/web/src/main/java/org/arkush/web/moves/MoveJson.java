package org.arkush.web.moves;

import io.javalin.http.HttpStatus;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.core.matches.Attempt;
import org.arkush.web.http.Denial;
import org.arkush.web.visitors.Visit;
import org.jspecify.annotations.Nullable;

/** A move as it comes in a request or over a socket. */
public record MoveJson(
        int seat,
        String move,
        @Nullable String id,
        @Nullable Integer movesMade,
        boolean warn) {

    private static final int LONGEST_ID = 64;
    private static final Pattern ID = Pattern.compile("[\\w-]{0," + LONGEST_ID + "}");

    public Attempt by(Visit visit) {
        Seat own = visit.seat(seat);
        String given = Objects.toString(id, "");
        if (!ID.matcher(given).matches()) {
            throw new Denial(HttpStatus.BAD_REQUEST, "web.bad-move-id", LONGEST_ID);
        }
        return new Attempt(
                own, Move.of(move), given, movesMade == null ? OptionalInt.empty() : OptionalInt.of(movesMade), warn);
    }
}
