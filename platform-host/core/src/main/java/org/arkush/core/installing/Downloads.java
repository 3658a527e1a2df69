package org.arkush.core.installing;

import com.google.common.base.Suppliers;
import com.google.common.base.Throwables;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.channels.UnresolvedAddressException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.core.plugins.Scratch;

/** Fetches files over HTTP, within a limit of time and of size. */
@Singleton
final class Downloads {
    static final Duration LIMIT = Duration.ofSeconds(60);

    private static final int PROGRESS_MILLIS = 50;
    private static final int MAX_REDIRECTS = 5;
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);

    static {
        // By default Java does not send a proxy's password when it opens a tunnel to an https address. It reads this
        // property only once, when the first request is built.
        System.getProperties().putIfAbsent("jdk.http.auth.tunneling.disabledSchemes", "");
    }

    /** Created at the first download, since creating it reads every trusted certificate. */
    private final Supplier<HttpClient> client = Suppliers.memoize(this::newClient);

    private final Scratch scratch;
    private final DownloadProgress progress;
    private final Proxies proxies;
    private final Duration limit;

    /** A fetched file, and where it came from after any redirects. */
    record Download(Path file, Address source) {}

    /** The download timed out or was interrupted. */
    static final class TooSlow extends Refusal {
        TooSlow(Address address) {
            super("plugins.too-slow", address.toString());
        }
    }

    @Inject
    Downloads(Scratch scratch, DownloadProgress progress, Proxies proxies) {
        this(scratch, progress, proxies, LIMIT);
    }

    Downloads(Scratch scratch, DownloadProgress progress, Proxies proxies, Duration limit) {
        this.scratch = scratch;
        this.progress = progress;
        this.proxies = proxies;
        this.limit = limit;
    }

    Download fetch(Address address) {
        AtomicReference<Address> source = new AtomicReference<>(address);
        try {
            Path file = scratch.keep(address.toString(), draft -> source.set(follow(address, draft)));
            return new Download(file, Objects.requireNonNull(source.get()));
        } catch (IOException | IllegalArgumentException e) {
            throw failure(address, Text.verbatim(String.valueOf(e.getMessage())));
        }
    }

    /** Follows redirects itself, because the client might send the password to another server. */
    private Address follow(Address first, Path draft) throws IOException {
        long deadline = System.nanoTime() + limit.toNanos();
        Address address = first;
        for (int redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
            HttpResponse<?> response = get(address, draft, deadline);
            Optional<String> location = response.headers().firstValue("Location");
            if (response.statusCode() == HttpURLConnection.HTTP_OK) {
                return address;
            } else if (!REDIRECTS.contains(response.statusCode()) || location.isEmpty()) {
                throw failure(address, Text.of("download.status", Integer.toString(response.statusCode())));
            }
            Address next = address.resolve(location.get());
            if (address.isSecure() && !next.isSecure()) {
                throw failure(address, Text.of("download.insecure-redirect"));
            }
            address = next;
        }
        throw failure(first, Text.of("download.redirects"));
    }

    private HttpResponse<?> get(Address address, Path draft, long deadline) throws IOException {
        HttpRequest.Builder request = HttpRequest.newBuilder(address.url());
        address.authorization().ifPresent(login -> request.header("Authorization", login));
        proxies.forAddress(address)
                .flatMap(Address::authorization)
                .ifPresent(login -> request.header("Proxy-Authorization", login));
        AtomicLong length = new AtomicLong();
        Future<HttpResponse<Path>> download = client.get().sendAsync(request.build(), head -> {
            length.set(head.headers().firstValueAsLong("Content-Length").orElse(0));
            return head.statusCode() == HttpURLConnection.HTTP_OK
                    ? HttpResponse.BodySubscribers.ofFile(draft)
                    : HttpResponse.BodySubscribers.replacing(draft);
        });
        try {
            while (System.nanoTime() - deadline < 0) {
                try {
                    return download.get(PROGRESS_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillComing) {
                    Scratch.requireWithinLimit(draft, address.toString());
                    progress.report(address.url(), Files.size(draft), length.get());
                }
            }
        } catch (ExecutionException e) {
            throw failure(address, explain(e, address));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            download.cancel(true);
            progress.end();
        }
        throw new TooSlow(address);
    }

    /** Describes the failure, since the client's exception has no message when it cannot connect. */
    private Text explain(ExecutionException failure, Address address) {
        List<Throwable> causes = Throwables.getCausalChain(failure);
        Optional<Address> proxy = proxies.forAddress(address);
        Text server = proxy.isPresent()
                ? Text.of("download.proxy", proxy.get().hostAndPort())
                : Text.verbatim(address.hostAndPort());
        if (causes.stream().anyMatch(UnresolvedAddressException.class::isInstance)) {
            return Text.of("download.unknown-host", server);
        } else if (causes.stream().anyMatch(ConnectException.class::isInstance)) {
            return Text.of("download.refused", server);
        }
        Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
        return Text.verbatim(
                Objects.toString(cause.getMessage(), cause.getClass().getSimpleName()));
    }

    private static Refusal failure(Address address, Text cause) {
        return new Refusal("plugins.no-download", address.toString(), cause);
    }

    private HttpClient newClient() {
        return HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .proxy(proxies)
                .build();
    }
}
