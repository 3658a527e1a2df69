package org.arkush.app.startup;

/** Starts slow initialisation in the background, so that it is done when the main thread needs it. */
public final class WarmUp {
    private WarmUp() {}

    /** A failure is ignored here. The command meets it again when it needs the result, and reports it then. */
    public static void begin(Runnable task) {
        Thread thread = new Thread(task, "warm-up");
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((failed, cause) -> {});
        thread.start();
    }
}
