package org.arkush.engine.checks;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.engine.plugins.PluginFault;

/** Tells an author what went wrong and where, which is more than a player is told. */
final class Causes {
    private static final List<String> NOT_THE_AUTHORS =
            List.of("java.", "jdk.", "org.arkush.api.", "org.arkush.engine.");

    private Causes() {}

    static Text of(Refusal refusal) {
        return refusal instanceof PluginFault fault
                ? Text.of(
                        "check.threw",
                        fault.thrown().toString(),
                        placeIn(fault.thrown().getStackTrace()))
                : refusal.reason();
    }

    /** The innermost line of a plugin's own code, or else the innermost of all. */
    static String placeIn(StackTraceElement[] stack) {
        return Stream.of(stack)
                .filter(frame -> NOT_THE_AUTHORS.stream().noneMatch(frame.getClassName()::startsWith))
                .findFirst()
                .or(() -> Stream.of(stack).findFirst())
                .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                .orElse("?");
    }
}
