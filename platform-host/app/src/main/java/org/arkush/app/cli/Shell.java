package org.arkush.app.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.core.words.Printable;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.TextFile;

/** The streams and the environment that a command runs with. */
public record Shell(InputStream in, PrintWriter out, PrintWriter err, Map<String, String> environment) {
    /** A class of its own, so that a command which prints no JSON loads no Jackson. */
    private static final class Json {
        static final ObjectMapper MAPPER = new ObjectMapper();
    }

    void print(String line) {
        out.println(Printable.of(line));
    }

    void printJson(Object value) {
        out.println(Json.MAPPER.valueToTree(value));
    }

    void warn(String line) {
        err.println(Printable.of(line));
    }

    /** Some JDKs return true for a pipe too, so use this only to decide on colours and progress bars. */
    @SuppressWarnings("SystemConsoleNull")
    boolean isAtATerminal() {
        return System.console() != null;
    }

    /** The system's language. The variables come first, since the JVM ignores a locale that is not installed. */
    Language language() {
        String tag = Stream.of("LC_ALL", "LC_MESSAGES", "LANG")
                .flatMap(name -> variable(name).stream())
                .findFirst()
                .orElse(Locale.getDefault().getLanguage());
        return variable("LANGUAGE")
                .flatMap(Language::of)
                .or(() -> Language.of(tag))
                .orElse(Language.EN);
    }

    Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
    }

    /** The named file, or standard input for {@code -}. */
    TextFile read(String name, int mostBytes) {
        try {
            return name.equals("-")
                    ? TextFile.decode(name, in.readNBytes(mostBytes + 1), mostBytes)
                    : TextFile.read(path(name), mostBytes);
        } catch (IOException e) {
            throw new Refusal("file.unreadable", name, e.toString());
        }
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
}
