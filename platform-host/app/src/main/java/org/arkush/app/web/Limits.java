package org.arkush.app.web;

import com.google.common.base.CharMatcher;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.net.InetAddresses;
import io.github.bucket4j.Bucket;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;
import java.net.InetAddress;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Optional;

/** Holds each client to its share. A client is a network address, since tokens cost nothing to make. */
final class Limits {
    private static final int BURST_SECONDS = 10;
    private static final int MOST_REMEMBERED = 20_000;
    /** A home or a phone is given a whole /64. */
    private static final int IPV6_PREFIX_BYTES = 8;

    private final ServerSettings settings;
    private final Metrics metrics;
    private final Cache<String, Client> clients = CacheBuilder.newBuilder()
            .maximumSize(MOST_REMEMBERED)
            .expireAfterAccess(Duration.ofHours(1))
            .build();
    /** Apart from the clients, since an open socket outlasts the memory of its last request. */
    private final Multiset<String> sockets = HashMultiset.create();

    /** One address's allowances. */
    final class Client {
        private final String address;
        private final Bucket requests;
        private final Bucket matches;

        private Client(String address) {
            long perSecond = settings.most(Limit.REQUESTS);
            long perHour = settings.most(Limit.MATCHES);
            this.address = address;
            this.requests = Bucket.builder()
                    .addLimit(limit ->
                            limit.capacity(perSecond * BURST_SECONDS).refillGreedy(perSecond, Duration.ofSeconds(1)))
                    .build();
            this.matches = Bucket.builder()
                    .addLimit(limit -> limit.capacity(perHour).refillGreedy(perHour, Duration.ofHours(1)))
                    .build();
        }

        void countRequest() {
            require(requests.tryConsume(1), Limit.REQUESTS);
        }

        /** Returns the way to give the socket's place back, to be called once. */
        Runnable countSocket() {
            synchronized (sockets) {
                require(sockets.count(address) < settings.most(Limit.SOCKETS), Limit.SOCKETS);
                require(sockets.size() < settings.most(Limit.ALL_SOCKETS), Limit.ALL_SOCKETS);
                sockets.add(address);
            }
            return () -> {
                synchronized (sockets) {
                    sockets.remove(address);
                }
            };
        }
    }

    Limits(ServerSettings settings, Metrics metrics) {
        this.settings = settings;
        this.metrics = metrics;
    }

    Client clientOf(Context request) {
        return clients.asMap().computeIfAbsent(addressOf(request), Client::new);
    }

    Handler asNewMatch(Handler route) {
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

    /** Behind a proxy, the address that the proxy itself added. Anybody else's word for it counts for nothing. */
    private String addressOf(Context request) {
        InetAddress address = parse(request.req().getRemoteAddr()).orElseThrow();
        String forwarded = request.header("X-Forwarded-For");
        if (forwarded != null
                && settings.publicUrl().isPresent()
                && (address.isLoopbackAddress() || address.isSiteLocalAddress())) {
            address = parse(forwarded.substring(forwarded.lastIndexOf(',') + 1)).orElse(address);
        }
        byte[] bytes = address.getAddress();
        return HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, IPV6_PREFIX_BYTES));
    }

    private static Optional<InetAddress> parse(String text) {
        String bare = CharMatcher.anyOf("[] ").trimFrom(text);
        return InetAddresses.isInetAddress(bare) ? Optional.of(InetAddresses.forString(bare)) : Optional.empty();
    }
}
