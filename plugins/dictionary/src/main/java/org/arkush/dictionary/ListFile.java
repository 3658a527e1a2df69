package org.arkush.dictionary;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.ByteBuffer;
import java.nio.charset.CharsetDecoder;
import java.util.Optional;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;
import org.arkush.api.Refusal;

/** A word list that is a resource beside a language's class. It is read only from the jar of that language's plugin. */
record ListFile(Class<?> owner, String name) {
    /** The text, which must be in UTF-8, or in UTF-16 with a byte-order mark. */
    Optional<String> text() {
        return bytes().map(bytes -> decoded(bytes)
                .filter(text -> text.indexOf('\0') < 0)
                .orElseThrow(() -> new Refusal("dictionary.encoding", name)));
    }

    Optional<byte[]> bytes() {
        return url().map(url -> {
            try {
                URLConnection connection = url.openConnection();
                // A cached jar would stay open, and Windows could not delete it.
                connection.setUseCaches(false);
                try (InputStream in = connection.getInputStream()) {
                    return in.readAllBytes();
                }
            } catch (IOException e) {
                throw new Refusal("dictionary.unreadable", name, e.toString());
            }
        });
    }

    private Optional<URL> url() {
        if (name.contains("/") || name.contains("\\")) {
            return Optional.empty();
        }
        String path =
                owner.getPackageName().isEmpty() ? name : owner.getPackageName().replace('.', '/') + "/" + name;
        // Unlike getResource, findResource does not fall back to the host's jars. Unit tests have no plugin loader.
        return Optional.ofNullable(
                owner.getClassLoader() instanceof URLClassLoader plugin
                        ? plugin.findResource(path)
                        : owner.getResource(name));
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
