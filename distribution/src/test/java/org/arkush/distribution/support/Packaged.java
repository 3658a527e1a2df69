package org.arkush.distribution.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Server;

/** The packaged zip, unpacked where paths are awkward, with a data folder of its own. */
public final class Packaged extends Arkush {
    private static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final String ZIP = "arkush.zip";
    private static Path shared;

    private volatile Process lastServer;

    public Packaged(Path folder, Path home, Map<String, String> environment) {
        super(folder, home, environment);
    }

    /** The one unpacked copy, for tests that leave it as it is. */
    public static synchronized Packaged withHome(Path home) throws IOException {
        if (shared == null) {
            shared = unpack(Files.createTempDirectory(Path.of("target").toAbsolutePath(), "unpacked"), ZIP);
        }
        return new Packaged(shared, home.resolve("мої дані (1)"), Map.of());
    }

    public static Packaged ownCopy(Path scratch) throws IOException {
        return ownCopy(scratch, ZIP);
    }

    public static Packaged ownCopy(Path scratch, String zip) throws IOException {
        return new Packaged(unpack(scratch, zip), scratch.resolve("data"), Map.of());
    }

    @Override
    public Packaged with(String variable, String value) {
        return new Packaged(folder(), home(), environmentWith(variable, value));
    }

    public Path script() {
        return folder().resolve("bin/arkush");
    }

    @Override
    public Server start(String... arguments) throws IOException {
        Process process = command(arguments)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        lastServer = process;
        return Server.announcedIn(
                process.inputReader(UTF_8),
                () -> process.destroyForcibly().onExit().join());
    }

    /** The process of the server that was started last. */
    public Process lastServer() {
        return lastServer;
    }

    @Override
    protected Result execute(String input, String... arguments) throws IOException, InterruptedException {
        return complete(command(arguments), input);
    }

    public static Result complete(ProcessBuilder command, String input) throws IOException, InterruptedException {
        Path streams = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "run");
        Process process = command.redirectInput(
                        Files.writeString(streams.resolve("in"), input).toFile())
                .redirectOutput(streams.resolve("out").toFile())
                .redirectError(streams.resolve("err").toFile())
                .start();
        try {
            assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                    .as("the command ended")
                    .isTrue();
        } finally {
            process.destroyForcibly();
        }
        return new Result(
                process.exitValue(),
                Files.readString(streams.resolve("out")),
                Files.readString(streams.resolve("err")));
    }

    /** In the bare C locale, where Java left to itself could open none of these paths. */
    public ProcessBuilder command(String... arguments) {
        return inEnvironment(new ProcessBuilder(Stream.concat(Stream.of(script().toString()), Stream.of(arguments))
                .toList()));
    }

    ProcessBuilder inEnvironment(ProcessBuilder builder) {
        builder.environment().keySet().removeIf(name -> name.matches("LANG.*|LC_.*|.*DISPLAY|NO_COLOR|TMUX"));
        builder.environment().put("ARKUSH_HOME", home().toString());
        builder.environment().put("ARKUSH_CACHE", "off");
        builder.environment().put("JAVA_OPTS", "-XX:TieredStopAtLevel=1");
        builder.environment().putAll(environment());
        return builder;
    }

    /** Keeps the modes that the zip gives its files, as an unpacking tool does. */
    static Path unpack(Path scratch, String name) throws IOException {
        Path into = scratch.resolve("тека з пробілом");
        try (FileSystem zip =
                        FileSystems.newFileSystem(Path.of("target", name), Map.of("enablePosixFileAttributes", true));
                Stream<Path> entries = Files.walk(zip.getPath("arkush"))) {
            for (Path entry : entries.filter(Files::isRegularFile).toList()) {
                Path file = into.resolve(entry.toString());
                Files.createDirectories(file.getParent());
                Files.setPosixFilePermissions(Files.copy(entry, file), Files.getPosixFilePermissions(entry));
            }
        }
        return into.resolve("arkush");
    }
}
