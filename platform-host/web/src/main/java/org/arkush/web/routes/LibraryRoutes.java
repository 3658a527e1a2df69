package org.arkush.web.routes;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import io.javalin.config.RoutesConfig;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.arkush.api.scene.Panel;
import org.arkush.core.library.Blank;
import org.arkush.core.library.Card;
import org.arkush.core.library.Guide;
import org.arkush.core.library.Listing;
import org.arkush.core.library.SampleMatch;
import org.arkush.core.library.SetupForm;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Words;
import org.arkush.web.http.Json;
import org.arkush.web.http.RequestWords;
import org.arkush.web.visitors.Visitors;
import org.arkush.web.wire.SceneJson;

/** What can be played, and the page's own words. */
final class LibraryRoutes {
    private static final String PAGE_KEYS = "page.";

    private final Visitors visitors;
    private final RequestWords wording;
    private final Provider<Library> library;
    /** Each takes a sample match to draw. They are kept as text, which holds no plugin's classes. */
    private final LoadingCache<Catalogue, Map<Subject, String>> pictures =
            CacheBuilder.newBuilder().weakKeys().build(CacheLoader.from(() -> new ConcurrentHashMap<>()));

    private record Subject(Proposal proposal, Language language) {}

    @Inject
    LibraryRoutes(Visitors visitors, RequestWords wording, Provider<Library> library) {
        this.visitors = visitors;
        this.wording = wording;
        this.library = library;
    }

    void addTo(RoutesConfig routes) {
        routes.get("/api/session", this::session);
        routes.get("/api/games", this::games);
        routes.get("/api/games/{id}/picture", this::picture);
        routes.post("/api/setups", this::form);
        routes.post("/api/guides", this::guide);
        routes.post("/api/blanks", this::blank);
    }

    private void session(Context context) {
        Words words = wording.of(context);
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
                visitors.of(context).isOperator(),
                "messages",
                messages));
    }

    private void games(Context context) {
        Words words = wording.of(context);
        Library known = library.get();
        // A problem names paths on the server, which are the operator's business.
        boolean operator =
                context.header("Authorization") != null && visitors.of(context).isOperator();
        context.json(Map.of(
                "games",
                Card.allIn(known, words),
                "problems",
                operator ? known.problems().stream().map(words::say).toList() : List.of()));
    }

    private void picture(Context context) {
        Library known = library.get();
        Words words = wording.of(context);
        Subject subject = new Subject(known.proposal(context.pathParam("id")), words.language());
        String json = pictures.getUnchecked(known.catalogue()).computeIfAbsent(subject, absent -> {
            Setup setup = Setup.of(subject.proposal(), known.catalogue());
            Optional<Panel> cover = new SampleMatch(setup, known.catalogue()).cover();
            return Json.write(cover.map(new SceneJson(words)::panel).stream().toList());
        });
        context.contentType(ContentType.APPLICATION_JSON).result(json.getBytes(UTF_8));
    }

    private void form(Context context) throws IOException {
        Words words = wording.of(context);
        Library known = library.get();
        Draft draft = Json.read(context.body(), Draft.class);
        SetupForm form = SetupForm.of(draft.proposal(known, words.language()), known.catalogue(), words);
        context.json(Map.of("base", Card.of(Listing.of(draft.baseId(), known, words), known, words), "form", form));
    }

    private void guide(Context context) throws IOException {
        Words words = wording.of(context);
        Library known = library.get();
        SceneJson json = new SceneJson(words);
        context.json(Guide.to(drafted(context, known, words), known.catalogue()).stream()
                .map(step -> Map.of(
                        "text", words.say(step.text()),
                        "panels", step.picture().map(json::panel).stream().toList()))
                .toList());
    }

    private void blank(Context context) throws IOException {
        Words words = wording.of(context);
        Setup setup = drafted(context, library.get(), words);
        Blank blank = Blank.of(setup);
        SceneJson json = new SceneJson(words);
        context.json(Map.of(
                "name", words.say(setup.agreed().name()),
                "rules", setup.explain().stream().map(words::say).toList(),
                "panels", blank.panels().stream().map(json::panel).toList(),
                "opening", blank.opening().stream().map(json::prompt).toList(),
                "copies", blank.copies()));
    }

    private static Setup drafted(Context context, Library known, Words words) throws IOException {
        Draft draft = Json.read(context.body(), Draft.class);
        return Setup.of(draft.proposal(known, words.language()), known.catalogue());
    }
}
