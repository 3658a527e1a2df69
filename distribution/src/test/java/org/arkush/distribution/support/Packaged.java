package org.arkush.distribution.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.plugins.PluginLoading;
import org.arkush.engine.plugins.PluginSet;
import org.arkush.engine.variants.Library;

/** The packaged zip, unpacked where paths are awkward, with a data folder of its own. */
public record Packaged(Path folder, Path home, Map<String, String> environment) {
    private static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final String ZIP = "arkush.zip";
    private static Path shared;

    /** What a command did. */
    public record Result(int status, String out, String err) {
        public List<JsonNode> jsonLines() {
            return out.lines().map(Packaged::json).toList();
        }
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

    public static JsonNode json(String text) {
        try {
            return new ObjectMapper().readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Packaged with(String variable, String value) {
        Map<String, String> more = new HashMap<>(environment);
        more.put(variable, value);
        return new Packaged(folder, home, more);
    }

    public Path script() {
        return folder.resolve("bin/arkush");
    }

    /** Writes a file under the data folder. */
    public Path write(String name, String text) throws IOException {
        Files.createDirectories(home.resolve(name).getParent());
        return Files.writeString(home.resolve(name), text);
    }

    /** The package's plugins and the data folder's, in real class loaders in this process. */
    public PluginSet plugins() {
        return PluginLoading.load(
                Stream.of(home, folder)
                        .flatMap(root -> Folders.list(root.resolve("plugins"), ".jar").stream())
                        .toList(),
                Set.of(),
                jar -> jar);
    }

    public Library library() {
        return new Library(plugins().catalogue(), List.of());
    }

    public Result run(String... arguments) throws IOException, InterruptedException {
        return pipe("", arguments);
    }

    public Result pipe(String input, String... arguments) throws IOException, InterruptedException {
        Result result = complete(command(arguments), input);
        assertThat(result.out() + result.err())
                .as("no stack trace reaches a player")
                .doesNotContain("\tat ");
        return result;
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
        builder.environment().put("ARKUSH_HOME", home.toString());
        builder.environment()
                .put(
                        "ARKUSH_CACHE",
                        folder.equals(shared) ? folder.resolveSibling("cache").toString() : "off");
        builder.environment().put("JAVA_OPTS", "-XX:TieredStopAtLevel=1");
        builder.environment().putAll(environment);
        return builder;
    }

    /** Keeps the modes that the zip gives its files, as an unpacking tool does. */
    private static Path unpack(Path scratch, String name) throws IOException {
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
