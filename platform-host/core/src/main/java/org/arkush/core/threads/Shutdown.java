package org.arkush.core.threads;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;

/** The steps to run when the command ends or the process is told to stop. */
@Singleton
public final class Shutdown {
    private final Deque<Runnable> steps = new ConcurrentLinkedDeque<>();

    @Inject
    Shutdown() {}

    public void add(Runnable step) {
        steps.addLast(step);
    }

    /** For a step that needs something that the others close. */
    public void addFirst(Runnable step) {
        steps.addFirst(step);
    }

    /** Runs each step once. A second caller waits for the first. */
    public synchronized void run() {
        for (Runnable step = steps.poll(); step != null; step = steps.poll()) {
            step.run();
        }
    }
}
