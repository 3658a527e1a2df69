package org.arkush.web.http;

import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import org.arkush.api.Refusal;
import org.arkush.core.threads.Outcomes;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns whatever went wrong with a request or a socket's message into a refusal. */
public final class Failures {
    private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

    private Failures() {}

    public static Refusal asRefusal(Throwable failure) {
        Throwable cause = Outcomes.cause(failure);
        if (cause instanceof Refusal refusal) {
            return refusal;
        } else if (cause instanceof HttpResponseException fault) {
            return new Denial(HttpStatus.forStatus(fault.getStatus()), "web.status", fault.getStatus());
        }
        LOG.error("A request failed", cause);
        return new Denial(HttpStatus.INTERNAL_SERVER_ERROR, "web.unexpected");
    }
}
