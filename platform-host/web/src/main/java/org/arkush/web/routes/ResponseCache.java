package org.arkush.web.routes;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Objects;
import java.util.function.Function;
import org.arkush.core.work.Allowance;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Words;
import org.arkush.web.http.Json;
import org.arkush.web.limits.CostlyWork;

/** Caches responses that are costly to compute, and depend only on the library and the request. */
@Singleton
final class ResponseCache {
    private static final int MOST_BYTES = 8 << 20;

    /** Stored as JSON text, so that the cache keeps no plugin's classes in memory. */
    private final LoadingCache<Library, Cache<String, byte[]>> byLibrary = CacheBuilder.newBuilder()
            .weakKeys()
            .build(CacheLoader.from(() -> CacheBuilder.newBuilder()
                    .concurrencyLevel(1)
                    .maximumWeight(MOST_BYTES)
                    .weigher((String request, byte[] json) -> request.length() + json.length)
                    .build()));

    private final CostlyWork costly;

    @Inject
    ResponseCache(CostlyWork costly) {
        this.costly = costly;
    }

    /** An answer is found again by the route, its body and the language. */
    void answer(Context context, Library library, Words words, Function<Allowance, Object> work) {
        Cache<String, byte[]> answers = byLibrary.getUnchecked(library);
        String request = String.join(" ", words.language().code(), context.path(), context.body());
        byte[] json = answers.getIfPresent(request);
        if (json == null) {
            json = costly.compute(context, allowance -> {
                // An identical request may have filled the cache while this one was queued.
                byte[] answer = Objects.requireNonNullElseGet(
                        answers.getIfPresent(request),
                        () -> Json.write(work.apply(allowance), words).getBytes(UTF_8));
                answers.put(request, answer);
                return answer;
            });
        }
        context.contentType(ContentType.APPLICATION_JSON).result(json);
    }
}
