package org.arkush.web.limits;

import com.google.common.base.Suppliers;
import com.google.common.cache.CacheBuilder;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.core.matches.Matches;
import org.arkush.core.storage.StoreFailure;
import org.arkush.core.threads.Outcomes;
import org.arkush.core.ui.Limit;
import org.arkush.core.work.Scheduler;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What the server tells Prometheus. Nothing here names a match or a player. */
@Singleton
public final class Metrics {
    private static final Logger LOG = LoggerFactory.getLogger(Metrics.class);

    private static final Duration[] BUCKETS = IntStream.of(1, 5, 10, 25, 50, 100, 250, 1000, 5000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    private final AtomicInteger sockets = new AtomicInteger();

    /** The limits that were logged in the last minute, so that a flood of refusals does not flood the log. */
    private final Set<Limit> latelyLogged = Collections.newSetFromMap(CacheBuilder.newBuilder()
            .expireAfterWrite(Duration.ofMinutes(1))
            .<Limit, Boolean>build()
            .asMap());

    /** Made at the first use, since the first page need not wait for it. */
    private final Supplier<PrometheusMeterRegistry> meters;

    @Inject
    Metrics(Matches matches, Scheduler scheduler) {
        this.meters = Suppliers.memoize(() -> newRegistry(matches, scheduler));
    }

    private PrometheusMeterRegistry newRegistry(Matches matches, Scheduler scheduler) {
        PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        Stream.of(new JvmMemoryMetrics(), new JvmThreadMetrics(), new ProcessorMetrics(), new UptimeMetrics())
                .forEach(binder -> binder.bindTo(registry));
        Gauge.builder("arkush.sockets", sockets::get)
                .description("Open WebSockets")
                .register(registry);
        Gauge.builder("arkush.matches.in.memory", matches::countInMemory).register(registry);
        Gauge.builder("arkush.costly.jobs", scheduler::countJobs)
                .description("Costly work that waits or is under way")
                .register(registry);
        for (String outcome : List.of("confirmed", "repeated", "refused", "failed")) {
            Timer.builder("arkush.moves")
                    .description("Clients' moves, from their arrival to their answer")
                    .tag("outcome", outcome)
                    .serviceLevelObjectives(BUCKETS)
                    .register(registry);
        }
        return registry;
    }

    public CompletableFuture<Boolean> timed(Supplier<CompletableFuture<Boolean>> move) {
        Timer.Sample began = Timer.start();
        return move.get()
                .whenComplete((added, failure) ->
                        began.stop(meters.get().timer("arkush.moves", "outcome", outcomeOf(added, failure))));
    }

    private static String outcomeOf(@Nullable Boolean added, @Nullable Throwable failure) {
        if (failure == null) {
            return Boolean.TRUE.equals(added) ? "confirmed" : "repeated";
        }
        Throwable cause = Outcomes.cause(failure);
        return cause instanceof Refusal && !(cause instanceof StoreFailure) ? "refused" : "failed";
    }

    void setOpenSockets(int count) {
        sockets.set(count);
    }

    void overLimit(Limit limit) {
        // Adding it again would restart its expiry.
        if (!latelyLogged.contains(limit) && latelyLogged.add(limit)) {
            LOG.warn("A client is refused at the limit '{}'. For a minute, any more are only counted", limit.key());
        }
        meters.get().counter("arkush.over.limit", "limit", limit.key()).increment();
    }

    public String scrape() {
        return meters.get().scrape();
    }
}
