package org.arkush.web.routes;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.util.Optional;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Viewer;
import org.arkush.api.options.OptionType;
import org.arkush.api.scene.Prompt;
import org.arkush.core.live.Autoplay;
import org.arkush.core.live.Remark;
import org.arkush.core.live.Remarks;
import org.arkush.core.live.Rooms;
import org.arkush.core.matches.Attempt;
import org.arkush.core.matches.Bots;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.Progress;
import org.arkush.core.people.Participants;
import org.arkush.core.screens.ClockReading;
import org.arkush.core.screens.Screen;
import org.arkush.core.screens.Seating;
import org.arkush.core.threads.Outcomes;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.words.Words;
import org.arkush.web.http.Denial;
import org.arkush.web.http.Json;
import org.arkush.web.http.JsonAnswers;
import org.arkush.web.http.RequestWords;
import org.arkush.web.limits.CostlyWork;
import org.arkush.web.moves.MoveIntake;
import org.arkush.web.moves.MoveJson;
import org.arkush.web.visitors.MatchAccess;
import org.arkush.web.visitors.Visit;
import org.arkush.web.wire.Answers;
import org.arkush.web.wire.RemarkJson;
import org.arkush.web.wire.ScreenConverter;
import org.arkush.web.wire.ScreenJson;
import org.jspecify.annotations.Nullable;

/** Playing a match over HTTP. A WebSocket can also get the screen and send moves. */
record PlayRoutes(
        RequestWords wording,
        MatchAccess access,
        Rooms rooms,
        Autoplay autoplay,
        MoveIntake intake,
        CostlyWork costly,
        Bots bots,
        Remarks remarks,
        Provider<Seed> seeds) {

    private record HintRequest(int seat) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record Verdict(boolean ok, @Nullable String reason) {}

    private record Suggestion(String details) {}

    private record Hint(String move) {}

    @Inject
    PlayRoutes {}

    void addTo(RoutesConfig routes) {
        routes.get("/api/matches/{id}", this::show);
        routes.post("/api/matches/{id}/moves", this::move);
        routes.post("/api/matches/{id}/dry-runs", this::dryRun);
        routes.post("/api/matches/{id}/suggestions", this::suggest);
        routes.post("/api/matches/{id}/hints", this::hint);
        routes.post("/api/matches/{id}/remarks", this::remark);
    }

    private void show(Context context) throws IOException {
        Visit visit = access.open(context);
        Match match = visit.match();
        Optional<Seat> alone = Optional.ofNullable(context.queryParam("alone"))
                .map(new OptionType.Range(1, match.header().players().size())::parse)
                .map(Seat::new);
        match.attend(visit.person(), alone);
        autoplay.moveIfDue(match);
        Participants participants = match.participants();
        Screen screen = Screen.of(match.progress(), Seating.of(match.header(), participants, visit.person()), alone);
        Words words = wording.of(context).naming(screen.seating()::nameOf);
        ScreenConverter converter = new ScreenConverter(match.header(), visit.person(), words);
        ScreenJson json = converter.convert(screen, participants, rooms.presentAt(match), ClockReading.of(match));
        JsonAnswers.stream(context, json, words);
    }

    private void move(Context context) {
        Visit visit = access.open(context);
        Outcomes.await(intake.submit(Json.read(context.body(), MoveJson.class), visit));
        context.json(new Answers.Done());
    }

    private void dryRun(Context context) {
        Visit visit = access.open(context);
        Attempt attempt = Json.read(context.body(), MoveJson.class).by(visit);
        Progress progress = visit.match().progress();
        Words words = wording.of(context);
        context.json(costly.compute(context, allowance -> {
            try {
                progress.referee().play(progress.position(), attempt.seat(), attempt.move());
                return new Verdict(true, null);
            } catch (Refusal refusal) {
                return new Verdict(false, words.say(refusal.reason()));
            }
        }));
    }

    /** Suggests details for the verb. It uses a fresh seed, so it reveals nothing of the match's luck. */
    private void suggest(Context context) {
        Visit visit = access.open(context);
        Attempt attempt = Json.read(context.body(), MoveJson.class).by(visit);
        String verb = attempt.move().verb();
        Progress progress = visit.match().progress();
        Referee referee = progress.referee();
        Prompt prompt = referee.scene(progress.position(), Viewer.at(attempt.seat())).prompts().stream()
                .filter(open -> open.verb().equals(verb))
                .findFirst()
                .orElseThrow(() -> new Refusal("move.not-now", verb));
        Move suggested = costly.compute(
                context, allowance -> referee.suggest(prompt, seeds.get().dice("suggestion", 0, 0)));
        context.json(new Suggestion(suggested.details()));
    }

    private void hint(Context context) {
        Visit visit = access.open(context);
        Seat seat = visit.seat(Json.read(context.body(), HintRequest.class).seat());
        Move hint = costly.compute(context, allowance -> bots.hint(visit.match(), seat));
        context.json(new Hint(hint.toString()));
    }

    private void remark(Context context) {
        Visit visit = access.open(context);
        RemarkJson sent = Json.read(context.body(), RemarkJson.class);
        if (!remarks.send(visit.match().header().id(), new Remark(visit.seat(sent.seat()), sent.saying()))) {
            throw new Denial(HttpStatus.TOO_MANY_REQUESTS, "web.limit.remarks");
        }
        context.json(new Answers.Done());
    }
}
