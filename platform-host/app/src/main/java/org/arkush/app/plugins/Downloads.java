package org.arkush.app.plugins;

import jakarta.inject.Inject;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.Duration;
import org.arkush.api.Refusal;

/** Fetches files over HTTP, within a limit of time and of size. */
final class Downloads {
    private final Scratch scratch;
    private final Duration limit;

    @Inject
    Downloads(Scratch scratch) {
        this(scratch, Duration.ofSeconds(60));
    }

    Downloads(Scratch scratch, Duration limit) {
        this.scratch = scratch;
        this.limit = limit;
    }

    static boolean isAddress(String text) {
        return text.matches("(?i)https?://.*");
    }

    static URI address(String text) {
        try {
            URI url = new URI(text);
            if (isAddress(text) && url.getHost() != null) {
                return url;
            }
        } catch (URISyntaxException e) {
            // Refused below, like any other text that is no address.
        }
        throw new Refusal("plugins.bad-url", text);
    }

    Path fetch(URI url) {
        long deadline = System.nanoTime() + limit.toNanos();
        try {
            HttpURLConnection connection = (HttpURLConnection) url.toURL().openConnection();
            connection.setConnectTimeout((int) limit.toMillis() / 4);
            connection.setReadTimeout((int) limit.toMillis() / 4);
            if (connection.getResponseCode() != HttpURLConnection.HTTP_OK) {
                throw new IOException("HTTP " + connection.getResponseCode());
            }
            try (InputStream in = until(deadline, connection.getInputStream())) {
                return scratch.keep(in, url.toString());
            }
        } catch (SocketTimeoutException e) {
            throw new Refusal("plugins.too-slow", url.toString());
        } catch (IOException | IllegalArgumentException e) {
            throw new Refusal("plugins.no-download", url.toString(), String.valueOf(e.getMessage()));
        }
    }

    /** A read timeout alone would let a server send a byte now and then for ever. */
    private static InputStream until(long deadline, InputStream in) {
        return new FilterInputStream(in) {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                if (System.nanoTime() - deadline > 0) {
                    throw new SocketTimeoutException();
                }
                return super.read(buffer, offset, length);
            }
        };
    }
}
