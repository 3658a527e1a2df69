package org.arkush.engine.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.arkush.api.Refusal;
import org.arkush.api.Text;

/**
 * A file that a person wrote, decoded and with plain line ends.
 *
 * @param name empty for text that was pasted, and so never was a file
 */
public record TextFile(String name, String text) {
    /** What Cyrillic text in Windows-1251 holds beyond ASCII. Anything else points to another code page. */
    private static final Pattern FOREIGN_TO_1251 = Pattern.compile(
            "[^\\p{ASCII}А-яЁёІіЇїЄєҐґ«»„“”‘’–—…№°·•©\\xA0]|[A-Za-z][А-яЁёІіЇїЄєҐґ]|[А-яЁёІіЇїЄєҐґ][A-Za-z]|[а-я][А-Я]{2}");

    public static TextFile read(Path path, int mostBytes) {
        String name = path.toString();
        if (Files.isDirectory(path)) {
            throw new Refusal("file.folder", name);
        }
        try (InputStream in = Files.newInputStream(path)) {
            return decode(name, in.readNBytes(mostBytes + 1), mostBytes);
        } catch (NoSuchFileException e) {
            throw new Refusal("file.missing", name);
        } catch (IOException e) {
            throw new Refusal("file.unreadable", name, e.toString());
        }
    }

    /** Takes UTF-8 and UTF-16, with or without a byte-order mark, and Cyrillic in Windows-1251. */
    public static TextFile decode(String name, byte[] bytes, int mostBytes) {
        if (bytes.length > mostBytes) {
            throw name.isEmpty()
                    ? new Refusal("pasted.too-big", mostBytes / 1024)
                    : new Refusal("file.too-big", name, mostBytes / 1024);
        }
        String text = strictly(unicodeCharsetOf(bytes), bytes)
                .or(() -> strictly(Charset.forName("windows-1251"), bytes)
                        .filter(guess -> !FOREIGN_TO_1251.matcher(guess).find()))
                .filter(decoded -> decoded.indexOf('\0') < 0)
                .orElseThrow(
                        () -> name.isEmpty() ? new Refusal("pasted.not-text") : new Refusal("file.encoding", name));
        String unmarked = text.replace("\uFEFF", "");
        return new TextFile(name, unmarked.contains("\r") ? unmarked.replaceAll("\r+\n|\r", "\n") : unmarked);
    }

    public boolean isPasted() {
        return name.isEmpty();
    }

    /** Names this file and a line as the place of a fault. */
    public Refusal faultAt(int line, Text cause) {
        return isPasted()
                ? new Refusal("pasted.line", Integer.toString(line), cause)
                : new Refusal("file.line", name, Integer.toString(line), cause);
    }

    private static Charset unicodeCharsetOf(byte[] bytes) {
        if (bytes.length < 2) {
            return UTF_8;
        } else if (bytes[1] == 0 || (bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE)) {
            return StandardCharsets.UTF_16LE;
        } else if (bytes[0] == 0 || (bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF)) {
            return StandardCharsets.UTF_16BE;
        }
        return UTF_8;
    }

    private static Optional<String> strictly(Charset charset, byte[] bytes) {
        try {
            return Optional.of(
                    charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException e) {
            return Optional.empty();
        }
    }
}
