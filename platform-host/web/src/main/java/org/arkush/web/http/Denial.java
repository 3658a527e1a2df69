package org.arkush.web.http;

import io.javalin.http.HttpStatus;
import org.arkush.api.Refusal;
import org.arkush.core.clubs.Clubs;
import org.arkush.core.community.Community;
import org.arkush.core.gallery.Gallery;
import org.arkush.core.gallery.Offers;
import org.arkush.core.matches.HeldBack;
import org.arkush.core.matches.Match;
import org.arkush.core.storage.StoreFailure;
import org.arkush.core.work.Scheduler;

/** A refusal that has an HTTP status of its own. */
public final class Denial extends Refusal {
    private final HttpStatus status;

    public Denial(HttpStatus status, String key, Object... arguments) {
        super(key, arguments);
        this.status = status;
    }

    public static HttpStatus statusOf(Refusal refusal) {
        if (refusal instanceof Denial denial) {
            return denial.status;
        } else if (refusal instanceof Match.NotYours || refusal instanceof Community.Forbidden) {
            return HttpStatus.FORBIDDEN;
        } else if (refusal instanceof HeldBack) {
            return HttpStatus.CONFLICT;
        } else if (refusal instanceof Scheduler.Busy || refusal instanceof Offers.Full) {
            return HttpStatus.TOO_MANY_REQUESTS;
        } else if (refusal instanceof Match.Expired
                || refusal instanceof Gallery.Missing
                || refusal instanceof Clubs.Missing) {
            return HttpStatus.NOT_FOUND;
        }
        return refusal instanceof StoreFailure ? HttpStatus.SERVICE_UNAVAILABLE : HttpStatus.UNPROCESSABLE_CONTENT;
    }
}
