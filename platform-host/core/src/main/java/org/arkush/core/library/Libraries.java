package org.arkush.core.library;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Set;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;
import org.arkush.engine.variants.Library;

/** Adds {@link StoredVariants} to the library, for whoever names them. */
@Singleton
public final class Libraries {
    private static final int MOST_CHARACTERS_KEPT = 4 << 20;

    /** What a library's own tables weigh, beside its added texts. */
    private static final int OVERHEAD = 16 << 10;

    private final VariantFolder folder;
    private final Set<StoredVariants> places;

    /** Answers are cached by library, so the same texts should give the same library. */
    private final LoadingCache<Library, Cache<Map<String, String>, Library>> extended = CacheBuilder.newBuilder()
            .weakKeys()
            .build(CacheLoader.from(() -> CacheBuilder.newBuilder()
                    .concurrencyLevel(1)
                    .maximumWeight(MOST_CHARACTERS_KEPT)
                    .weigher((Map<String, String> texts, Library library) -> OVERHEAD
                            + texts.values().stream().mapToInt(String::length).sum())
                    .build()));

    @Inject
    Libraries(VariantFolder folder, Set<StoredVariants> places) {
        this.folder = folder;
        this.places = places;
    }

    /** A library in which this base can be looked up. */
    public Library knowing(String typedBase) {
        String base = Typed.keyword(typedBase);
        if (!base.contains(":")) {
            return folder.library();
        }
        String text = places.stream()
                .flatMap(place -> place.textOf(base).stream())
                .findFirst()
                .orElseThrow(() -> new Refusal("variant.gone"));
        return with(Map.of(base, text));
    }

    /** The library with these files too, by their bases. */
    public Library with(Map<String, String> texts) {
        Library common = folder.library();
        return texts.isEmpty() ? common : extended.getUnchecked(common).asMap().computeIfAbsent(texts, common::and);
    }
}
