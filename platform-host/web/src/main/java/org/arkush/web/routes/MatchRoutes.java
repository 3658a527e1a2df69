package org.arkush.web.routes;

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
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.api.Viewer;
import org.arkush.api.options.OptionType;
import org.arkush.core.gallery.Plays;
import org.arkush.core.library.Libraries;
import org.arkush.core.live.Autoplay;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.MatchFactory;
import org.arkush.core.matches.Matches;
import org.arkush.core.matches.Progress;
import org.arkush.core.people.Profile;
import org.arkush.core.screens.Seating;
import org.arkush.core.seats.Rematches;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Proposal;
import org.arkush.web.http.Denial;
import org.arkush.web.http.Json;
import org.arkush.web.http.JsonAnswers;
import org.arkush.web.http.RequestWords;
import org.arkush.web.limits.CostlyWork;
import org.arkush.web.limits.Limits;
import org.arkush.web.visitors.MatchAccess;
import org.arkush.web.visitors.Visit;
import org.arkush.web.visitors.Visitor;
import org.arkush.web.visitors.Visitors;
import org.arkush.web.wire.Answers;
import org.arkush.web.wire.PanelJson;
import org.arkush.web.wire.ScreenJson;

/** Starting matches, and reviewing finished ones. */
record MatchRoutes(
        Visitors visitors,
        RequestWords wording,
        Limits limits,
        CostlyWork costly,
        Matches matches,
        MatchFactory factory,
        MatchAccess access,
        Rematches rematches,
        Libraries libraries,
        Plays plays,
        Provider<Seed> seeds,
        Autoplay autoplay) {

    private record Step(int step, int steps, List<Text> told, List<PanelJson> panels) {}

    @Inject
    MatchRoutes {}

    void addTo(RoutesConfig routes) {
        routes.post("/api/matches", limits.asNewMatch(this::start));
        routes.post("/api/matches/{id}/rematches", limits.asNewMatch(this::rematch));
        routes.get("/api/matches/{id}/draft", this::draft);
        routes.get("/api/matches/{id}/record", this::record);
        routes.get("/api/matches/{id}/steps/{step}", this::step);
    }

    private void start(Context context) {
        Visitor visitor = visitors.of(context);
        Draft draft = Json.read(context.body(), Draft.class);
        List<Player> players = new ArrayList<>();
        List<Seat> invited = new ArrayList<>();
        for (String typed : Json.required(draft.players(), "players")) {
            boolean friend = Typed.keyword(typed).equals(ScreenJson.FRIEND);
            players.add(friend ? Player.HUMAN : Player.parse(typed));
            if (friend) {
                invited.add(new Seat(players.size()));
            }
        }
        Proposal proposal = draft.proposal(libraries.knowing(draft.base()), wording.of(context));
        Map<Seat, Profile> people = ProfileJson.bySeat(draft.people());
        Match match = costly.run(
                context, allowance -> factory.start(proposal, players, invited, people, seeds.get(), visitor.person()));
        plays.count(
                limits.clientOf(context).address(), draft.base(), match.header().plugins());
        created(context, match);
    }

    private void rematch(Context context) {
        Visit visit = access.open(context);
        Match next = costly.run(context, allowance -> rematches.after(visit.match(), visit.person()));
        created(context, next);
    }

    private void created(Context context, Match match) {
        autoplay.moveIfDue(access.keep(limits.requesterOf(context), match));
        context.status(HttpStatus.CREATED)
                .json(new Answers.Created(match.header().id()));
    }

    private void draft(Context context) {
        context.json(FullDraft.of(access.open(context).match().header(), wording.of(context)));
    }

    private void record(Context context) {
        Match match = finished(context).match();
        context.contentType("text/plain; charset=utf-8")
                .result(matches.record(match.header(), match.participants())
                        .write()
                        .getBytes(UTF_8));
    }

    /** The paper after some of a finished match's moves, with nothing hidden. */
    private void step(Context context) throws IOException {
        Visit visit = finished(context);
        Match match = visit.match();
        int steps = match.progress().log().size();
        int step = new OptionType.Range(0, steps).parse(context.pathParam("step"));
        Progress then = costly.compute(context, allowance -> matches.rewind(match, step));
        Seating seating = visit.seating();
        Viewer viewer = new Viewer(
                seating.isShared() ? Optional.empty() : seating.here().stream().findFirst(), true);
        List<Text> told = step == 0 ? List.of() : then.log().get(step - 1).toldTo(viewer);
        List<PanelJson> panels =
                PanelJson.allOf(then.referee().scene(then.position(), viewer).panels());
        JsonAnswers.stream(context, new Step(step, steps, told, panels), wording.of(context));
    }

    private Visit finished(Context context) {
        Visit visit = access.open(context);
        if (!visit.match().progress().position().status().isOver()) {
            throw new Denial(HttpStatus.FORBIDDEN, "web.record-secret");
        }
        return visit;
    }
}
