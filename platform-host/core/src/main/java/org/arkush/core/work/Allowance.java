package org.arkush.core.work;

import java.util.concurrent.CancellationException;

/** What a job may still spend. One that takes many steps asks between them, and makes do with less when it is spent. */
public interface Allowance {
    Allowance UNLIMITED = () -> false;

    /** Throws a {@link CancellationException} if nobody waits for the job any more. */
    boolean isSpent();
}
