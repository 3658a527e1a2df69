package org.arkush.web.limits;

import com.google.common.util.concurrent.Uninterruptibles;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.arkush.core.threads.Outcomes;
import org.arkush.core.ui.Limit;
import org.arkush.core.ui.ServerSettings;
import org.arkush.core.work.Allowance;
import org.arkush.core.work.Requester;
import org.arkush.core.work.Scheduler;
import org.arkush.engine.work.Cancellation;
import org.arkush.web.http.Denial;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.util.BufferUtil;

/** Runs a client's costly work on the scheduler, and cancels it if the client disconnects. */
public final class CostlyWork {
    private static final Duration POLL_INTERVAL = Duration.ofMillis(100);

    private final Scheduler scheduler;
    private final Limits limits;
    private final Metrics metrics;
    private final ServerSettings settings;

    @Inject
    CostlyWork(Scheduler scheduler, Limits limits, Metrics metrics, ServerSettings settings) {
        this.scheduler = scheduler;
        this.limits = limits;
        this.metrics = metrics;
        this.settings = settings;
    }

    /** The work runs on another thread, and so must not touch the request. */
    public <T> T run(Context request, Function<Allowance, T> work) {
        // The body is read first, so that a later read can only find a disconnect or the next request.
        request.bodyAsBytes();
        return run(limits.requesterOf(request), () -> hasDisconnected(request), work);
    }

    public <T> T run(Requester requester, BooleanSupplier gone, Function<Allowance, T> work) {
        return await(() -> scheduler.ask(requester, settings.most(Limit.WORK), work), gone);
    }

    /** Like {@code run}, for work without side effects. It is stopped halfway if the client disconnects. */
    public <T> T compute(Context request, Function<Allowance, T> work) {
        AtomicBoolean left = new AtomicBoolean();
        try {
            return run(request, allowance -> Cancellation.runUnless(left::get, () -> work.apply(allowance)));
        } finally {
            left.set(true);
        }
    }

    /** Like {@code run}, for a short job that starts only when no other is waiting. */
    public <T> T runWhenIdle(Context request, Function<Allowance, T> work) {
        request.bodyAsBytes();
        return await(
                () -> scheduler.askWhenIdle(limits.clientOf(request).address(), work), () -> hasDisconnected(request));
    }

    private <T> T await(Supplier<CompletableFuture<T>> asking, BooleanSupplier gone) {
        try {
            CompletableFuture<T> outcome = asking.get();
            while (!endsSoon(outcome)) {
                if (gone.getAsBoolean()) {
                    outcome.cancel(false);
                    throw new Denial(HttpStatus.REQUEST_TIMEOUT, "web.status", HttpStatus.REQUEST_TIMEOUT.getCode());
                }
            }
            return Outcomes.await(outcome);
        } catch (Scheduler.Busy busy) {
            metrics.overLimit(Limit.WORK);
            throw busy;
        }
    }

    private static boolean endsSoon(Future<?> outcome) {
        try {
            Uninterruptibles.getUninterruptibly(outcome, POLL_INTERVAL);
            return true;
        } catch (ExecutionException failed) {
            return true;
        } catch (TimeoutException stillDue) {
            return false;
        }
    }

    /** Jetty does not read from a connection during a request, so a disconnect is noticed only by reading here. */
    private static boolean hasDisconnected(Context request) {
        EndPoint end = ServletContextRequest.getServletContextRequest(request.req())
                .getConnectionMetaData()
                .getConnection()
                .getEndPoint();
        try {
            int read = end.fill(BufferUtil.allocate(1));
            if (read > 0) {
                // That was the start of a pipelined request, which the client must now send again.
                request.header(Header.CONNECTION, "close");
            }
            return read < 0;
        } catch (IOException reset) {
            return true;
        }
    }
}
