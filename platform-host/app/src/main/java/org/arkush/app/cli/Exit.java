package org.arkush.app.cli;

import org.arkush.api.Refusal;
import org.arkush.api.Text;

/** The exit statuses. */
final class Exit {
    static final int DONE = 0;
    /** A move or a check was refused. */
    static final int REFUSED = 1;
    /** The command or a file could not be understood. */
    static final int NOT_UNDERSTOOD = 2;

    private Exit() {}

    static int statusFor(Refusal refusal) {
        return refusal instanceof Refused ? REFUSED : NOT_UNDERSTOOD;
    }

    /** A refusal that ends a command with {@link #REFUSED}. Any other ends it with {@link #NOT_UNDERSTOOD}. */
    static final class Refused extends Refusal {
        Refused(Text reason) {
            super(reason);
        }
    }
}
