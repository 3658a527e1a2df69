package org.arkush.web.limits;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.github.bucket4j.Bucket;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.arkush.core.ui.Limit;
import org.arkush.core.ui.ServerSettings;
import org.arkush.core.work.Requester;
import org.arkush.web.http.BearerToken;
import org.arkush.web.http.Denial;

/** The rate limits and quotas of each client. A client is a network address, since anybody can make new tokens. */
@Singleton
public final class Limits {
    private static final int BURST_SECONDS = 10;
    private static final int MOST_REMEMBERED = 20_000;

    private final ServerSettings settings;
    private final Metrics metrics;
    private final Cache<String, Client> clients = CacheBuilder.newBuilder()
            .maximumSize(MOST_REMEMBERED)
            .expireAfterAccess(Duration.ofHours(1))
            .build();
    /** Kept apart from the clients' cache, since an open socket may outlive its client's entry there. */
    private final Multiset<String> sockets = HashMultiset.create();

    /** One address's quotas. */
    public final class Client {
        private final String address;
        private final Bucket requests;
        private final Bucket matches;
        private final Bucket offers;
        private final Bucket guesses;

        private Client(String address) {
            long perSecond = settings.most(Limit.REQUESTS);
            this.address = address;
            this.requests = Bucket.builder()
                    .addLimit(limit ->
                            limit.capacity(perSecond * BURST_SECONDS).refillGreedy(perSecond, Duration.ofSeconds(1)))
                    .build();
            this.matches = bucket(Limit.MATCHES, Duration.ofHours(1));
            this.offers = bucket(Limit.OFFERS, Duration.ofHours(1));
            this.guesses = bucket(Limit.GUESSES, Duration.ofMinutes(1));
        }

        private Bucket bucket(Limit kind, Duration period) {
            long most = settings.most(kind);
            return Bucket.builder()
                    .addLimit(limit -> limit.capacity(most).refillGreedy(most, period))
                    .build();
        }

        public String address() {
            return address;
        }

        /** The token only orders this client's own jobs, so it is not verified. It is a secret, so it is not kept. */
        public Requester visitor(String token) {
            return new Requester(address, Integer.toHexString(token.hashCode()));
        }

        public void countRequest() {
            require(requests.tryConsume(1), Limit.REQUESTS);
        }

        public void countOffer() {
            require(offers.tryConsume(1), Limit.OFFERS);
        }

        /** For work that starts many matches or none. Count them afterwards, when the quota may go into debt. */
        public void requireRoomForMatches() {
            require(matches.getAvailableTokens() > 0, Limit.MATCHES);
        }

        public void countMatches(int started) {
            if (started > 0) {
                matches.consumeIgnoringRateLimits(started);
            }
        }

        /** Looks a short code up. Only a wrong one counts, but after too many a right one is refused as well. */
        public <T> Optional<T> guess(Supplier<Optional<T>> lookUp) {
            require(guesses.getAvailableTokens() > 0, Limit.GUESSES);
            Optional<T> found = lookUp.get();
            if (found.isEmpty()) {
                guesses.consumeIgnoringRateLimits(1);
            }
            return found;
        }

        /** Counts a new socket. Run the result once, when the socket closes. */
        public Runnable countSocket() {
            synchronized (sockets) {
                require(sockets.count(address) < settings.most(Limit.SOCKETS), Limit.SOCKETS);
                require(sockets.size() < settings.most(Limit.ALL_SOCKETS), Limit.ALL_SOCKETS);
                sockets.add(address);
                metrics.setOpenSockets(sockets.size());
            }
            return () -> {
                synchronized (sockets) {
                    sockets.remove(address);
                    metrics.setOpenSockets(sockets.size());
                }
            };
        }
    }

    @Inject
    Limits(ServerSettings settings, Metrics metrics) {
        this.settings = settings;
        this.metrics = metrics;
    }

    public Client clientOf(Context request) {
        return clients.asMap().computeIfAbsent(ClientAddress.of(request, settings), Client::new);
    }

    public Requester requesterOf(Context request) {
        return clientOf(request).visitor(BearerToken.of(request));
    }

    int socketsOf(String address) {
        synchronized (sockets) {
            return sockets.count(address);
        }
    }

    public Handler asNewMatch(Handler route) {
        return request -> {
            require(clientOf(request).matches.tryConsume(1), Limit.MATCHES);
            route.handle(request);
        };
    }

    private void require(boolean within, Limit limit) {
        if (!within) {
            metrics.overLimit(limit);
            throw new Denial(HttpStatus.TOO_MANY_REQUESTS, "web.limit." + limit.key(), settings.most(limit));
        }
    }
}
