package org.arkush.app.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import jakarta.inject.Inject;
import java.util.Map;
import org.arkush.api.Refusal;
import org.arkush.app.store.MatchStore;

/** Every route, behind the checks that all requests pass. */
final class Routes {
    private final Requests requests;
    private final MatchStore store;
    private final Metrics metrics;
    private final PageFiles page;
    private final LibraryRoutes library;
    private final VariantRoutes variants;
    private final MatchRoutes matches;
    private final PlayRoutes play;
    private final FriendRoutes friends;
    private final Sockets sockets;
    private final PluginRoutes plugins;

    @Inject
    Routes(
            Requests requests,
            MatchStore store,
            Metrics metrics,
            PageFiles page,
            LibraryRoutes library,
            VariantRoutes variants,
            MatchRoutes matches,
            PlayRoutes play,
            FriendRoutes friends,
            Sockets sockets,
            PluginRoutes plugins) {
        this.requests = requests;
        this.store = store;
        this.metrics = metrics;
        this.page = page;
        this.library = library;
        this.variants = variants;
        this.matches = matches;
        this.play = play;
        this.friends = friends;
        this.sockets = sockets;
        this.plugins = plugins;
    }

    void addTo(RoutesConfig routes, ServerSettings settings, Reach reach) {
        OwnAddresses own = new OwnAddresses(settings, reach);
        Limits limits = new Limits(settings, metrics);
        routes.before(page::addSecurityHeaders);
        routes.before(own::require);
        routes.wsBeforeUpgrade(own::require);
        routes.before("/api/*", request -> limits.clientOf(request).countRequest());
        routes.get("/healthz", request -> {
            store.ping();
            request.result("ok\n");
        });
        routes.get(
                "/metrics",
                request -> request.contentType("text/plain; version=0.0.4; charset=utf-8")
                        .result(metrics.scrape()));
        library.addTo(routes);
        variants.addTo(routes);
        matches.addTo(routes, limits);
        play.addTo(routes);
        friends.addTo(routes, reach);
        sockets.addTo(routes, limits);
        plugins.addTo(routes);
        page.addTo(routes);
        routes.exception(HttpResponseException.class, this::refuse);
        routes.exception(Exception.class, this::refuse);
    }

    private void refuse(Exception failure, Context request) {
        Refusal refusal = Failures.asRefusal(failure);
        request.status(Denial.statusOf(refusal))
                .json(Map.of("reason", requests.words(request).say(refusal.reason())));
    }
}
