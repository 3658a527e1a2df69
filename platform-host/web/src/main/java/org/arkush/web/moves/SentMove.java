package org.arkush.web.moves;

import com.google.common.base.CharMatcher;
import io.javalin.http.HttpStatus;
import java.util.Objects;
import java.util.OptionalInt;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.core.matches.Attempt;
import org.arkush.web.http.Denial;
import org.arkush.web.http.Json;
import org.arkush.web.visitors.Visit;
import org.jspecify.annotations.Nullable;

/** A move as it comes in a request or over a socket. */
public record SentMove(
        int seat,
        @Nullable String move,
        @Nullable String id,
        @Nullable Integer movesMade,
        boolean warn) {

    private static final int LONGEST_ID = 64;
    private static final CharMatcher ID_LETTERS = CharMatcher.inRange('a', 'z')
            .or(CharMatcher.inRange('A', 'Z'))
            .or(CharMatcher.inRange('0', '9'))
            .or(CharMatcher.anyOf("-_"));

    public Attempt by(Visit visit) {
        Seat own = visit.seat(seat);
        String text = Json.required(move, "move");
        String given = Objects.toString(id, "");
        if (given.length() > LONGEST_ID || !ID_LETTERS.matchesAllOf(given)) {
            throw new Denial(HttpStatus.BAD_REQUEST, "web.bad-move-id", LONGEST_ID);
        }
        return new Attempt(
                own, Move.of(text), given, movesMade == null ? OptionalInt.empty() : OptionalInt.of(movesMade), warn);
    }
}
