package org.arkush.app.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.core.words.Printable;
import org.arkush.engine.words.TextFile;
import org.arkush.engine.words.Words;

/** A command's input and output, in the user's language. The plugins are loaded only when a message is first needed. */
final class CommandIo {
    private final Shell shell;
    private final Provider<Words> words;

    /** A class of its own, so that a command which prints no JSON loads no Jackson. */
    private static final class Json {
        static final ObjectMapper MAPPER = new ObjectMapper();
    }

    @Inject
    CommandIo(Shell shell, Provider<Words> words) {
        this.shell = shell;
        this.words = words;
    }

    /** The same streams with other messages, such as the host's alone. */
    CommandIo using(Words other) {
        return new CommandIo(shell, () -> other);
    }

    Shell shell() {
        return shell;
    }

    Words words() {
        return words.get();
    }

    void print(String line) {
        shell.out().println(Printable.of(line));
    }

    void printJson(Object value) {
        shell.out().println(Json.MAPPER.valueToTree(value));
    }

    /** Prints a message on standard output. */
    void say(Text text) {
        print(words().say(text));
    }

    void say(String key, Object... arguments) {
        say(Text.of(key, arguments));
    }

    /** Prints a message on standard error. */
    void warn(Text text) {
        shell.err().println(Printable.of(words().say(text)));
    }

    void warn(String key, Object... arguments) {
        warn(Text.of(key, arguments));
    }

    /** Reads the named file, or standard input for {@code -}. */
    TextFile read(String name, int mostBytes) {
        try {
            return name.equals("-")
                    ? TextFile.decode(name, shell.in().readNBytes(mostBytes + 1), mostBytes)
                    : TextFile.read(Shell.path(name), mostBytes);
        } catch (IOException e) {
            throw new Refusal("file.unreadable", name, e.toString());
        }
    }
}
