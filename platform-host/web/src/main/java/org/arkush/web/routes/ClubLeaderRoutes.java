package org.arkush.web.routes;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.arkush.api.options.OptionType;
import org.arkush.core.clubs.Clubs;
import org.arkush.core.clubs.Leading;
import org.arkush.core.live.Autoplay;
import org.arkush.core.people.Person;
import org.arkush.core.tournament.Club;
import org.arkush.core.tournament.Result;
import org.arkush.web.http.Json;
import org.arkush.web.limits.CostlyWork;
import org.arkush.web.limits.Limits;
import org.arkush.web.visitors.MatchAccess;
import org.arkush.web.visitors.Visitors;
import org.arkush.web.wire.Answers;
import org.jspecify.annotations.Nullable;

/** What a club's leader does during a meeting. */
record ClubLeaderRoutes(
        Visitors visitors,
        Limits limits,
        CostlyWork costly,
        MatchAccess access,
        Autoplay autoplay,
        Clubs clubs,
        Leading leading) {

    private static final OptionType.Choice<Result> VERDICTS =
            new OptionType.Choice<>(List.of(Result.FIRST_WON, Result.SECOND_WON, Result.DRAW, Result.VOID));
    private static final OptionType.Range IDS = new OptionType.Range(1, 1_000_000);
    private static final OptionType.Range EXTRA_SECONDS = new OptionType.Range(1, 86_400);

    @Inject
    ClubLeaderRoutes {}

    private record RoundNumber(@Nullable Integer number) {}

    private record StartedRound(int number) {}

    private record Decision(String result) {}

    private record Pause(Boolean paused) {}

    private record ExtraTime(int seconds, @Nullable Integer member) {}

    private record MemberChange(
            @Nullable String name, @Nullable Boolean withdrawn) {}

    void addTo(RoutesConfig routes) {
        routes.post("/api/clubs/{id}/rounds", this::startRound);
        routes.put("/api/clubs/{id}/results/{match}", led(this::decide));
        routes.put("/api/clubs/{id}/pause", led(this::pause));
        routes.post("/api/clubs/{id}/extra-time", led(this::addTime));
        routes.put("/api/clubs/{id}/members/{member}", led(this::changeMember));
        routes.delete(
                "/api/clubs/{id}/members/{member}", led((context, club) -> leading.remove(club, memberOf(context))));
        routes.post("/api/clubs/{id}/ending", led((context, club) -> leading.end(club)));
        routes.post("/api/clubs/{id}/departure", this::leave);
    }

    static int memberOf(Context context) {
        return IDS.parse(context.pathParam("member"));
    }

    private void startRound(Context context) {
        Club club = leading.open(context.pathParam("id"), personOf(context));
        Optional<Integer> number = Optional.of(context.body())
                .filter(body -> !body.isBlank())
                .map(body -> Json.read(body, RoundNumber.class).number());
        Limits.Client client = limits.clientOf(context);
        client.requireRoomForMatches();
        Clubs.Changed started = costly.run(context, allowance -> leading.startRound(club, number));
        client.countMatches(started.begun().size());
        started.begun().forEach(match -> autoplay.moveIfDue(access.keep(limits.requesterOf(context), match)));
        context.status(HttpStatus.CREATED)
                .json(new StartedRound(started.club().meeting().rounds().size()));
    }

    private void decide(Context context, Club club) {
        Result verdict =
                VERDICTS.parse(Json.read(context.body(), Decision.class).result());
        leading.decide(club, context.pathParam("match"), verdict);
    }

    private void pause(Context context, Club club) {
        if (Json.read(context.body(), Pause.class).paused()) {
            leading.pause(club);
        } else {
            leading.resume(club);
        }
    }

    private void addTime(Context context, Club club) {
        ExtraTime extra = Json.read(context.body(), ExtraTime.class);
        Duration more = Duration.ofSeconds(EXTRA_SECONDS.parse(Integer.toString(extra.seconds())));
        if (extra.member() == null) {
            leading.addTime(club, more);
        } else {
            leading.addTime(club, extra.member(), more);
        }
    }

    private void changeMember(Context context, Club club) {
        MemberChange change = Json.read(context.body(), MemberChange.class);
        int member = memberOf(context);
        if (change.name() != null) {
            leading.rename(club, member, change.name());
        }
        if (Boolean.TRUE.equals(change.withdrawn())) {
            leading.withdraw(club, member);
        } else if (Boolean.FALSE.equals(change.withdrawn())) {
            leading.reinstate(club, member);
        }
    }

    /** A member may withdraw themselves. */
    private void leave(Context context) {
        Person person = personOf(context);
        Club club = clubs.open(context.pathParam("id"), person);
        club.roster().memberOf(person).ifPresent(member -> leading.withdraw(club, member.id()));
        context.json(new Answers.Done());
    }

    private Handler led(BiConsumer<Context, Club> action) {
        return context -> {
            action.accept(context, leading.open(context.pathParam("id"), personOf(context)));
            context.json(new Answers.Done());
        };
    }

    private Person personOf(Context context) {
        return visitors.of(context).person();
    }
}
