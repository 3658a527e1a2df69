package org.arkush.app.web;

import com.google.common.base.Throwables;
import com.google.common.net.HostAndPort;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.json.JavalinJackson;
import io.javalin.util.JavalinException;
import jakarta.inject.Inject;
import java.net.URI;
import java.util.Optional;
import org.arkush.api.Refusal;
import org.arkush.app.live.Upkeep;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.websocket.core.server.WebSocketServerComponents;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts and stops the server. */
public final class WebServer {
    private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);
    private static final int LARGEST_REQUEST = 256 * 1024;

    private final OperatorKey key;
    private final Routes routes;
    private final Sockets sockets;
    private final MatchAccess access;
    private final Upkeep upkeep;
    private volatile Optional<Javalin> started = Optional.empty();

    /** A server that is answering. */
    public record Running(URI address, String operatorLink) {}

    /** The address cannot be listened on. */
    public static final class CannotListen extends Refusal {
        CannotListen(String host, int port, Throwable cause) {
            super(
                    "serve.cannot-listen",
                    host,
                    Integer.toString(port),
                    String.valueOf(Throwables.getRootCause(cause).getMessage()));
        }
    }

    @Inject
    WebServer(OperatorKey key, Routes routes, Sockets sockets, MatchAccess access, Upkeep upkeep) {
        this.key = key;
        this.routes = routes;
        this.sockets = sockets;
        this.access = access;
        this.upkeep = upkeep;
    }

    public Running start(ServerSettings settings) {
        Javalin server = Javalin.create(config -> configure(config, settings));
        try {
            server.start();
        } catch (JavalinException e) {
            throw new CannotListen(settings.host(), settings.port(), e);
        }
        started = Optional.of(server);
        // A patch is too small to gain from compression, which costs each socket 300 KB outside the heap.
        WebSocketServerComponents.getWebSocketComponents(
                        server.jettyServer().server().getDescendant(ServletContextHandler.class))
                .getExtensionRegistry()
                .unregister("permessage-deflate");
        upkeep.start(settings.botPace(), settings.invitationsLast());
        upkeep.every(MatchAccess.KEPT_FOR, access::releaseIdle);
        upkeep.every(Sockets.PING_ROUND, sockets::pingSome);
        String host = settings.listensEverywhere() ? ServerSettings.LOOPBACK : settings.host();
        URI address = URI.create("http://" + HostAndPort.fromParts(host, server.port()) + "/");
        LOG.info("Listening on {}", address);
        // A browser never sends the fragment, so the key stays out of every log on the way.
        return new Running(address, settings.publicUrl().orElse(address).resolve("/") + "#key=" + key.secret());
    }

    /** Confirms the moves in hand, refuses any more, and tells each socket that the server is going away. */
    public void stop() {
        upkeep.stop();
        sockets.closeAll();
        started.ifPresent(server -> {
            server.stop();
            LOG.info("Stopped");
        });
    }

    private void configure(JavalinConfig config, ServerSettings settings) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.maxRequestSize = LARGEST_REQUEST;
        config.jsonMapper(new JavalinJackson(Requests.JSON, false));
        config.jetty.modifyWebSocketServletFactory(Sockets::configure);
        // Each connection would keep 8 KB of headers seen, also after it has become a socket.
        config.jetty.modifyHttpConfiguration(http -> http.setHeaderCacheSize(0));
        config.jetty.addConnector((server, http) -> new Doorway(server, http, settings.host(), settings.port()));
        Reach reach = new Reach(settings);
        config.jetty.modifyServer(reach::attachTo);
        routes.addTo(config.routes, settings, reach);
    }
}
