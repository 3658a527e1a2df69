package org.arkush.web.routes;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.arkush.api.Text;
import org.arkush.core.gallery.Gallery;
import org.arkush.core.gallery.Gallery.Reader;
import org.arkush.core.gallery.Moderation;
import org.arkush.core.gallery.Offers;
import org.arkush.core.gallery.Submission;
import org.arkush.core.gallery.Verdicts;
import org.arkush.core.storage.GalleryEntry;
import org.arkush.core.storage.GalleryQuery.Shelf;
import org.arkush.core.storage.GalleryStore.Room;
import org.arkush.core.ui.Limit;
import org.arkush.core.ui.ServerSettings;
import org.arkush.engine.words.Words;
import org.arkush.web.http.Json;
import org.arkush.web.http.JsonAnswers;
import org.arkush.web.http.RequestWords;
import org.arkush.web.limits.CostlyWork;
import org.arkush.web.limits.Limits;
import org.arkush.web.visitors.Visitors;
import org.arkush.web.wire.Answers;
import org.jspecify.annotations.Nullable;

/** Changing the gallery: authors' offers, visitors' reports, and moderators' decisions. */
record OfferRoutes(
        Visitors visitors,
        RequestWords wording,
        Limits limits,
        CostlyWork costly,
        ServerSettings settings,
        Gallery gallery,
        Offers offers,
        Moderation moderation,
        Verdicts verdicts) {
    /** Something that is done to the entry in a route's path. */
    private interface Act {
        void on(Context context, Reader by, String id);
    }

    private record GalleryOffer(
            String text, @Nullable String about, @Nullable String author) {}

    private record Offered(String id, String versionId) {}

    private record GalleryReason(@Nullable String reason) {}

    private record GalleryBacklog(int waiting, int reported) {}

    private record Approval(boolean approved, List<Text> losses) {}

    @Inject
    OfferRoutes {}

    void addTo(RoutesConfig routes) {
        routes.post("/api/gallery", context -> offer(context, Optional.empty()));
        routes.post("/api/gallery/{id}/versions", context -> offer(context, Optional.of(context.pathParam("id"))));
        routes.delete("/api/gallery/{id}", act((context, by, id) -> offers.withdraw(by, id)));
        routes.post("/api/gallery/{id}/reports", act(this::report));
        routes.delete("/api/gallery/{id}/reports", act((context, by, id) -> moderation.dismissReports(by, id)));
        routes.get("/api/gallery-backlog", this::backlog);
        routes.post("/api/gallery/{id}/check", act(this::check));
        routes.post("/api/gallery/{id}/approval", this::approve);
        routes.post("/api/gallery/{id}/removal", act((context, by, id) -> moderation.remove(by, id, reason(context))));
        routes.post("/api/gallery/{id}/barring", act((context, by, id) -> moderation.barAuthor(by, id)));
    }

    private void offer(Context context, Optional<String> earlier) {
        Reader author = readerOf(context);
        countOffer(context, author);
        GalleryOffer sent = Json.readLong(context.body(), GalleryOffer.class);
        Submission submission =
                new Submission(sent.text(), Objects.toString(sent.about(), ""), Objects.toString(sent.author(), ""));
        Room room = author.moderates()
                ? Room.UNLIMITED
                : new Room(settings.most(Limit.ENTRIES), settings.most(Limit.WAITING_OFFERS));
        GalleryEntry entry = costly.run(
                context,
                allowance -> earlier.map(id -> offers.offerVersion(author, id, submission, room))
                        .orElseGet(() -> offers.offer(author, submission, room)));
        verdicts.ask(entry);
        context.status(HttpStatus.CREATED)
                .json(new Offered(entry.id(), entry.key().versionId()));
    }

    private void report(Context context, Reader by, String id) {
        countOffer(context, by);
        moderation.report(by, id, reason(context));
    }

    private void backlog(Context context) {
        Reader by = readerOf(context);
        context.json(new GalleryBacklog(moderation.count(by, Shelf.WAITING), moderation.count(by, Shelf.REPORTED)));
    }

    private void check(Context context, Reader by, String id) {
        moderation.check(by, id, wording.of(context).language());
    }

    private void approve(Context context) throws IOException {
        // Read first, because an installation may take away the messages that name what is lost.
        Words words = wording.of(context);
        List<Text> losses = moderation.approve(
                readerOf(context), context.pathParam("id"), "true".equals(context.queryParam("despite-losses")));
        JsonAnswers.stream(context, new Approval(losses.isEmpty(), losses), words);
    }

    private Handler act(Act act) {
        return context -> {
            act.on(context, readerOf(context), context.pathParam("id"));
            context.json(new Answers.Done());
        };
    }

    private void countOffer(Context context, Reader by) {
        if (!by.moderates()) {
            limits.clientOf(context).countOffer();
        }
    }

    private Reader readerOf(Context context) {
        return gallery.readerOf(visitors.of(context).person());
    }

    private static String reason(Context context) {
        return context.body().isBlank()
                ? ""
                : Objects.toString(
                        Json.read(context.body(), GalleryReason.class).reason(), "");
    }
}
