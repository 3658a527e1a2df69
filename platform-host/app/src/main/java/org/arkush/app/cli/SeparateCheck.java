package org.arkush.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.stream.Collectors.joining;

import jakarta.inject.Inject;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.arkush.core.gallery.SourceChecker;
import org.arkush.core.home.Home;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.core.plugins.Scratch;
import org.arkush.core.words.Vocabulary;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.plugins.PluginSet;
import org.arkush.engine.sources.SourceSummary;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Words;
import org.arkush.engine.work.Jvm;

/**
 * Runs {@code arkush pack} and then {@code arkush check} on an offered file, each in a process of its own. They get a
 * scratch data folder with copies of the installed plugins, and so no database, operator's key or rights.
 */
record SeparateCheck(Home home, LoadedPlugins plugins, Vocabulary vocabulary) implements SourceChecker {
    private static final int HEAP_MEGABYTES = 384;
    private static final int LONGEST_REPORT = 16 * 1024;
    private static final String JAR = "offer.jar";
    private static final String OUTPUT = "output";

    /** With {@code -XX:+ExitOnOutOfMemoryError}. */
    private static final int OUT_OF_MEMORY = 3;

    /** Through the environment, the limits also hold for the second JVM that the check starts. */
    private static final String LIMITS =
            "-Xmx%dm -XX:MaxMetaspaceSize=192m -XX:+ExitOnOutOfMemoryError -XX:+UseSerialGC".formatted(HEAP_MEGABYTES);

    @Inject
    SeparateCheck {}

    @Override
    public Result check(String source, Language language, Duration limit) throws InterruptedException {
        try {
            Path folder = Files.createTempDirectory("arkush-offer");
            try {
                return checkIn(folder, source, vocabulary.of(plugins.current().catalogue(), language), limit);
            } finally {
                Scratch.delete(folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Result checkIn(Path folder, String source, Words words, Duration limit)
            throws IOException, InterruptedException {
        long deadline = System.nanoTime() + limit.toNanos();
        copyPluginsTo(new Home(folder.resolve("data"), Optional.empty()));
        String file = SourceSummary.fileNameOf(source);
        Files.writeString(folder.resolve(file), source);
        String language = "--lang=" + words.language().code();

        OptionalInt status = run(folder, deadline, "pack", file, "-o", JAR, language);
        Optional<byte[]> jar = Optional.empty();
        if (status.equals(OptionalInt.of(Exit.DONE))) {
            // Read before any of its code has run.
            jar = Optional.of(Files.readAllBytes(folder.resolve(JAR)));
            status = run(folder, deadline, "check", JAR, "--yes", language);
        }
        String report = outputIn(folder);
        if (status.isEmpty()) {
            report += "\n" + words.say("gallery.check.too-slow", limit.toSeconds());
        } else if (status.getAsInt() == OUT_OF_MEMORY) {
            report += "\n" + words.say("gallery.check.too-big", HEAP_MEGABYTES);
        }
        return new Result(report.strip(), status.equals(OptionalInt.of(Exit.DONE)) ? jar : Optional.empty());
    }

    private void copyPluginsTo(Home scratch) throws IOException {
        scratch.create();
        for (Path jar : Folders.list(home.plugins(), ".jar")) {
            if (isRunning(jar)) {
                Files.copy(jar, scratch.plugins().resolve(jar.getFileName()));
            }
        }
    }

    private boolean isRunning(Path jar) {
        return plugins.current().reports().stream()
                .anyMatch(report -> report.file().equals(jar) && report.state() == PluginSet.State.STARTED);
    }

    /** Returns the exit status, or nothing if the time ran out. */
    private OptionalInt run(Path folder, long deadline, String... arguments) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command(folder, arguments))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(OUTPUT).toFile());
        builder.environment()
                .keySet()
                .removeIf(name -> !name.matches("(?i)LANG|LC_.*|PATH|SystemRoot|LD_LIBRARY_PATH"));
        builder.environment().put("ARKUSH_HOME", folder.resolve("data").toString());
        builder.environment().put("JAVA_TOOL_OPTIONS", LIMITS);
        Process process = builder.start();
        try {
            process.getOutputStream().close();
            return process.waitFor(deadline - System.nanoTime(), NANOSECONDS)
                    ? OptionalInt.of(process.exitValue())
                    : OptionalInt.empty();
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().onExit().join();
        }
    }

    private List<String> command(Path folder, String... arguments) {
        List<String> options = new ArrayList<>(List.of("-Djava.io.tmpdir=" + folder));
        home.bundledPlugins()
                .ifPresent(bundled -> options.add(
                        "-Darkush.package=" + bundled.toAbsolutePath().getParent()));
        return Jvm.command(options, Main.class, List.of(arguments));
    }

    /** The author reads this too, so the server's paths are left out, and so is what a database cannot hold. */
    private static String outputIn(Path folder) throws IOException {
        try (InputStream in = Files.newInputStream(folder.resolve(OUTPUT))) {
            return new String(in.readNBytes(LONGEST_REPORT), UTF_8)
                    .lines()
                    .filter(line ->
                            !line.contains(LIMITS) && !line.contains(folder.toString()) && !line.startsWith("… "))
                    .map(line -> line.replace("\0", ""))
                    .collect(joining("\n"));
        }
    }
}
