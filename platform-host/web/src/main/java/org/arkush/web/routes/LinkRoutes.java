package org.arkush.web.routes;

import com.google.common.collect.Lists;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.options.OptionType;
import org.arkush.core.clubs.ClubCodes;
import org.arkush.core.community.Community;
import org.arkush.core.lists.Profiles;
import org.arkush.core.live.Rooms;
import org.arkush.core.matches.Match;
import org.arkush.core.people.Link;
import org.arkush.core.people.Occupant;
import org.arkush.core.people.Part;
import org.arkush.core.screens.Seating;
import org.arkush.core.seats.Admissions;
import org.arkush.core.seats.LinkOffers;
import org.arkush.engine.records.PlayerName;
import org.arkush.engine.words.Words;
import org.arkush.web.http.Denial;
import org.arkush.web.http.Json;
import org.arkush.web.http.JsonAnswers;
import org.arkush.web.http.RequestWords;
import org.arkush.web.network.LinkAddresses;
import org.arkush.web.visitors.LinkCode;
import org.arkush.web.visitors.MatchAccess;
import org.arkush.web.visitors.Visit;
import org.arkush.web.visitors.Visitor;
import org.arkush.web.visitors.Visitors;
import org.arkush.web.wire.Answers;
import org.jspecify.annotations.Nullable;

/** Making, withdrawing and following a match's links. A code travels in a body, which no proxy logs. */
record LinkRoutes(
        Visitors visitors,
        RequestWords wording,
        MatchAccess access,
        Admissions admissions,
        Profiles profiles,
        Rooms rooms,
        LinkAddresses addresses,
        Community community,
        ClubDoorRoutes clubs) {
    private static final OptionType.Choice<Link.Kind> KINDS = new OptionType.Choice<>(List.of(Link.Kind.values()));

    @Inject
    LinkRoutes {}

    private record LinkRequest(String kind, @Nullable Integer seat) {}

    private record Arrival(String code, @Nullable String name) {}

    private record LinkPreview(
            Link.Kind kind,
            String id,
            String game,
            String name,
            List<Text> rules,
            List<Text> players,
            int freeSeats,
            boolean over,
            boolean seated) {}

    private record Admission(String id, List<Integer> seats) {}

    void addTo(RoutesConfig routes) {
        routes.post("/api/matches/{id}/links", this::offer);
        routes.delete("/api/matches/{id}/links/{kind}", this::withdraw);
        routes.post("/api/link-previews", this::preview);
        routes.post("/api/admissions", this::admit);
    }

    private void offer(Context context) {
        Visit visit = access.open(context);
        Match match = visit.match();
        LinkRequest request = Json.read(context.body(), LinkRequest.class);
        Link.Kind kind = KINDS.parse(request.kind());
        IntFunction<LinkCode> codes =
                edition -> LinkCode.of(visit.visitor(), match.header().id(), kind, edition);
        IntFunction<String> hashes = edition -> codes.apply(edition).hash();
        int edition = kind == Link.Kind.RETURN
                ? LinkOffers.offerReturn(
                        match,
                        visit.person(),
                        match.referee().seat(Json.required(request.seat(), "seat")),
                        rooms.presentAt(match),
                        hashes)
                : LinkOffers.offer(match, visit.person(), kind, hashes);
        context.json(LinkJson.of("join", codes.apply(edition).text(), addresses.addressFor(context)));
    }

    private void withdraw(Context context) {
        Visit visit = access.open(context);
        LinkOffers.withdraw(visit.match(), visit.person(), KINDS.parse(context.pathParam("kind")));
        context.json(new Answers.Done());
    }

    /** Changes nothing, so that merely opening a link seats nobody. */
    private void preview(Context context) throws IOException {
        Visitor visitor = visitors.of(context);
        Admissions.Destination link = destinationOf(Json.read(context.body(), Arrival.class));
        Match match = access.open(context, link.round());
        Seating seating = Seating.of(match, visitor.person());
        Words words = wording.of(context).naming(seating::nameOf);
        LinkPreview preview = new LinkPreview(
                link.kind(),
                match.header().id(),
                match.header().proposal().game(),
                match.header().nameIn(words),
                match.referee().setup().explain(),
                seating.seats().stream()
                        .filter(seat -> !seating.free().contains(seat))
                        .map(seating::nameOf)
                        .toList(),
                Admissions.freeSeats(match, match.participants()).size(),
                match.progress().position().status().isOver(),
                !seating.here().isEmpty());
        JsonAnswers.stream(context, preview, words);
    }

    private void admit(Context context) {
        Visitor visitor = visitors.of(context);
        Arrival arrival = Json.read(context.body(), Arrival.class);
        Optional<String> clubCode = ClubCodes.foundIn(arrival.code());
        if (clubCode.isPresent()) {
            String club = clubs.admit(context, clubCode.get(), Objects.toString(arrival.name(), ""));
            context.json(new Admission(club, List.of()));
            return;
        }
        // The gate lets this route through for the sake of clubs.
        community.requireAdmitted(visitor.person());
        Optional<Occupant> who = Optional.ofNullable(arrival.name())
                .map(name -> profiles.occupantNamed(visitor.person(), PlayerName.of(name)));
        Admissions.Destination link = destinationOf(arrival);
        Match match = access.open(context, link.round());
        RequestWords.speakOf(context, match, Seating.of(match, visitor.person())::nameOf);
        Part part = Admissions.admit(match, link, visitor.person(), who, rooms.presentAt(match));
        context.json(new Admission(match.header().id(), Lists.transform(part.seats(), Seat::number)));
    }

    private Admissions.Destination destinationOf(Arrival arrival) {
        LinkCode code = LinkCode.parse(arrival.code());
        return admissions
                .destinationOf(code.matchId(), code.hash())
                .orElseThrow(() -> new Denial(HttpStatus.NOT_FOUND, "web.no-link"));
    }
}
