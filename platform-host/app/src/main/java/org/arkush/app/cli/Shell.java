package org.arkush.app.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.engine.words.Language;

/** The streams and the environment that a command runs with. */
public record Shell(InputStream in, PrintWriter out, PrintWriter err, Map<String, String> environment) {

    /** Some JDKs return true for a pipe too, so use this only to decide on colours and progress bars. */
    @SuppressWarnings("SystemConsoleNull")
    boolean isAtATerminal() {
        return System.console() != null;
    }

    /** The system's languages, best first. The variables lead, since the JVM ignores a locale that is not installed. */
    List<Language> languages() {
        String tag = Stream.of("LC_ALL", "LC_MESSAGES", "LANG")
                .flatMap(name -> variable(name).stream())
                .findFirst()
                .orElse(Locale.getDefault().toLanguageTag());
        return Stream.concat(variable("LANGUAGE").stream(), Stream.of(tag, Language.EN.code()))
                .flatMap(setting -> Language.ofLocale(setting).stream())
                .toList();
    }

    Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
    }

    /** Tells a path or an address from an id, which has no dot or slash in it. */
    static boolean isPathOrUrl(String typed) {
        return typed.matches(".*[./\\\\].*");
    }

    static boolean namesAFile(String typed) {
        return isPathOrUrl(typed) || Files.isRegularFile(path(typed));
    }

    static Path path(String typed) {
        try {
            return Path.of(typed);
        } catch (InvalidPathException e) {
            throw new Refusal("file.unreadable", typed, e.getReason());
        }
    }

    /** Writes a file, and makes its folder if that is missing. */
    static void write(Path path, byte[] content) {
        try {
            Files.createDirectories(path.toAbsolutePath().getParent());
            Files.write(path, content);
        } catch (IOException e) {
            throw new Refusal("file.unwritable", path.toString(), e.toString());
        }
    }
}
