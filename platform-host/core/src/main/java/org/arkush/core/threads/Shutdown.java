package org.arkush.core.threads;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;

/** What is to be done when the command ends or the process is told to stop. */
@Singleton
public final class Shutdown {
    private final Deque<Runnable> steps = new ConcurrentLinkedDeque<>();

    @Inject
    Shutdown() {}

    public void add(Runnable step) {
        steps.addLast(step);
    }

    /** For a step that still needs what the others let go of. */
    public void addFirst(Runnable step) {
        steps.addFirst(step);
    }

    /** Takes each step once. A second caller waits for the first. */
    public synchronized void run() {
        for (Runnable step = steps.poll(); step != null; step = steps.poll()) {
            step.run();
        }
    }
}
