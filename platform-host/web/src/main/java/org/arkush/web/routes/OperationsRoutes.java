package org.arkush.web.routes;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import jakarta.inject.Inject;
import java.util.Set;
import org.arkush.core.storage.MatchStore;
import org.arkush.web.limits.Metrics;

/** The health check and the metrics. */
record OperationsRoutes(MatchStore store, Metrics metrics) {
    static final Set<String> PATHS = Set.of("/healthz", "/metrics");

    @Inject
    OperationsRoutes {}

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
