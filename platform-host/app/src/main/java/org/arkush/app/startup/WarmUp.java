package org.arkush.app.startup;

/** Does on a second core what the first is about to need, so that it finds it done. */
public final class WarmUp {
    private WarmUp() {}

    /** A chore that fails is passed over. If it mattered, the command meets the same failure, and reports it. */
    public static void begin(Runnable chore) {
        Thread thread = new Thread(chore, "warm-up");
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((failed, cause) -> {});
        thread.start();
    }
}
