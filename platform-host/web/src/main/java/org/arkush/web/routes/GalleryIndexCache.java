package org.arkush.web.routes;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.arkush.core.gallery.GalleryIndex;
import org.arkush.web.http.Json;
import org.arkush.web.limits.CostlyWork;

/** Keeps the gallery's index as JSON until what is approved changes, on whichever server that happens. */
@Singleton
final class GalleryIndexCache {
    private final GalleryIndex index;
    private final CostlyWork costly;
    private volatile Written last = new Written("", "");

    private record Written(String edition, String json) {}

    @Inject
    GalleryIndexCache(GalleryIndex index, CostlyWork costly) {
        this.index = index;
        this.costly = costly;
    }

    byte[] jsonFor(Context request) {
        // An identical request may fill the cache while this one is queued.
        return kept().orElseGet(() -> costly.compute(request, allowance -> kept().orElseGet(this::write)))
                .getBytes(UTF_8);
    }

    private Optional<String> kept() {
        return Optional.of(last)
                .filter(written -> written.edition().equals(index.edition()))
                .map(Written::json);
    }

    private String write() {
        String edition = index.edition();
        String json = Json.write(index.contents());
        if (edition.equals(index.edition())) {
            last = new Written(edition, json);
        }
        return json;
    }
}
