package org.arkush.web.routes;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import jakarta.inject.Inject;
import java.util.Set;
import org.arkush.core.storage.MatchStore;
import org.arkush.web.limits.Metrics;

/** The health check and the metrics. */
final class OperationsRoutes {
    static final Set<String> PATHS = Set.of("/healthz", "/metrics");

    private final MatchStore store;
    private final Metrics metrics;

    @Inject
    OperationsRoutes(MatchStore store, Metrics metrics) {
        this.store = store;
        this.metrics = metrics;
    }

    void addTo(RoutesConfig routes) {
        routes.get("/healthz", this::health);
        routes.head("/healthz", this::health);
        routes.get(
                "/metrics",
                context -> context.contentType("text/plain; version=0.0.4; charset=utf-8")
                        .result(metrics.scrape()));
    }

    private void health(Context context) {
        store.ping();
        context.result("ok\n");
    }
}
