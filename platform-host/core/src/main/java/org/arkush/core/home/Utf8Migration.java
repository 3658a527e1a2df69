package org.arkush.core.home;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import com.google.common.collect.Iterables;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.arkush.api.Immutables;
import org.arkush.engine.plugins.Folders;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Releases before 1.2.0 also read Windows-1251, and UTF-16 with no byte-order mark. This rewrites such files in the data
 * folder as UTF-8, once, and keeps their originals. It makes the same guess as those releases did, and no other.
 */
public final class Utf8Migration {
    private static final Logger LOG = LoggerFactory.getLogger(Utf8Migration.class);
    private static final String DONE_MARKER = ".utf-8";
    private static final String ORIGINALS = "before-utf-8";

    /** Those releases read no larger file from the data folder. */
    private static final int MOST_BYTES = 64 * 1024;

    private static final int MOST_BYTES_IN_A_JAR = 4 << 20;

    /**
     * Characters and sequences that Cyrillic text does not have. A match means that the file is in another code page.
     */
    private static final Pattern FOREIGN_TO_1251 = Pattern.compile(
            "[^\\p{ASCII}А-яЁёІіЇїЄєҐґ«»„“”‘’–—…№°·•©\\xA0]|[A-Za-z][А-яЁёІіЇїЄєҐґ]|[А-яЁёІіЇїЄєҐґ][A-Za-z]|[а-я][А-Я]{2}");

    private Utf8Migration() {}

    /** If a file cannot be rewritten, the others still are, and the next start tries again. */
    public static void runOnce(Home home) {
        Path marker = home.root().resolve(DONE_MARKER);
        if (Files.exists(marker) || !Files.isDirectory(home.variants())) {
            return;
        }
        List<Path> lists =
                List.of(home.root().resolve("sources.txt"), home.plugins().resolve("disabled.txt"));
        boolean complete = true;
        List<Path> jars =
                Immutables.joined(Folders.list(home.plugins(), ".jar"), Folders.list(home.previousPlugins(), ".jar"));
        for (Path file : Iterables.concat(home.variantFiles(), lists, jars)) {
            try {
                Optional<byte[]> rewritten = jars.contains(file) ? rewrittenJar(file) : rewritten(file);
                if (rewritten.isPresent()) {
                    replace(file, rewritten.get(), home.root().resolve(ORIGINALS));
                }
            } catch (IOException e) {
                LOG.warn("{} could not be rewritten as UTF-8", file, e);
                complete = false;
            }
        }
        if (complete) {
            markDone(marker);
        }
    }

    /** Saves the original before changing the file, so that being killed at any point loses nothing. */
    private static void replace(Path file, byte[] bytes, Path originals) throws IOException {
        Path original = Files.createDirectories(originals).resolve(file.getFileName());
        writeAtomically(original, Files.readAllBytes(file));
        writeAtomically(file, bytes);
        LOG.info("{} was rewritten as UTF-8, and its original is {}", file, original);
    }

    private static Optional<byte[]> rewritten(Path file) throws IOException {
        return Files.isRegularFile(file) && Files.size(file) <= MOST_BYTES
                ? inUtf8(Files.readAllBytes(file))
                : Optional.empty();
    }

    /** A jar's messages and variants, under {@code arkush/}, were read in the same way. */
    private static Optional<byte[]> rewrittenJar(Path jar) throws IOException {
        Map<String, byte[]> texts = new HashMap<>();
        try (ZipFile in = new ZipFile(jar.toFile())) {
            List<? extends ZipEntry> entries = Collections.list(in.entries());
            for (ZipEntry entry : entries) {
                if (entry.getName().matches("arkush/.*\\.(properties|toml)")) {
                    inUtf8(in.getInputStream(entry).readNBytes(MOST_BYTES_IN_A_JAR))
                            .ifPresent(text -> texts.put(entry.getName(), text));
                }
            }
            if (texts.isEmpty()) {
                return Optional.empty();
            }
            ByteArrayOutputStream copy = new ByteArrayOutputStream();
            try (ZipOutputStream out = new ZipOutputStream(copy)) {
                for (ZipEntry entry : entries) {
                    out.putNextEntry(new ZipEntry(entry.getName()));
                    byte[] text = texts.get(entry.getName());
                    out.write(text == null ? in.getInputStream(entry).readAllBytes() : text);
                }
            }
            return Optional.of(copy.toByteArray());
        } catch (ZipException notAJar) {
            return Optional.empty();
        }
    }

    private static Optional<byte[]> inUtf8(byte[] bytes) {
        return guessedText(bytes).filter(guess -> guess.indexOf('\0') < 0).map(text -> text.getBytes(UTF_8));
    }

    /** The text as the earlier releases read it. Empty for a file that is already UTF-8, or that they refused too. */
    private static Optional<String> guessedText(byte[] bytes) {
        if (bytes.length > 1 && (bytes[0] == 0 || bytes[1] == 0)) {
            return decoded(bytes, bytes[1] == 0 ? UTF_16LE : UTF_16BE);
        } else if (decoded(bytes, UTF_8).isPresent()) {
            return Optional.empty();
        }
        return decoded(bytes, Charset.forName("windows-1251"))
                .filter(guess -> !FOREIGN_TO_1251.matcher(guess).find());
    }

    private static Optional<String> decoded(byte[] bytes, Charset charset) {
        try {
            return Optional.of(
                    charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException e) {
            return Optional.empty();
        }
    }

    /** The temporary name includes the process id, since two processes may start at once. */
    private static void writeAtomically(Path file, byte[] bytes) throws IOException {
        Path draft = file.resolveSibling("." + ProcessHandle.current().pid() + ".new");
        Files.move(Files.write(draft, bytes), file, ATOMIC_MOVE);
    }

    private static void markDone(Path marker) {
        try {
            Files.write(marker, new byte[0]);
        } catch (IOException e) {
            LOG.debug("The data folder is read-only, so its files will be looked at again", e);
        }
    }
}
