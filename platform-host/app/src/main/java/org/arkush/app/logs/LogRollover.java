package org.arkush.app.logs;

import ch.qos.logback.core.rolling.RollingPolicyBase;
import ch.qos.logback.core.rolling.RolloverFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Renames a full log to {@code .1}, and that to {@code .2}. Logback's own policy would read the path as a pattern. */
final class LogRollover extends RollingPolicyBase {
    private final Path log;

    LogRollover(Path log) {
        this.log = log;
    }

    @Override
    public void rollover() {
        Path last = Path.of(log + ".1");
        try {
            if (Files.exists(last)) {
                Files.move(last, Path.of(log + ".2"), StandardCopyOption.REPLACE_EXISTING);
            }
            Files.move(log, last);
        } catch (IOException e) {
            throw new RolloverFailure("The log could not be renamed", e);
        }
    }

    @Override
    public String getActiveFileName() {
        return log.toString();
    }
}
