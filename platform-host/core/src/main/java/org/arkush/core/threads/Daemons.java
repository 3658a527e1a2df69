package org.arkush.core.threads;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.util.concurrent.ThreadFactory;

/** Makes named threads that do not keep the program from ending. */
public final class Daemons {
    private Daemons() {}

    public static ThreadFactory named(String job) {
        return new ThreadFactoryBuilder()
                .setDaemon(true)
                .setNameFormat(job + "-%d")
                .build();
    }
}
