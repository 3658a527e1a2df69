package org.arkush.web.routes;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.base.Stopwatch;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import org.arkush.core.library.Libraries;
import org.arkush.core.work.Allowance;
import org.arkush.core.work.Requester;
import org.arkush.engine.fairness.BoundedTrial;
import org.arkush.engine.fairness.Fairness;
import org.arkush.engine.fairness.Trial;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Words;
import org.arkush.web.http.Denial;
import org.arkush.web.http.Json;
import org.arkush.web.http.RequestWords;
import org.arkush.web.limits.CostlyWork;
import org.arkush.web.limits.Limits;
import org.arkush.web.wire.Answers;
import org.jspecify.annotations.Nullable;

/**
 * Finds whether a draft is fair. A run goes on only while its client asks for the next step, so it ends when the client
 * leaves, and each visitor has one at a time.
 */
@Singleton
final class FairnessRoutes {
    private static final Duration STEP = Duration.ofMillis(200);
    private static final Duration KEPT = Duration.ofMinutes(1);
    private static final int MOST_CLIENTS = 32;
    private static final int MOST_RUNS_OF_A_CLIENT = 16;

    /** By client and then by id, so that one client's runs cannot evict another's. */
    private final LoadingCache<String, Cache<String, Run>> runs = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(MOST_CLIENTS)
            .expireAfterAccess(KEPT)
            .build(CacheLoader.from(() -> CacheBuilder.newBuilder()
                    .concurrencyLevel(1)
                    .maximumSize(MOST_RUNS_OF_A_CLIENT)
                    .expireAfterAccess(KEPT)
                    // Soft values, because a run keeps a plugin's classes in memory.
                    .softValues()
                    .build()));

    private final Limits limits;
    private final CostlyWork costly;
    private final RequestWords wording;
    private final Libraries libraries;

    private record Run(Requester owner, BoundedTrial trial, Semaphore stepping) {}

    private record ShareOfWins(String label, double share, double low, double high, double fair) {}

    private record Findings(List<String> lines, List<ShareOfWins> bars) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record FairnessRun(double progress, @Nullable Findings findings) {}

    @Inject
    FairnessRoutes(Limits limits, CostlyWork costly, RequestWords wording, Libraries libraries) {
        this.limits = limits;
        this.costly = costly;
        this.wording = wording;
        this.libraries = libraries;
    }

    void addTo(RoutesConfig routes) {
        routes.post("/api/fairness-runs", this::start);
        routes.post("/api/fairness-runs/{id}/steps", this::step);
    }

    /** The seed is fixed, so that asking again gives the same result. */
    private void start(Context context) {
        Draft draft = Json.read(context.body(), Draft.class);
        Library known = libraries.knowing(draft.base());
        Proposal proposal = draft.proposal(known, wording.of(context));
        BoundedTrial trial = costly.compute(
                context, allowance -> new BoundedTrial(new Trial(Setup.of(proposal, known.catalogue()), Seed.ZERO)));
        Requester owner = limits.requesterOf(context);
        String id = UUID.randomUUID().toString();
        Map<String, Run> ofTheClient = runs.getUnchecked(owner.client()).asMap();
        ofTheClient.values().removeIf(run -> run.owner().equals(owner));
        ofTheClient.put(id, new Run(owner, trial, new Semaphore(1)));
        context.status(HttpStatus.CREATED).json(new Answers.Created(id));
    }

    private void step(Context context) {
        Run run = Optional.ofNullable(runs.getIfPresent(limits.clientOf(context).address()))
                .map(ofTheClient -> ofTheClient.getIfPresent(context.pathParam("id")))
                .orElseThrow(() -> new Denial(HttpStatus.NOT_FOUND, "web.run-gone"));
        if (!run.stepping().tryAcquire()) {
            throw new Denial(HttpStatus.TOO_MANY_REQUESTS, "work.busy");
        }
        try {
            Words words = wording.of(context);
            context.json(costly.runWhenIdle(context, allowance -> advanced(run.trial(), allowance, words)));
        } finally {
            run.stepping().release();
        }
    }

    private static FairnessRun advanced(BoundedTrial trial, Allowance allowance, Words words) {
        // The step of a client that has left may still be under way.
        synchronized (trial) {
            Stopwatch taken = Stopwatch.createStarted();
            while (trial.progress() < 1 && taken.elapsed().compareTo(STEP) < 0 && !allowance.isSpent()) {
                trial.advance();
            }
            return new FairnessRun(trial.progress(), trial.progress() < 1 ? null : findings(trial.findings(), words));
        }
    }

    private static Findings findings(Fairness found, Words words) {
        return new Findings(
                found.inWords().stream().map(words::say).toList(),
                found.bars().stream()
                        .map(bar -> new ShareOfWins(
                                words.say(bar.label()),
                                bar.share().seen(),
                                bar.share().low(),
                                bar.share().high(),
                                bar.fair()))
                        .toList());
    }
}
