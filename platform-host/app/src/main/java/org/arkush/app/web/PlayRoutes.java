package org.arkush.app.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Viewer;
import org.arkush.api.options.OptionType;
import org.arkush.api.scene.Prompt;
import org.arkush.app.json.Fields;
import org.arkush.app.live.Autoplay;
import org.arkush.app.live.Rooms;
import org.arkush.app.matches.Attempt;
import org.arkush.app.matches.Match;
import org.arkush.app.matches.Progress;
import org.arkush.app.matches.Screen;
import org.arkush.app.matches.Seating;
import org.arkush.app.store.Company;
import org.arkush.app.threads.Outcomes;
import org.arkush.engine.referee.Seed;

/** Playing a match by plain requests. A socket does the first two of these too. */
final class PlayRoutes {
    private final Requests requests;
    private final MatchAccess access;
    private final Rooms rooms;
    private final Autoplay autoplay;
    private final Metrics metrics;
    private final Provider<Seed> seeds;

    private record Checked(Match match, Seating seating, Attempt attempt) {}

    @Inject
    PlayRoutes(
            Requests requests,
            MatchAccess access,
            Rooms rooms,
            Autoplay autoplay,
            Metrics metrics,
            Provider<Seed> seeds) {
        this.requests = requests;
        this.access = access;
        this.rooms = rooms;
        this.autoplay = autoplay;
        this.metrics = metrics;
        this.seeds = seeds;
    }

    void addTo(RoutesConfig routes) {
        routes.get("/api/matches/{id}", this::show);
        routes.post("/api/matches/{id}/moves", this::move);
        routes.post("/api/matches/{id}/dry-runs", this::dryRun);
        routes.post("/api/matches/{id}/suggestions", this::suggest);
    }

    private void show(Context context) {
        Visitor visitor = requests.visitor(context);
        Match match = access.open(context.pathParam("id"), visitor);
        Optional<Seat> alone = Optional.ofNullable(context.queryParam("alone"))
                .map(new OptionType.Range(1, match.header().players().size())::parse)
                .map(Seat::new);
        autoplay.carryOn(match);
        Company company = match.company();
        Screen screen = Screen.of(match.progress(), Seating.of(match.header(), company, visitor.id()), alone);
        context.json(new ScreenJson(match.header(), requests.words(context).naming(screen.seating()::nameOf))
                .of(screen, company, rooms.presentAt(match)));
    }

    private void move(Context context) throws IOException {
        Checked sent = checked(context);
        try {
            Outcomes.await(metrics.timed(() -> sent.match().submit(sent.attempt())));
        } catch (Refusal refusal) {
            throw new Denial(Denial.statusOf(refusal), "verbatim", inWords(refusal, sent, context));
        } finally {
            autoplay.carryOn(sent.match());
        }
        context.json(Map.of());
    }

    private void dryRun(Context context) throws IOException {
        Checked sent = checked(context);
        try {
            Progress progress = sent.match().progress();
            progress.referee()
                    .play(
                            progress.position(),
                            sent.attempt().seat(),
                            sent.attempt().move());
            context.json(Fields.of("ok", true));
        } catch (Refusal refusal) {
            context.json(Fields.of("ok", false, "reason", inWords(refusal, sent, context)));
        }
    }

    /** Suggests details for the verb, with dice that have nothing to do with the match's own. */
    private void suggest(Context context) throws IOException {
        Checked sent = checked(context);
        String verb = sent.attempt().move().verb();
        Progress progress = sent.match().progress();
        Prompt prompt =
                progress
                        .referee()
                        .scene(progress.position(), Viewer.at(sent.attempt().seat()))
                        .prompts()
                        .stream()
                        .filter(open -> open.verb().equals(verb))
                        .findFirst()
                        .orElseThrow(() -> new Refusal("move.not-now", verb));
        context.json(Map.of(
                "details", prompt.suggest(seeds.get().dice("suggestion", 0, 0)).details()));
    }

    private Checked checked(Context context) throws IOException {
        Visitor visitor = requests.visitor(context);
        Match match = access.open(context.pathParam("id"), visitor);
        Seating seating = match.seatingFor(visitor.id());
        return new Checked(
                match, seating, Requests.read(context.body(), SentMove.class).checked(match, seating));
    }

    private String inWords(Refusal refusal, Checked sent, Context context) {
        return requests.words(context).naming(sent.seating()::nameOf).say(refusal.reason());
    }
}
