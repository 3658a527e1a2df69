package org.arkush.distribution.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.arkush.engine.plugins.Folders;

/** The Javas at hand: those beside this one, as in /usr/lib/jvm, and the one that OTHER_JAVA_HOME names. */
public final class Javas {
    private Javas() {}

    public static Path own() throws IOException {
        return Path.of(System.getProperty("java.home")).toRealPath();
    }

    public static Set<Path> others() throws IOException {
        Set<Path> others = new TreeSet<>();
        for (Path home : Stream.concat(
                        Folders.list(own().getParent(), "").stream(),
                        Stream.ofNullable(System.getenv("OTHER_JAVA_HOME")).map(Path::of))
                .toList()) {
            if (Files.exists(home.resolve("bin/javac"))
                    && Files.exists(home.resolve("release"))
                    && Files.readString(home.resolve("release"))
                            .matches("(?s).*JAVA_VERSION=\"(1[7-9]|[2-9][0-9]).*")) {
                others.add(home.toRealPath());
            }
        }
        others.remove(own());
        return others;
    }
}
