package org.arkush.core.gallery;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.arkush.api.Typed;
import org.arkush.core.storage.GalleryEntry;
import org.arkush.core.storage.GalleryStore;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.PluginId;

/** Counts how often entries are played. Anybody can make new tokens, so it is each network address that has a share. */
@Singleton
public final class Plays {
    private static final int MOST_A_DAY = 10;
    private static final int MOST_REMEMBERED = 20_000;

    private final Gallery gallery;
    private final GalleryStore store;
    private final Provider<Catalogue> installed;
    private final Cache<Share, AtomicInteger> today = CacheBuilder.newBuilder()
            .maximumSize(MOST_REMEMBERED)
            .expireAfterWrite(Duration.ofDays(1))
            .build();

    private record Share(String address, String entry) {}

    @Inject
    Plays(Gallery gallery, GalleryStore store, Provider<Catalogue> installed) {
        this.gallery = gallery;
        this.store = store;
        this.installed = installed;
    }

    /** Counts a new match for the variant that it was started from, and for each Java entry that it is played with. */
    public void count(String address, String base, List<PluginId> plugins) {
        Catalogue catalogue = installed.get();
        Stream<String> variant = gallery.variantAt(Typed.keyword(base)).stream()
                .filter(GalleryEntry::isApproved)
                .map(GalleryEntry::id);
        Stream<String> code = plugins.stream()
                .filter(plugin -> !catalogue.precedenceOf(plugin).bundled())
                .flatMap(plugin -> store.publisherOf(plugin.id()).stream());
        Stream.concat(variant, code)
                .filter(entry -> takeFrom(new Share(address, entry)))
                .forEach(store::countPlay);
    }

    private boolean takeFrom(Share share) {
        return today.asMap().computeIfAbsent(share, any -> new AtomicInteger()).incrementAndGet() <= MOST_A_DAY;
    }
}
