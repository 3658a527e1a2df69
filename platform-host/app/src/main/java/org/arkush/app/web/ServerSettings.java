package org.arkush.app.web;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * How the server is to run.
 *
 * @param port 0 for any free one
 * @param publicUrl where others reach it, if that is through a proxy
 * @param botPace how long the computer waits before each move, so that people can follow
 */
public record ServerSettings(String host, int port, Optional<URI> publicUrl, Duration botPace) {
    public static final String LOOPBACK = "127.0.0.1";
    public static final int USUAL_PORT = 8642;
    public static final int USUAL_PACE_MILLIS = 700;

    public static ServerSettings onLoopback(int port) {
        return new ServerSettings(LOOPBACK, port, Optional.empty(), Duration.ofMillis(USUAL_PACE_MILLIS));
    }

    boolean listensEverywhere() {
        return List.of("0.0.0.0", "::", "[::]").contains(host);
    }
}
