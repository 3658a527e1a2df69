package org.arkush.app.web;

import io.javalin.http.HttpStatus;
import org.arkush.app.matches.Match;
import org.arkush.app.store.Company;

/**
 * Whoever holds one secret token.
 *
 * @param id the token's hash, or {@link Company#OPERATOR}
 */
record Visitor(String token, String id) {
    boolean isOperator() {
        return id.equals(Company.OPERATOR);
    }

    void requireOperator() {
        if (!isOperator()) {
            throw new Denial(HttpStatus.FORBIDDEN, "web.operator-only");
        }
    }

    Company.Member in(Match match) {
        return match.company().member(id).orElseThrow();
    }
}
