package org.arkush.core.ui;

import java.net.InetAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How the server is to run.
 *
 * @param port 0 for any free one
 * @param publicUrl where others reach it, if that is through a proxy
 * @param networkAddress this machine's address in the local network, if it is not to be guessed
 * @param botPace how long the computer waits before each move, so that people can follow
 * @param invitationsLast how long a match waits for its first friend
 * @param pushServices the addresses that notices may go to, besides the browsers' known services
 * @param limits those that differ from the usual
 */
public record ServerSettings(
        String host,
        int port,
        Optional<URI> publicUrl,
        Optional<InetAddress> networkAddress,
        Duration botPace,
        Duration invitationsLast,
        List<URI> pushServices,
        Map<Limit, Integer> limits) {
    public static final String LOOPBACK = "127.0.0.1";
    public static final int USUAL_PORT = 8642;
    public static final int USUAL_PACE_MILLIS = 700;
    public static final int USUAL_INVITATION_DAYS = 7;

    public static ServerSettings onLoopback(int port, Optional<InetAddress> networkAddress) {
        return new ServerSettings(
                LOOPBACK,
                port,
                Optional.empty(),
                networkAddress,
                Duration.ofMillis(USUAL_PACE_MILLIS),
                Duration.ofDays(USUAL_INVITATION_DAYS),
                List.of(),
                Map.of());
    }

    public boolean listensEverywhere() {
        return List.of("0.0.0.0", "::", "[::]").contains(host);
    }

    public int most(Limit limit) {
        return limits.getOrDefault(limit, limit.usual());
    }
}
