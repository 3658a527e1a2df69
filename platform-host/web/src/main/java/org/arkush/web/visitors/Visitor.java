package org.arkush.web.visitors;

import io.javalin.http.HttpStatus;
import org.arkush.core.storage.Participants;
import org.arkush.web.http.Denial;

/**
 * Whoever holds one secret token.
 *
 * @param id the token's hash, or {@link Participants#OPERATOR}
 */
public record Visitor(String token, String id) {
    public boolean isOperator() {
        return id.equals(Participants.OPERATOR);
    }

    public void requireOperator() {
        if (!isOperator()) {
            throw new Denial(HttpStatus.FORBIDDEN, "web.operator-only");
        }
    }
}
