package org.arkush.core.gallery;

import java.time.Duration;
import java.util.Optional;
import org.arkush.engine.words.Language;

/** Compiles a stranger's Java file and checks its plugin, outside this process and with limits on time and memory. */
public interface SourceChecker {
    /** What the check said, and the very jar that it tried if it was contained and passed. */
    record Result(String report, Optional<byte[]> jar) {}

    /** Waits until the check ends, or its time is up. Interrupting the thread stops it. */
    Result check(String source, Language language, Duration limit) throws InterruptedException;
}
