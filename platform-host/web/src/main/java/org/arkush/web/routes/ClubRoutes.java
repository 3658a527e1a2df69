package org.arkush.web.routes;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Objects;
import org.arkush.core.clubs.ClubMatches;
import org.arkush.core.clubs.ClubWatch;
import org.arkush.core.clubs.Clubs;
import org.arkush.core.clubs.Leading;
import org.arkush.core.library.Libraries;
import org.arkush.core.people.Person;
import org.arkush.core.tournament.Club;
import org.arkush.core.tournament.Plan;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.words.Words;
import org.arkush.web.http.Json;
import org.arkush.web.http.RequestWords;
import org.arkush.web.limits.CostlyWork;
import org.arkush.web.limits.Limits;
import org.arkush.web.visitors.Visitors;
import org.arkush.web.wire.Answers;

/** Founding a club, following it, meeting again, and deleting it. */
record ClubRoutes(
        Visitors visitors,
        RequestWords wording,
        Limits limits,
        CostlyWork costly,
        Libraries libraries,
        Clubs clubs,
        ClubMatches matches,
        ClubWatch watch,
        Leading leading) {

    @Inject
    ClubRoutes {}

    private record FoundedClub(String id, String code) {}

    private record ListedClub(String id, String name, String game, boolean leading) {}

    private record ClubList(List<ListedClub> clubs) {}

    void addTo(RoutesConfig routes) {
        routes.post("/api/clubs", limits.asNewMatch(this::found));
        routes.get("/api/clubs", this::list);
        routes.get("/api/clubs/{id}", this::show);
        routes.delete("/api/clubs/{id}", this::disband);
        routes.post("/api/clubs/{id}/meetings", limits.asNewMatch(this::meetAgain));
    }

    private void found(Context context) {
        Person leader = personOf(context);
        ClubPlan asked = Json.read(context.body(), ClubPlan.class);
        Club club = clubs.found(leader, asked.playing(proposalOf(asked, context)));
        context.status(HttpStatus.CREATED)
                .json(new FoundedClub(club.id(), club.roster().code()));
    }

    private void list(Context context) {
        Person person = personOf(context);
        Words words = wording.of(context);
        context.json(new ClubList(clubs.of(person).stream()
                .map(club -> new ListedClub(
                        club.id(),
                        club.plan().name(),
                        club.plan().gameIn(words),
                        club.roster().isLedBy(person)))
                .toList()));
    }

    /** A client that has this revision already is kept waiting for the next, and holds no thread meanwhile. */
    private void show(Context context) {
        Person person = personOf(context);
        Words words = wording.of(context);
        Club club = clubs.open(context.pathParam("id"), person);
        if (Objects.equals(context.queryParam("after"), Integer.toString(club.revision()))) {
            context.future(
                    () -> watch.after(club, person).thenAccept(next -> context.json(ClubJson.of(next, person, words))));
        } else {
            context.json(ClubJson.of(club, person, words));
        }
    }

    private void disband(Context context) {
        leading.disband(leading.open(context.pathParam("id"), personOf(context)));
        context.json(new Answers.Done());
    }

    private void meetAgain(Context context) {
        Club club = leading.open(context.pathParam("id"), personOf(context));
        Plan plan = club.plan();
        if (!context.body().isBlank()) {
            ClubPlan asked = Json.read(context.body(), ClubPlan.class);
            plan = asked.playing(asked.base() == null ? plan.proposal() : proposalOf(asked, context));
        }
        leading.meetAgain(club, plan);
        context.json(new Answers.Done());
    }

    private Proposal proposalOf(ClubPlan asked, Context context) {
        Draft draft = asked.draft();
        Proposal proposal = draft.proposal(libraries.knowing(draft.base()), wording.of(context));
        return costly.compute(context, allowance -> matches.fitted(proposal, asked.chosen()));
    }

    private Person personOf(Context context) {
        return visitors.of(context).person();
    }
}
