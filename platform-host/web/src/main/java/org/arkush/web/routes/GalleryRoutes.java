package org.arkush.web.routes;

import com.google.common.collect.Lists;
import io.javalin.config.RoutesConfig;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arkush.api.Text;
import org.arkush.api.options.OptionType;
import org.arkush.core.gallery.Exhibits;
import org.arkush.core.gallery.Gallery;
import org.arkush.core.gallery.Gallery.Reader;
import org.arkush.core.gallery.GalleryIndex;
import org.arkush.core.gallery.Moderation;
import org.arkush.core.gallery.Verdicts;
import org.arkush.core.library.Card;
import org.arkush.core.library.Listing;
import org.arkush.core.library.SampleMatch;
import org.arkush.core.storage.GalleryEntry;
import org.arkush.core.storage.GalleryQuery;
import org.arkush.core.storage.GalleryQuery.Order;
import org.arkush.core.storage.GalleryQuery.Place;
import org.arkush.core.storage.GalleryQuery.Shelf;
import org.arkush.core.storage.GalleryStore;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Words;
import org.arkush.web.http.Denial;
import org.arkush.web.http.RequestWords;
import org.arkush.web.limits.Limits;
import org.arkush.web.visitors.Visitors;
import org.arkush.web.wire.PanelJson;
import org.jspecify.annotations.Nullable;

/** Reading the gallery: as a list for people, and as a plugin index for other launchers. */
record GalleryRoutes(
        Visitors visitors,
        RequestWords wording,
        Limits limits,
        ResponseCache cache,
        Gallery gallery,
        Exhibits exhibits,
        Verdicts verdicts,
        Moderation moderation,
        GalleryIndex index,
        GalleryIndexCache indexCache,
        Provider<Catalogue> plugins) {
    private static final OptionType.Choice<Shelf> SHELVES =
            new OptionType.Choice<>(List.of(Shelf.APPROVED, Shelf.OWN, Shelf.WAITING, Shelf.REPORTED, Shelf.REMOVED));
    private static final OptionType.Choice<Order> ORDERS = new OptionType.Choice<>(List.of(Order.values()));
    private static final Pattern PLACE = Pattern.compile("([0-9]{1,18})\\.([0-9]{1,18})\\.([a-z0-9-]+)");

    private record GalleryPage(
            List<GalleryEntryJson> entries, @Nullable String next) {}

    private record GalleryPreview(Card card, Text game, int seats, List<PanelJson> panels, List<Text> differences) {}

    private record GallerySource(String text, String report) {}

    @Inject
    GalleryRoutes {}

    void addTo(RoutesConfig routes) {
        routes.get("/api/gallery", this::list);
        routes.get("/api/gallery/{id}", this::one);
        routes.get("/api/gallery/{id}/preview", this::preview);
        routes.get("/api/gallery/{id}/source", this::source);
        routes.get("/index.json", this::index);
        routes.get("/" + GalleryIndex.FOLDER + "{file}", this::file);
    }

    private void list(Context context) {
        Reader reader = readerOf(context);
        Words words = wording.of(context);
        GalleryQuery query = new GalleryQuery(
                SHELVES.parse(Objects.toString(context.queryParam("shelf"), "approved")),
                List.of(),
                Gallery.termsOf(Objects.toString(context.queryParam("q"), ""), plugins.get(), words),
                ORDERS.parse(Objects.toString(context.queryParam("sort"), "new")),
                Optional.ofNullable(context.queryParam("after")).map(GalleryRoutes::placeAt));
        Gallery.Page page = gallery.list(reader, query);
        context.json(new GalleryPage(
                shown(page.entries(), reader, words.language()),
                page.next()
                        .map(last -> last.plays() + "." + last.millis() + "." + last.id())
                        .orElse(null)));
    }

    private void one(Context context) {
        Reader reader = readerOf(context);
        GalleryEntry entry = gallery.find(reader, context.pathParam("id"));
        context.json(
                shown(List.of(entry), reader, wording.of(context).language()).get(0));
    }

    private List<GalleryEntryJson> shown(List<GalleryEntry> entries, Reader reader, Language language) {
        entries.forEach(verdicts::ask);
        Map<String, List<String>> reports = moderation.reportsOn(entries, reader);
        return Lists.transform(
                entries,
                entry -> GalleryEntryJson.of(
                        entry,
                        exhibits.startOf(entry),
                        reader.owns(entry),
                        entry.isApproved() ? reports.getOrDefault(entry.id(), List.of()) : List.of(),
                        language));
    }

    /** It takes a sample match, and so is asked for apart from the list, once an entry is in view. */
    private void preview(Context context) {
        Exhibits.Start start = exhibits.requireStart(entryOf(context));
        Library known = exhibits.libraryFor(start);
        Words words = wording.of(context);
        cache.answer(context, known, words, allowance -> {
            Exhibits.Exhibit exhibit = Exhibits.exhibit(start, known, Draft.occasions(words.language()));
            return new GalleryPreview(
                    Card.of(Listing.of(start.base(), known, words), known, words),
                    exhibit.setup().game().name(),
                    exhibit.setup().seats().size(),
                    PanelJson.allOf(new SampleMatch(exhibit.setup(), allowance)
                            .afterPlacement().stream().limit(1).toList()),
                    exhibit.differences());
        });
    }

    private void source(Context context) {
        GalleryStore.Source source = gallery.sourceOf(entryOf(context));
        context.json(new GallerySource(source.text(), source.report()));
    }

    private void index(Context context) {
        limits.clientOf(context).countRequest();
        context.contentType(ContentType.APPLICATION_JSON).result(indexCache.jsonFor(context));
    }

    private void file(Context context) {
        limits.clientOf(context).countRequest();
        context.contentType(ContentType.APPLICATION_OCTET_STREAM).result(index.file(context.pathParam("file")));
    }

    private GalleryEntry entryOf(Context context) {
        return gallery.find(readerOf(context), context.pathParam("id"));
    }

    private Reader readerOf(Context context) {
        return gallery.readerOf(visitors.personOf(context));
    }

    private static Place placeAt(String text) {
        Matcher place = PLACE.matcher(text);
        if (!place.matches()) {
            throw new Denial(HttpStatus.BAD_REQUEST, "web.bad-place");
        }
        return new Place(Long.parseLong(place.group(1)), Long.parseLong(place.group(2)), place.group(3));
    }
}
