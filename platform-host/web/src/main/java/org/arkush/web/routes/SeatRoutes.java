package org.arkush.web.routes;

import com.google.common.collect.Lists;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import jakarta.inject.Inject;
import java.util.List;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.options.OptionType;
import org.arkush.core.lists.Profiles;
import org.arkush.core.live.Autoplay;
import org.arkush.core.matches.Match;
import org.arkush.core.people.Occupant;
import org.arkush.core.seats.Handovers;
import org.arkush.engine.records.PlayerName;
import org.arkush.web.http.Json;
import org.arkush.web.visitors.MatchAccess;
import org.arkush.web.visitors.Visit;
import org.arkush.web.wire.Answers;
import org.arkush.web.wire.ScreenJson;

/** Naming a seat, and giving one away. */
record SeatRoutes(MatchAccess access, Handovers handovers, Profiles profiles, Autoplay autoplay) {
    private static final OptionType.Choice<String> TAKERS = new OptionType.Choice<>(List.of(ScreenJson.FRIEND, "bot"));

    @Inject
    SeatRoutes {}

    private record Naming(int seat, String name) {}

    private record HandoverJson(int seat, String to) {}

    private record AbsentSeats(List<Integer> seats) {}

    void addTo(RoutesConfig routes) {
        routes.post("/api/matches/{id}/names", this::rename);
        routes.get("/api/matches/{id}/handovers", this::abandonedSeats);
        routes.post("/api/matches/{id}/handovers", this::give);
    }

    private void rename(Context context) {
        Visit visit = access.open(context);
        Naming naming = Json.read(context.body(), Naming.class);
        Seat seat = visit.seat(naming.seat());
        Occupant who = profiles.occupantNamed(visit.person(), PlayerName.of(naming.name()));
        Match match = visit.match();
        if (match.header().series().club().isPresent()) {
            throw new Refusal("club.names-are-leaders");
        }
        match.revise(now -> now.with(now.occupants()
                .renaming(seat, who, match.progress().position().status().isOver())));
        context.json(new Answers.Done());
    }

    private void abandonedSeats(Context context) {
        Visit visit = access.open(context);
        context.json(new AbsentSeats(
                Lists.transform(handovers.abandonedSeats(visit.match(), visit.person()), Seat::number)));
    }

    private void give(Context context) {
        Visit visit = access.open(context);
        HandoverJson handover = Json.read(context.body(), HandoverJson.class);
        boolean toComputer = !TAKERS.parse(handover.to()).equals(ScreenJson.FRIEND);
        handovers.give(visit.match(), visit.person(), visit.match().referee().seat(handover.seat()), toComputer);
        autoplay.moveIfDue(visit.match());
        context.json(new Answers.Done());
    }
}
