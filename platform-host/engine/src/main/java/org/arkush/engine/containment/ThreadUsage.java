package org.arkush.engine.containment;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;

/** What the present thread has used of the machine. Waiting for a busy processor does not count. */
record ThreadUsage(Duration cpuTime, long allocatedBytes) {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** A call that has allocated less than this is not to blame for a full heap. */
    private static final long BLAMELESS_BYTES = 4 << 20;

    /** The rest is left for everybody else. */
    private static final double USABLE_HEAP = 0.75;

    static ThreadUsage now() {
        return new ThreadUsage(
                Duration.ofNanos(THREADS.getCurrentThreadCpuTime()), THREADS.getCurrentThreadAllocatedBytes());
    }

    ThreadUsage since(ThreadUsage earlier) {
        return new ThreadUsage(cpuTime.minus(earlier.cpuTime), allocatedBytes - earlier.allocatedBytes);
    }

    boolean wouldFillTheHeapWith(long bytesWanted) {
        if (allocatedBytes + bytesWanted < BLAMELESS_BYTES || hasRoomFor(bytesWanted)) {
            return false;
        }
        // Only a garbage collection shows how much of the heap is really in use.
        System.gc();
        return !hasRoomFor(bytesWanted);
    }

    private static boolean hasRoomFor(long bytes) {
        Runtime heap = Runtime.getRuntime();
        return heap.totalMemory() - heap.freeMemory() + bytes < heap.maxMemory() * USABLE_HEAP;
    }
}
