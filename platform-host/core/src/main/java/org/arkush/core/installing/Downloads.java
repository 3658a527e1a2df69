package org.arkush.core.installing;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.util.concurrent.Uninterruptibles;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.arkush.api.Refusal;
import org.arkush.core.plugins.Scratch;

/** Fetches files over HTTP, within a limit of time and of size. */
@Singleton
final class Downloads {
    private static final Duration MOMENT = Duration.ofMillis(50);

    /** Made at the first download, since it reads every trusted certificate. */
    private final Supplier<HttpClient> client = Suppliers.memoize(() -> HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NORMAL)
            .build());

    private final Scratch scratch;
    private final DownloadProgress progress;
    private final Duration limit;

    /** A fetched file, and where it came from after any redirects. */
    record Download(Path file, URI source) {}

    @Inject
    Downloads(Scratch scratch, DownloadProgress progress) {
        this(scratch, progress, Duration.ofSeconds(60));
    }

    Downloads(Scratch scratch, DownloadProgress progress, Duration limit) {
        this.progress = progress;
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

    Download fetch(URI url) {
        AtomicReference<URI> source = new AtomicReference<>(url);
        try {
            Path file = scratch.keep(url.toString(), draft -> {
                AtomicLong length = new AtomicLong();
                CompletableFuture<HttpResponse<Path>> download = client.get()
                        .sendAsync(HttpRequest.newBuilder(url).build(), head -> {
                            length.set(head.headers()
                                    .firstValueAsLong("Content-Length")
                                    .orElse(0));
                            return HttpResponse.BodySubscribers.ofFile(draft);
                        });
                await(download, draft, url, length);
                HttpResponse<Path> response = download.join();
                if (response.statusCode() != HttpURLConnection.HTTP_OK) {
                    throw new IOException("HTTP " + response.statusCode());
                }
                source.set(response.uri());
            });
            return new Download(file, requireNonNull(source.get()));
        } catch (IOException | IllegalArgumentException e) {
            throw new Refusal("plugins.no-download", url.toString(), String.valueOf(e.getMessage()));
        }
    }

    private void await(Future<?> download, Path draft, URI url, AtomicLong length) throws IOException {
        long deadline = System.nanoTime() + limit.toNanos();
        try {
            while (!endsInAMoment(download)) {
                Scratch.requireWithinLimit(draft, url.toString());
                progress.report(url, Files.size(draft), length.get());
                if (System.nanoTime() - deadline > 0) {
                    throw new Refusal("plugins.too-slow", url.toString());
                }
            }
        } finally {
            download.cancel(true);
            progress.end();
        }
    }

    private static boolean endsInAMoment(Future<?> download) throws IOException {
        try {
            Uninterruptibles.getUninterruptibly(download, MOMENT);
            return true;
        } catch (TimeoutException stillComing) {
            return false;
        } catch (ExecutionException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new IOException(
                    Objects.toString(cause.getMessage(), cause.getClass().getSimpleName()), cause);
        }
    }
}
