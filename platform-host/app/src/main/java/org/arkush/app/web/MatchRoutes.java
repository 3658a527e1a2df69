package org.arkush.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Viewer;
import org.arkush.api.options.OptionType;
import org.arkush.api.scene.Prompt;
import org.arkush.app.matches.Attempt;
import org.arkush.app.matches.Match;
import org.arkush.app.matches.Matches;
import org.arkush.app.matches.Progress;
import org.arkush.app.matches.Seating;
import org.arkush.app.store.MatchHeader;
import org.arkush.app.store.MatchSummary;
import org.arkush.engine.bots.Player;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Words;
import org.jspecify.annotations.Nullable;

/** Starting, listing and playing matches. */
final class MatchRoutes {
    private static final int MOST_LISTED = 60;
    private static final int LONGEST_MOVE_ID = 64;

    private final Requests requests;
    private final Matches matches;
    private final Provider<Library> library;
    private final Provider<Seed> seeds;
    private final LiveScreens live;

    private record Listed(
            String id, String name, List<String> players, String headline, boolean over, String changedAt) {}

    private record SentMove(
            int seat,
            @Nullable String move,
            @Nullable String id,
            @Nullable Integer movesMade) {}

    @Inject
    MatchRoutes(Requests requests, Matches matches, Provider<Library> library, Provider<Seed> seeds, LiveScreens live) {
        this.requests = requests;
        this.matches = matches;
        this.library = library;
        this.seeds = seeds;
        this.live = live;
    }

    void addTo(RoutesConfig routes) {
        routes.get("/api/matches", this::list);
        routes.post("/api/matches", this::start);
        routes.get("/api/matches/{id}", this::show);
        routes.post("/api/matches/{id}/moves", this::move);
        routes.post("/api/matches/{id}/dry-runs", this::dryRun);
        routes.post("/api/matches/{id}/suggestions", this::suggest);
        routes.post("/api/matches/{id}/rematches", this::rematch);
        routes.get("/api/matches/{id}/record", this::record);
    }

    private void list(Context context) {
        Visitor visitor = requests.visitor(context);
        Optional<String> owner = visitor.isOperator() ? Optional.empty() : Optional.of(visitor.owner());
        context.json(matches.list(owner, MOST_LISTED).stream()
                .map(match -> listed(match, requests.words(context)))
                .toList());
    }

    private static Listed listed(MatchSummary match, Words plain) {
        MatchHeader header = match.header();
        Seating seating = new Seating(header.players());
        Words words = plain.naming(seating::nameOf);
        return new Listed(
                header.id(),
                header.nameIn(words),
                seating.seats().stream().map(seating::nameOf).map(words::say).toList(),
                words.say(seating.headline(match.status())),
                match.status().isOver(),
                match.changedAt().toString());
    }

    private void start(Context context) throws IOException {
        Draft draft = Requests.read(context.body(), Draft.class);
        created(context, draft.proposal(library.get(), requests.words(context).language()), draft.seated());
    }

    private void rematch(Context context) {
        MatchHeader header = match(context).header();
        created(context, header.proposal(), header.players());
    }

    private void created(Context context, Proposal proposal, List<Player> players) {
        Match match = matches.start(
                proposal, players, seeds.get(), requests.visitor(context).owner());
        live.keepMoving(match);
        context.status(HttpStatus.CREATED).json(Map.of("id", match.header().id()));
    }

    private void show(Context context) {
        Match match = match(context);
        Optional<Seat> alone = Optional.ofNullable(context.queryParam("alone"))
                .map(new OptionType.Range(1, match.seating().seats().size())::parse)
                .map(Seat::new);
        live.keepMoving(match);
        context.json(ScreenJson.of(match, alone, requests.words(context)));
    }

    private void move(Context context) throws IOException {
        Match match = match(context);
        match.play(attempt(context, match));
        live.keepMoving(match);
        context.json(Map.of());
    }

    private void dryRun(Context context) throws IOException {
        Match match = match(context);
        Attempt attempt = attempt(context, match);
        try {
            Progress progress = match.progress();
            progress.referee().play(progress.position(), attempt.seat(), attempt.move());
            context.json(Map.of("ok", true));
        } catch (Refusal refusal) {
            context.json(Map.of(
                    "ok",
                    false,
                    "reason",
                    requests.words(context).naming(match.seating()::nameOf).say(refusal.reason())));
        }
    }

    /** Suggests details for the verb, with dice that have nothing to do with the match's own. */
    private void suggest(Context context) throws IOException {
        Match match = match(context);
        Attempt attempt = attempt(context, match);
        Progress progress = match.progress();
        Prompt prompt = progress.referee().scene(progress.position(), Viewer.at(attempt.seat())).prompts().stream()
                .filter(open -> open.verb().equals(attempt.move().verb()))
                .findFirst()
                .orElseThrow(() -> new Refusal("move.not-now", attempt.move().verb()));
        context.json(Map.of(
                "details", prompt.suggest(seeds.get().dice("suggestion", 0, 0)).details()));
    }

    private void record(Context context) {
        Match match = match(context);
        if (!match.progress().position().status().isOver()) {
            throw new Denial(HttpStatus.FORBIDDEN, "web.record-secret");
        }
        context.contentType("text/plain; charset=utf-8")
                .result(matches.record(match.header()).write().getBytes(UTF_8));
    }

    private Match match(Context context) {
        return requests.visitor(context).open(context.pathParam("id"), matches);
    }

    private static Attempt attempt(Context context, Match match) throws IOException {
        SentMove sent = Requests.read(context.body(), SentMove.class);
        Seat seat = match.referee().seat(sent.seat());
        String id = Objects.toString(sent.id(), "");
        if (!match.seating().at(seat).isHuman()) {
            throw new Denial(HttpStatus.FORBIDDEN, "match.not-your-seat", seat.number());
        } else if (id.length() > LONGEST_MOVE_ID) {
            throw new Denial(HttpStatus.BAD_REQUEST, "variant.too-long", "id", LONGEST_MOVE_ID);
        }
        Integer movesMade = sent.movesMade();
        return new Attempt(
                seat,
                Move.of(Requests.required(sent.move(), "move")),
                id,
                movesMade == null ? OptionalInt.empty() : OptionalInt.of(movesMade));
    }
}
