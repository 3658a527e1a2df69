package org.arkush.app.web;

import io.javalin.http.HttpStatus;
import org.arkush.app.matches.Match;
import org.arkush.app.matches.Matches;
import org.arkush.app.store.MatchHeader;

/** Whoever holds one secret token. The operator may open every match, and anybody else only those that they started. */
record Visitor(String owner) {
    boolean isOperator() {
        return owner.equals(MatchHeader.OPERATOR);
    }

    /** Another's match is as good as absent. */
    Match open(String id, Matches matches) {
        return matches.open(matches.find(id)
                .filter(header -> isOperator() || header.owner().equals(owner))
                .orElseThrow(() -> new Denial(HttpStatus.NOT_FOUND, "web.no-match")));
    }

    void requireOperator() {
        if (!isOperator()) {
            throw new Denial(HttpStatus.FORBIDDEN, "web.operator-only");
        }
    }
}
