package org.arkush.app.web;

import io.javalin.http.HttpStatus;
import org.arkush.api.Refusal;
import org.arkush.app.matches.Match;
import org.arkush.app.matches.Seating;
import org.arkush.app.store.StoreFailure;

/** A refusal that has an HTTP status of its own. */
final class Denial extends Refusal {
    private final HttpStatus status;

    Denial(HttpStatus status, String key, Object... arguments) {
        super(key, arguments);
        this.status = status;
    }

    static HttpStatus statusOf(Refusal refusal) {
        if (refusal instanceof Denial denial) {
            return denial.status;
        } else if (refusal instanceof Seating.NotYours) {
            return HttpStatus.FORBIDDEN;
        } else if (refusal instanceof Match.Expired) {
            return HttpStatus.NOT_FOUND;
        }
        return refusal instanceof StoreFailure ? HttpStatus.SERVICE_UNAVAILABLE : HttpStatus.UNPROCESSABLE_CONTENT;
    }
}
