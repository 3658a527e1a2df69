package org.arkush.web;

import com.google.common.net.HostAndPort;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.util.JavalinException;
import jakarta.inject.Inject;
import java.net.URI;
import org.arkush.core.live.LivePlay;
import org.arkush.core.matches.MatchEvents;
import org.arkush.core.notices.Notifier;
import org.arkush.core.threads.Shutdown;
import org.arkush.core.threads.Waits;
import org.arkush.core.threads.Workers;
import org.arkush.core.ui.ServerSettings;
import org.arkush.core.ui.WebUi;
import org.arkush.web.http.EarlyRefusals;
import org.arkush.web.http.JsonAnswers;
import org.arkush.web.limits.ConnectionLimit;
import org.arkush.web.network.LocalNetwork;
import org.arkush.web.network.QuickReadConnector;
import org.arkush.web.routes.Routes;
import org.arkush.web.sockets.Sockets;
import org.arkush.web.visitors.MatchAccess;
import org.arkush.web.visitors.OperatorKey;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.websocket.core.server.WebSocketServerComponents;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts and stops the server. */
record WebServer(
        ServerSettings settings,
        OperatorKey key,
        Routes routes,
        Sockets sockets,
        LocalNetwork network,
        ConnectionLimit connections,
        EarlyRefusals early,
        MatchAccess access,
        LivePlay live,
        MatchEvents events,
        Notifier notifier,
        Workers workers,
        Waits waits,
        Shutdown shutdown) {
    private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);
    private static final int LARGEST_REQUEST = 256 * 1024;

    @Inject
    WebServer {}

    WebUi.Running start() {
        Javalin server = Javalin.create(this::configure);
        try {
            server.start();
        } catch (JavalinException e) {
            throw new WebUi.CannotListen(settings.host(), settings.port(), e);
        }
        server.jettyServer().server().setErrorHandler(early);
        shutdown.addFirst(() -> stop(server));
        // A patch is too small to gain from compression, which costs each socket 300 KB outside the heap.
        WebSocketServerComponents.getWebSocketComponents(
                        server.jettyServer().server().getDescendant(ServletContextHandler.class))
                .getExtensionRegistry()
                .unregister("permessage-deflate");
        live.start(settings);
        events.subscribe(notifier);
        workers.repeat(waits.idleMatch(), access::releaseIdle);
        workers.repeat(waits.poll(), sockets::closeUnwelcome);
        sockets.keepPinging();
        String host = settings.listensEverywhere() ? ServerSettings.LOOPBACK : settings.host();
        URI address = URI.create("http://" + HostAndPort.fromParts(host, server.port()) + "/");
        LOG.info("Listening on {}", address);
        // A browser never sends the fragment, so the key stays out of every log on the way.
        return new WebUi.Running(address, settings.publicUrl().orElse(address).resolve("/") + "#key=" + key.secret());
    }

    /** Commits the queued moves, refuses further ones, and tells each socket that the server is going away. */
    private void stop(Javalin server) {
        live.stop();
        sockets.closeAll();
        server.stop();
        LOG.info("Stopped");
    }

    private void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.maxRequestSize = LARGEST_REQUEST;
        config.jsonMapper(new JsonAnswers());
        config.jetty.modifyWebSocketServletFactory(sockets::configure);
        // Jetty's header cache costs 8 KB for each connection, even after it has become a WebSocket.
        config.jetty.modifyHttpConfiguration(http -> http.setHeaderCacheSize(0));
        config.jetty.addConnector(
                (server, http) -> new QuickReadConnector(server, http, settings.host(), settings.port(), connections));
        config.jetty.modifyServer(network::attachTo);
        routes.addTo(config.routes);
    }
}
