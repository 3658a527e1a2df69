package org.arkush.web.sockets;

import static java.util.Objects.requireNonNull;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import io.javalin.websocket.WsContext;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import org.arkush.core.community.Community;
import org.arkush.core.people.Person;
import org.arkush.engine.words.Language;
import org.arkush.web.http.Denial;
import org.arkush.web.limits.Limits;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.ee10.websocket.server.JettyWebSocketServletFactory;

/** The WebSocket route, and the sockets that are open on it. */
@Singleton
public final class Sockets {
    /** The ping interval is split into this many rounds, each for a share of the sockets, to spread the load. */
    public static final int ROUNDS = 20;

    private static final Duration PING_INTERVAL = Duration.ofSeconds(20);
    private static final int LARGEST_MESSAGE = 16 * 1024;
    private static final int BUFFER_BYTES = 1024;
    private static final String CLIENT = "client";
    private static final String REQUEST_THREADS = "request-threads";

    private final Conversation.Services services;
    private final Limits limits;
    private final Map<Object, Socket> open = new ConcurrentHashMap<>();

    private final AtomicInteger round = new AtomicInteger();
    private volatile int checkedRevision;

    @Inject
    Sockets(Conversation.Services services, Limits limits) {
        this.services = services;
        this.limits = limits;
    }

    public void configure(JettyWebSocketServletFactory factory) {
        factory.setMaxTextMessageSize(LARGEST_MESSAGE);
        factory.setMaxBinaryMessageSize(LARGEST_MESSAGE);
        factory.setMaxFrameSize(4 * LARGEST_MESSAGE);
        factory.setInputBufferSize(BUFFER_BYTES);
        factory.setIdleTimeout(PING_INTERVAL.multipliedBy(4));
    }

    public void addTo(RoutesConfig routes) {
        routes.wsBeforeUpgrade(request -> {
            request.attribute(CLIENT, limits.clientOf(request));
            request.attribute(
                    REQUEST_THREADS,
                    ServletContextRequest.getServletContextRequest(request.req())
                            .getComponents()
                            .getExecutor());
        });
        routes.ws("/api/matches/{id}/live", events -> {
            events.onConnect(this::opened);
            events.onMessage(context -> of(context).ifPresent(socket -> socket.receive(context.message())));
            events.onBinaryMessage(context -> of(context)
                    .ifPresent(socket -> socket.refuse(new Denial(HttpStatus.BAD_REQUEST, "web.text-only"))));
            events.onPong(context -> of(context).ifPresent(Socket::pongReceived));
            events.onClose(this::closed);
            events.onError(this::closed);
        });
    }

    public void keepPinging() {
        services.workers().repeat(PING_INTERVAL.dividedBy(ROUNDS), this::pingSome);
    }

    public void pingSome() {
        int turn = Math.floorMod(round.getAndIncrement(), ROUNDS);
        open.values().stream()
                .filter(socket -> Math.floorMod(socket.hashCode(), ROUNDS) == turn)
                .forEach(Socket::ping);
    }

    /** Closes the sockets of those who have lost the right to be here, on whichever server that was decided. */
    public void closeUnwelcome() {
        if (open.isEmpty()) {
            return;
        }
        Community community = services.community();
        int revision = community.revision();
        if (revision != checkedRevision) {
            open.values().stream()
                    .filter(socket -> !socket.person().equals(Person.NOBODY))
                    .forEach(socket -> community.objectionTo(socket.person()).ifPresent(socket::refuse));
            checkedRevision = revision;
        }
    }

    public void closeAll() {
        open.values().forEach(Socket::closeForShutdown);
    }

    private void opened(WsContext context) {
        Limits.Client client = requireNonNull(context.attribute(CLIENT));
        Language language = services.wording().language(context.header(Header.ACCEPT_LANGUAGE));
        Conversation conversation =
                new Conversation(context.session, context.pathParam("id"), language, client, services);
        Executor requestThreads = requireNonNull(context.attribute(REQUEST_THREADS));
        Socket socket = new Socket(context.session, conversation, services.workers(), requestThreads);
        // Jetty may never report the end of a socket that is closed while it opens.
        if (socket.opened(client)) {
            open.put(context.session, socket);
        }
    }

    private Optional<Socket> of(WsContext context) {
        return Optional.ofNullable(open.get(context.session));
    }

    private void closed(WsContext context) {
        Socket socket = open.remove(context.session);
        if (socket != null) {
            socket.closed();
        }
    }
}
