package org.arkush.core.notices;

import com.google.common.base.Suppliers;
import com.google.common.collect.MapMaker;
import com.google.common.io.Closeables;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.arkush.core.installing.Proxies;
import org.arkush.core.storage.PushStore;
import org.arkush.core.storage.Subscription;
import org.arkush.core.threads.Workers;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Posts notices to push services, and does as they answer. No thread waits for one. */
@Singleton
final class Courier {
    private static final Logger LOG = LoggerFactory.getLogger(Courier.class);
    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final Duration USUAL_PAUSE = Duration.ofMinutes(1);
    private static final int MOST_TRIES = 4;

    private final PushStore store;
    private final PushServices services;
    private final Envelopes envelopes;
    private final Workers workers;
    private final Clock clock;
    private final Supplier<HttpClient> http;

    /** Only a slot's latest notice is tried again. It is forgotten once no letter carries it. */
    private final ConcurrentMap<Slot, Function<Subscription, Optional<String>>> latest =
            new MapMaker().weakValues().makeMap();

    private record Slot(String visitor, String matchId) {}

    private record Letter(Slot slot, Function<Subscription, Optional<String>> writer, int tries) {
        Letter tried() {
            return new Letter(slot, writer, tries + 1);
        }
    }

    @Inject
    Courier(
            PushStore store,
            PushServices services,
            Envelopes envelopes,
            Proxies proxies,
            Workers workers,
            Clock clock) {
        this.store = store;
        this.services = services;
        this.envelopes = envelopes;
        this.workers = workers;
        this.clock = clock;
        // A redirect could lead to any address.
        this.http = Suppliers.memoize(() -> HttpClient.newBuilder()
                .followRedirects(HttpClient.Redirect.NEVER)
                .connectTimeout(PATIENCE)
                .proxy(proxies)
                .build());
    }

    /**
     * Sends a notice, in place of any about the same match that is still to be tried again.
     *
     * @param writer is asked before each try, and gives nothing once the notice is out of date
     */
    void send(String visitor, String matchId, Function<Subscription, Optional<String>> writer) {
        Slot slot = new Slot(visitor, matchId);
        latest.put(slot, writer);
        deliver(new Letter(slot, writer, 0));
    }

    private void deliver(Letter letter) {
        for (Subscription to : store.of(List.of(letter.slot().visitor()))) {
            Optional<Instant> pause = store.pausedUntil(to.endpoint()).filter(clock.instant()::isBefore);
            if (pause.isPresent()) {
                hold(letter, pause.get());
            } else if (services.allow(to.endpoint())) {
                letter.writer().apply(to).ifPresent(message -> post(letter.tried(), to, message));
            }
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Both outcomes are handled.
    private void post(Letter letter, Subscription to, String message) {
        HttpRequest request = envelopes
                .seal(to, letter.slot().matchId(), message)
                .timeout(PATIENCE)
                .build();
        http.get()
                .sendAsync(request, HttpResponse.BodyHandlers.ofInputStream())
                .whenComplete((response, failure) -> workers.attempt(Duration.ZERO, () -> {
                    if (failure == null) {
                        heed(response, letter, to.endpoint());
                    } else {
                        LOG.info(
                                "The push service {} did not answer: {}",
                                to.endpoint().getHost(),
                                failure.toString());
                        hold(letter, clock.instant().plus(USUAL_PAUSE));
                    }
                }));
    }

    private void heed(HttpResponse<InputStream> response, Letter letter, URI endpoint) {
        // The timeout does not cover a body, so none is read.
        Closeables.closeQuietly(response.body());
        int status = response.statusCode();
        if (status == 404 || status == 410) {
            store.removeAt(endpoint);
        } else if (status == 429 || status >= 500) {
            Instant now = clock.instant();
            Instant until = response.headers()
                    .firstValue("Retry-After")
                    .flatMap(header -> RetryAfter.parse(header, now))
                    .orElse(now.plus(USUAL_PAUSE));
            store.pause(endpoint, until);
            hold(letter, until);
        } else if (status >= 300) {
            LOG.warn("The push service {} refused a notice with status {}", endpoint.getHost(), status);
        }
    }

    private void hold(Letter letter, Instant until) {
        Duration pause = Duration.between(clock.instant(), until);
        if (letter.tries() < MOST_TRIES && pause.compareTo(Envelopes.LIFE) < 0) {
            workers.attempt(pause, () -> {
                if (letter.writer().equals(latest.get(letter.slot()))) {
                    deliver(letter);
                }
            });
        }
    }
}
