package org.arkush.core.installing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.arkush.engine.variants.VariantFile;

/** The kind of a file to install. A link to a shared drive has no extension, so the content is examined too. */
enum FileKind {
    JAR,
    JAVA,
    VARIANT,
    /** A variant whose file has no name of its own. */
    UNNAMED_VARIANT;

    /** Accepts {@code .txt} because Notepad appends it to file names. */
    private static final Pattern VARIANT_NAME = Pattern.compile("(?i)\\.(toml|txt)$");

    private static final Pattern JAVA_TEXT = Pattern.compile("import +(static +)?org\\.arkush\\.");
    private static final Pattern VARIANT_TEXT = Pattern.compile("(?i)\\bbase *=|arkush-variant:");

    static FileKind of(Path file, String name) {
        if (VARIANT_NAME.matcher(name).find()) {
            return VARIANT;
        }
        String start = startOf(file);
        if (start.startsWith("PK")) {
            return JAR;
        } else if (JAVA_TEXT.matcher(start).find()) {
            return JAVA;
        }
        return VARIANT_TEXT.matcher(start).find() ? UNNAMED_VARIANT : JAR;
    }

    /** The start of the file with its zero bytes removed, so that ASCII reads the same in UTF-16 as in UTF-8. */
    private static String startOf(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(VariantFile.MOST_BYTES), ISO_8859_1).replace("\0", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
