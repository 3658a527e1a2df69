package org.arkush.app.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.arkush.app.library.Listing;
import org.arkush.app.library.Picture;
import org.arkush.app.library.SetupForm;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Words;

/** What can be played, and the page's own words. */
final class LibraryRoutes {
    private static final String PAGE_KEYS = "page.";

    private final Requests requests;
    private final Provider<Library> library;

    @Inject
    LibraryRoutes(Requests requests, Provider<Library> library) {
        this.requests = requests;
        this.library = library;
    }

    void addTo(RoutesConfig routes) {
        routes.get("/api/session", this::session);
        routes.get("/api/games", this::games);
        routes.get("/api/games/{id}/picture", this::picture);
        routes.post("/api/setups", this::form);
    }

    private void session(Context context) {
        Words words = requests.words(context);
        Map<String, String> messages = new TreeMap<>();
        words.messages().in(words.language()).forEach((key, pattern) -> {
            if (key.startsWith(PAGE_KEYS)) {
                messages.put(key.substring(PAGE_KEYS.length()), pattern);
            }
        });
        context.json(Map.of(
                "language",
                words.language().code(),
                "operator",
                requests.visitor(context).isOperator(),
                "messages",
                messages));
    }

    private void games(Context context) {
        Words words = requests.words(context);
        Library known = library.get();
        // A problem names paths on the server, which are the operator's business.
        boolean operator = context.header("Authorization") != null
                && requests.visitor(context).isOperator();
        context.json(Map.of(
                "games",
                Listing.allIn(known, words),
                "problems",
                operator ? known.problems().stream().map(words::say).toList() : List.of()));
    }

    private void picture(Context context) {
        Library known = library.get();
        Setup setup = Setup.of(known.proposal(context.pathParam("id")), known.catalogue());
        context.json(Picture.of(setup).map(new SceneJson(requests.words(context))::panel).stream()
                .toList());
    }

    private void form(Context context) throws IOException {
        Words words = requests.words(context);
        Library known = library.get();
        Draft draft = Requests.read(context.body(), Draft.class);
        SetupForm form = SetupForm.of(draft.proposal(known, words.language()), known.catalogue(), words);
        context.json(Map.of("base", Listing.of(draft.baseId(), known, words), "form", form));
    }
}
