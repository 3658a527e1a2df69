package org.arkush.app.logs;

import org.arkush.core.home.Home;
import org.slf4j.LoggerFactory;

/**
 * Writes into the log that Arkush has run out of memory. The start scripts run this in a second JVM, since the first
 * has no memory left to write with.
 */
public final class OutOfMemoryNote {
    private OutOfMemoryNote() {}

    public static void main(String[] arguments) {
        Logs.chooseProvider();
        Logs.configure(Home.locate(System.getenv(), System.getProperties()).log(), false);
        LoggerFactory.getLogger(OutOfMemoryNote.class)
                .error("Arkush has ended, since it ran out of memory (java.lang.OutOfMemoryError). Start it again,"
                        + " and give it more with JAVA_OPTS=-Xmx512m or remove a plugin that takes too much");
    }
}
