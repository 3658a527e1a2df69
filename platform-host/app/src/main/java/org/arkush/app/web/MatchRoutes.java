package org.arkush.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Seat;
import org.arkush.api.Typed;
import org.arkush.api.Viewer;
import org.arkush.api.options.OptionType;
import org.arkush.app.json.Fields;
import org.arkush.app.json.Items;
import org.arkush.app.live.Autoplay;
import org.arkush.app.matches.Match;
import org.arkush.app.matches.Matches;
import org.arkush.app.matches.Progress;
import org.arkush.app.matches.Rematches;
import org.arkush.app.matches.Seating;
import org.arkush.app.store.MatchHeader;
import org.arkush.app.store.MatchSummary;
import org.arkush.engine.bots.Player;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Words;

/** Starting, listing and looking back on matches. */
final class MatchRoutes {
    static final String FRIEND = "friend";

    private static final int MOST_LISTED = 60;

    private final Requests requests;
    private final Matches matches;
    private final MatchAccess access;
    private final Rematches rematches;
    private final Provider<Library> library;
    private final Provider<Seed> seeds;
    private final Autoplay autoplay;

    private record Listed(
            String id,
            String name,
            List<String> players,
            String headline,
            boolean yourTurn,
            boolean over,
            String changedAt) {}

    @Inject
    MatchRoutes(
            Requests requests,
            Matches matches,
            MatchAccess access,
            Rematches rematches,
            Provider<Library> library,
            Provider<Seed> seeds,
            Autoplay autoplay) {
        this.requests = requests;
        this.matches = matches;
        this.access = access;
        this.rematches = rematches;
        this.library = library;
        this.seeds = seeds;
        this.autoplay = autoplay;
    }

    void addTo(RoutesConfig routes, Limits limits) {
        routes.get("/api/matches", this::list);
        routes.post("/api/matches", limits.asNewMatch(this::start));
        routes.post("/api/matches/{id}/rematches", limits.asNewMatch(this::rematch));
        routes.get("/api/matches/{id}/record", this::record);
        routes.get("/api/matches/{id}/steps/{step}", this::step);
    }

    private void list(Context context) {
        Visitor visitor = requests.visitor(context);
        Words words = requests.words(context);
        context.json(
                matches.list(visitor.isOperator() ? Optional.empty() : Optional.of(visitor.id()), MOST_LISTED).stream()
                        .map(match -> listed(match, visitor, words))
                        .toList());
    }

    private static Listed listed(MatchSummary match, Visitor visitor, Words plain) {
        MatchHeader header = match.header();
        Seating seating = Seating.of(header, match.company(), visitor.id());
        Words words = plain.naming(seating::nameOf);
        return new Listed(
                header.id(),
                header.nameIn(words),
                seating.seats().stream().map(seating::nameOf).map(words::say).toList(),
                words.say(seating.headline(match.status())),
                seating.awaitedHere(match.status()).isPresent(),
                match.status().isOver(),
                match.changedAt().toString());
    }

    private void start(Context context) throws IOException {
        Visitor visitor = requests.visitor(context);
        Draft draft = Requests.read(context.body(), Draft.class);
        List<Player> players = new ArrayList<>();
        List<Seat> invited = new ArrayList<>();
        for (String typed : Requests.required(draft.players(), "players")) {
            boolean friend = Typed.keyword(Requests.required(typed, "players")).equals(FRIEND);
            players.add(friend ? Player.HUMAN : Player.parse(typed));
            if (friend) {
                invited.add(new Seat(players.size()));
            }
        }
        Proposal proposal =
                draft.proposal(library.get(), requests.words(context).language());
        created(context, matches.start(proposal, players, invited, seeds.get(), visitor.id()));
    }

    private void rematch(Context context) {
        Visitor visitor = requests.visitor(context);
        Match match = access.open(context.pathParam("id"), visitor);
        Match next = rematches.after(match, visitor.in(match));
        autoplay.carryOn(match);
        created(context, next);
    }

    private void created(Context context, Match match) {
        autoplay.carryOn(access.keep(match));
        context.status(HttpStatus.CREATED).json(Map.of("id", match.header().id()));
    }

    private void record(Context context) {
        Match match = finished(context, requests.visitor(context));
        context.contentType("text/plain; charset=utf-8")
                .result(matches.record(match.header(), match.company()).write().getBytes(UTF_8));
    }

    /** The paper after some of a finished match's moves, with nothing hidden. */
    private void step(Context context) {
        Visitor visitor = requests.visitor(context);
        Match match = finished(context, visitor);
        int steps = match.progress().log().size();
        int step = new OptionType.Range(0, steps).parse(context.pathParam("step"));
        Progress then = matches.rewind(match, step);
        Seating seating = match.seatingFor(visitor.id());
        Viewer viewer = new Viewer(
                seating.isShared() ? Optional.empty() : seating.here().stream().findFirst(), true);
        Words words = requests.words(context).naming(seating::nameOf);
        SceneJson json = new SceneJson(words);
        context.json(Fields.of(
                "step",
                step,
                "steps",
                steps,
                "told",
                json.lines(step == 0 ? List.of() : then.log().get(step - 1).toldTo(viewer)),
                "panels",
                new Items<>(then.referee().scene(then.position(), viewer).panels(), json::panel)));
    }

    private Match finished(Context context, Visitor visitor) {
        Match match = access.open(context.pathParam("id"), visitor);
        if (!match.progress().position().status().isOver()) {
            throw new Denial(HttpStatus.FORBIDDEN, "web.record-secret");
        }
        return match;
    }
}
