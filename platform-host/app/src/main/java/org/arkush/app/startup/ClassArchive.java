package org.arkush.app.startup;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The JVM's archive of parsed classes (AppCDS). The start script names its file after the Java and the package, and
 * uses it if it is there. Without one everything works, only more slowly, so no failure here is worth a player's
 * attention.
 */
public record ClassArchive(Path file) {
    static final String PROPERTY = "arkush.archive";

    /** Lowers the maker's priority, so that the command which started it is not slowed. */
    private static final String NICE = "/usr/bin/nice";

    /** The wait after an attempt, so that a JDK which cannot make or use an archive does not try at every start. */
    private static final Duration PAUSE_BETWEEN_TRIES = Duration.ofDays(1);

    /** The archive that the start script named. Empty if the script found no private folder for it. */
    public static Optional<ClassArchive> named() {
        return Optional.ofNullable(System.getProperty(PROPERTY))
                .filter(name -> !name.isEmpty())
                .map(name -> new ClassArchive(Path.of(name).toAbsolutePath()));
    }

    /**
     * Unless this JVM runs from the archive, has it made by a process that may outlive this one.
     *
     * @param training a main class that loads what is to be archived, given a scratch folder
     */
    public void makeIfUnused(Class<?> training) {
        if (isInUse() || !isDue()) {
            return;
        }
        ProcessBuilder maker =
                java(folder(), List.of(ArchiveMaker.class.getName(), file.toString(), training.getName()));
        if (Files.isExecutable(Path.of(NICE))) {
            maker.command().add(0, NICE);
        }
        try {
            maker.start();
        } catch (IOException e) {
            // The next start tries again.
        }
    }

    Path folder() {
        return requireNonNull(file.getParent());
    }

    boolean isDue() {
        return System.currentTimeMillis() - lastTry().toFile().lastModified() > PAUSE_BETWEEN_TRIES.toMillis();
    }

    /** A marker file, written when an attempt succeeds or fails. A killed attempt is repeated at the next start. */
    Path lastTry() {
        return file.resolveSibling(file.getFileName() + ".tried");
    }

    /** Runs this JDK with this class path, detached from this process's streams. */
    static ProcessBuilder java(Path workingFolder, List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                // Java 17 archives objects, beside classes, only under this collector.
                "-XX:+UseG1GC",
                "-XX:TieredStopAtLevel=1",
                // Java 25 drops the archived modules unless this is as in the start scripts.
                "--enable-native-access=ALL-UNNAMED",
                "-Darkush.package=" + System.getProperty("arkush.package"),
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(arguments);
        ProcessBuilder java = new ProcessBuilder(command);
        // These variables could select a second garbage collector, which is an error.
        java.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return java.directory(workingFolder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
    }

    /** A JVM that rejects the archive it was given shares no classes at all. */
    private boolean isInUse() {
        return Files.exists(file) && System.getProperty("java.vm.info", "").contains("sharing");
    }
}
