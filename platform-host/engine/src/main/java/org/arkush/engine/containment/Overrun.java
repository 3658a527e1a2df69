package org.arkush.engine.containment;

import java.util.Locale;

/** Why a contained plugin's call was stopped. Its stack trace shows where. */
public final class Overrun extends RuntimeException {
    /** The limit that was exceeded, with its explanation for the log. */
    public enum Limit {
        TIME("It took too long. Is there a loop with no end?"),
        DEPTH("Its calls went too deep. Is there a recursion with no end?"),
        MEMORY("It took too much memory"),
        SWITCHED_OFF("It is switched off, since it kept overrunning or holds on to too much memory between calls");

        private final String explanation;

        Limit(String explanation) {
            this.explanation = explanation;
        }

        /** The case that selects this limit in a message. */
        public String keyword() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Limit limit;

    Overrun(Limit limit) {
        super(limit.explanation);
        this.limit = limit;
    }

    public Limit limit() {
        return limit;
    }
}
