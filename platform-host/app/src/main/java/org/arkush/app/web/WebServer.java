package org.arkush.app.web;

import com.fasterxml.jackson.core.JacksonException;
import com.google.common.base.Throwables;
import com.google.common.net.HostAndPort;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.util.JavalinException;
import jakarta.inject.Inject;
import java.net.URI;
import java.util.Map;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts the server with its routes, and turns every failure into a message. */
public final class WebServer {
    private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);
    private static final int LARGEST_REQUEST = 256 * 1024;

    private final Requests requests;
    private final OperatorKey key;
    private final PageFiles page;
    private final LibraryRoutes library;
    private final VariantRoutes variants;
    private final MatchRoutes matches;
    private final LiveScreens live;
    private final PluginRoutes plugins;

    /** A server that is answering. */
    public record Running(URI address, String operatorLink, Runnable stop) {}

    /** The address cannot be listened on. */
    public static final class CannotListen extends Refusal {
        CannotListen(ServerSettings settings, Throwable cause) {
            super(
                    "serve.cannot-listen",
                    settings.host(),
                    Integer.toString(settings.port()),
                    String.valueOf(Throwables.getRootCause(cause).getMessage()));
        }
    }

    @Inject
    WebServer(
            Requests requests,
            OperatorKey key,
            PageFiles page,
            LibraryRoutes library,
            VariantRoutes variants,
            MatchRoutes matches,
            LiveScreens live,
            PluginRoutes plugins) {
        this.requests = requests;
        this.key = key;
        this.page = page;
        this.library = library;
        this.variants = variants;
        this.matches = matches;
        this.live = live;
        this.plugins = plugins;
    }

    public Running start(ServerSettings settings) {
        Javalin server = Javalin.create(config -> configure(config, settings));
        try {
            server.start(settings.host(), settings.port());
        } catch (JavalinException e) {
            throw new CannotListen(settings, e);
        }
        Runnable stopPacing = live.start(settings.botPace());
        String host = settings.listensEverywhere() ? ServerSettings.LOOPBACK : settings.host();
        URI address = settings.publicUrl()
                .orElse(URI.create("http://" + HostAndPort.fromParts(host, server.port())))
                .resolve("/");
        LOG.info("Listening on {}", address);
        // A browser never sends the fragment, so the key stays out of every log on the way.
        return new Running(address, address + "#key=" + key.secret(), () -> {
            stopPacing.run();
            server.stop();
        });
    }

    private void configure(JavalinConfig config, ServerSettings settings) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.maxRequestSize = LARGEST_REQUEST;

        OwnAddresses own = new OwnAddresses(settings);
        config.routes.before(own::require);
        config.routes.wsBeforeUpgrade(own::require);
        config.routes.before(page::addSecurityHeaders);
        config.routes.get("/healthz", context -> context.result("ok\n"));
        library.addTo(config.routes);
        variants.addTo(config.routes);
        matches.addTo(config.routes);
        live.addTo(config.routes);
        plugins.addTo(config.routes);
        page.addTo(config.routes);

        config.routes.exception(
                Refusal.class, (refusal, context) -> refuse(context, Denial.statusOf(refusal), refusal.reason()));
        config.routes.exception(
                JacksonException.class,
                (fault, context) ->
                        refuse(context, HttpStatus.BAD_REQUEST, Text.of("web.bad-json", fault.getOriginalMessage())));
        config.routes.exception(
                HttpResponseException.class,
                (fault, context) -> refuse(
                        context, HttpStatus.forStatus(fault.getStatus()), Text.of("web.status", fault.getStatus())));
        config.routes.exception(Exception.class, (fault, context) -> {
            LOG.error("{} {} failed", context.method(), context.path(), fault);
            refuse(context, HttpStatus.INTERNAL_SERVER_ERROR, Text.of("web.unexpected"));
        });
    }

    private void refuse(Context context, HttpStatus status, Text reason) {
        context.status(status).json(Map.of("reason", requests.words(context).say(reason)));
    }
}
