package org.arkush.core.work;

import java.util.concurrent.CancellationException;

/** A job's processor time. A long job checks it between steps, and returns a smaller result once it is spent. */
public interface Allowance {
    Allowance UNLIMITED = () -> false;

    /** Throws a {@link CancellationException} if nobody waits for the job any more. */
    boolean isSpent();
}
