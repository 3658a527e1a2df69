package org.arkush.app.web;

import static java.util.Objects.requireNonNull;

import io.javalin.config.RoutesConfig;
import io.javalin.http.HttpStatus;
import io.javalin.websocket.WsContext;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.arkush.app.Vocabulary;
import org.arkush.app.live.Autoplay;
import org.arkush.app.live.Rooms;
import org.arkush.app.threads.Workers;
import org.eclipse.jetty.ee10.websocket.server.JettyWebSocketServletFactory;

/** The WebSocket route, and the sockets that are open on it. */
@Singleton
final class Sockets {
    static final Duration PING_ROUND = Duration.ofSeconds(1);

    /** Each socket is pinged in one round of this many. */
    private static final int ROUNDS = 20;

    private static final int LARGEST_MESSAGE = 16 * 1024;
    private static final int BUFFER_BYTES = 1024;
    private static final String CLIENT = "client";

    private final Conversation.Services services;
    private final Metrics metrics;
    private final Workers joiners = new Workers("join");
    private final Map<Object, Socket> open = new ConcurrentHashMap<>();

    private final AtomicInteger round = new AtomicInteger();

    @Inject
    Sockets(
            Requests requests,
            MatchAccess access,
            Rooms rooms,
            Autoplay autoplay,
            Vocabulary vocabulary,
            Metrics metrics,
            Workers workers) {
        this.services = new Conversation.Services(requests, access, rooms, autoplay, vocabulary, metrics, workers);
        this.metrics = metrics;
    }

    static void configure(JettyWebSocketServletFactory factory) {
        factory.setMaxTextMessageSize(LARGEST_MESSAGE);
        factory.setMaxBinaryMessageSize(LARGEST_MESSAGE);
        factory.setMaxFrameSize(4 * LARGEST_MESSAGE);
        factory.setInputBufferSize(BUFFER_BYTES);
        factory.setIdleTimeout(PING_ROUND.multipliedBy(4 * ROUNDS));
    }

    void addTo(RoutesConfig routes, Limits limits) {
        routes.wsBeforeUpgrade(request -> request.attribute(CLIENT, limits.clientOf(request)));
        routes.ws("/api/matches/{id}/live", events -> {
            events.onConnect(this::opened);
            events.onMessage(context -> of(context).ifPresent(socket -> socket.receive(context.message())));
            events.onBinaryMessage(context -> of(context)
                    .ifPresent(socket -> socket.refuse(new Denial(HttpStatus.BAD_REQUEST, "web.text-only"))));
            events.onPong(context -> of(context).ifPresent(Socket::ponged));
            events.onClose(this::closed);
            events.onError(this::closed);
        });
    }

    void pingSome() {
        int turn = Math.floorMod(round.getAndIncrement(), ROUNDS);
        open.values().stream()
                .filter(socket -> Math.floorMod(socket.hashCode(), ROUNDS) == turn)
                .forEach(Socket::ping);
    }

    void closeAll() {
        open.values().forEach(Socket::sayGoodbye);
    }

    private void opened(WsContext context) {
        Limits.Client client = requireNonNull(context.attribute(CLIENT));
        String languages = Objects.toString(context.header("Accept-Language"), "");
        Conversation conversation =
                new Conversation(context.session, context.pathParam("id"), languages, client, services);
        Socket socket = new Socket(context.session, conversation, joiners, services.workers());
        open.put(context.session, socket);
        metrics.countSockets(1);
        socket.opened(client);
    }

    private Optional<Socket> of(WsContext context) {
        return Optional.ofNullable(open.get(context.session));
    }

    private void closed(WsContext context) {
        Socket socket = open.remove(context.session);
        if (socket != null) {
            metrics.countSockets(-1);
            socket.closed();
        }
    }
}
