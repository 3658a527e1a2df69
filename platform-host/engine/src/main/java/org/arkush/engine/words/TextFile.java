package org.arkush.engine.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;
import org.arkush.api.Refusal;
import org.arkush.api.Text;

/**
 * A file that a person wrote, decoded and with plain line ends.
 *
 * @param name empty for text that was pasted, and so never was a file
 */
public record TextFile(String name, String text) {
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

    /** Takes UTF-8, or UTF-16 with a byte-order mark. Anything else is refused, since a guess would garble it. */
    public static TextFile decode(String name, byte[] bytes, int mostBytes) {
        if (bytes.length > mostBytes) {
            throw name.isEmpty()
                    ? new Refusal("pasted.too-big", mostBytes / 1024)
                    : new Refusal("file.too-big", name, mostBytes / 1024);
        }
        String text = decoded(bytes)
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

    private static Optional<String> decoded(byte[] bytes) {
        try (BOMInputStream in = BOMInputStream.builder()
                .setByteArray(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            CharsetDecoder strict =
                    Charsets.toCharset(in.getBOMCharsetName(), UTF_8).newDecoder();
            return Optional.of(strict.decode(ByteBuffer.wrap(in.readAllBytes())).toString());
        } catch (IOException malformed) {
            return Optional.empty();
        }
    }
}
