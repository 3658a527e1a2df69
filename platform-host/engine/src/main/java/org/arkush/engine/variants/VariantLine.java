package org.arkush.engine.variants;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;
import org.arkush.engine.words.TextFile;

/** A whole variant file as one line, for pasting into a chat. Gzip's checksum catches a line that was cut short. */
public final class VariantLine {
    private static final String PREFIX = "arkush-variant:";
    private static final Pattern LINE = Pattern.compile(PREFIX + "([A-Za-z0-9_-]*)");

    private static final Pattern BASE_KEY = Pattern.compile("(?im)^\\s*base\\s*=");

    private VariantLine() {}

    public static String encode(String toml) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(toml.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return PREFIX + Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray());
    }

    /** Decodes the file in a pasted line. Text that holds no such line is returned as it is. */
    public static TextFile unpack(TextFile pasted) {
        // Mail wraps long lines, and people paste them with their quotes.
        Matcher line = LINE.matcher(Typed.tidy(pasted.text()).replace(" ", ""));
        if (!line.find() || BASE_KEY.matcher(pasted.text()).find()) {
            return pasted;
        }
        try (InputStream in = new GZIPInputStream(
                new ByteArrayInputStream(Base64.getUrlDecoder().decode(wholeBytes(line.group(1)))))) {
            return TextFile.decode(pasted.name(), in.readNBytes(VariantFile.MOST_BYTES + 1), VariantFile.MOST_BYTES);
        } catch (IOException e) {
            throw new Refusal("variant.bad-line");
        }
    }

    /** Words pasted after the line may leave one stray character, which Base64 cannot decode. */
    private static String wholeBytes(String base64) {
        return base64.length() % 4 == 1 ? base64.substring(0, base64.length() - 1) : base64;
    }
}
