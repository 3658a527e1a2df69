package org.arkush.app.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arkush.api.Refusal;

/** Fills templates in, and writes new files. */
final class Templates {
    private static final Pattern PLACEHOLDER = Pattern.compile("__([A-Z]+)__");

    private Templates() {}

    /** The resource of this name, with each {@code __KEY__} that has a value replaced by it. */
    static String fill(String name, Map<String, String> values) {
        try {
            return PLACEHOLDER
                    .matcher(Resources.toString(Resources.getResource(Templates.class, name), UTF_8))
                    .replaceAll(found -> Matcher.quoteReplacement(values.getOrDefault(found.group(1), found.group())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void requireAbsent(Path path) {
        if (Files.exists(path)) {
            throw new Refusal("new.exists", path.toString());
        }
    }

    static void write(Path path, String template, Map<String, String> values) {
        write(path, fill(template, values).getBytes(UTF_8));
    }

    static void write(Path path, byte[] content) {
        try {
            Files.createDirectories(path.toAbsolutePath().getParent());
            Files.write(path, content);
        } catch (IOException e) {
            throw new Refusal("file.unwritable", path.toString(), e.toString());
        }
    }
}
