package org.arkush.web.routes;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Seat;
import org.arkush.api.options.OptionType;
import org.arkush.core.live.Rooms;
import org.arkush.core.matches.Admissions;
import org.arkush.core.matches.Match;
import org.arkush.core.screens.Seating;
import org.arkush.core.storage.Participants;
import org.arkush.core.storage.Participants.Link;
import org.arkush.engine.records.PlayerName;
import org.arkush.engine.words.Words;
import org.arkush.web.http.Json;
import org.arkush.web.http.RequestWords;
import org.arkush.web.json.Fields;
import org.arkush.web.network.LinkAddresses;
import org.arkush.web.network.LocalNetwork;
import org.arkush.web.visitors.LinkCode;
import org.arkush.web.visitors.MatchAccess;
import org.arkush.web.visitors.Visit;
import org.arkush.web.visitors.Visitor;
import org.arkush.web.visitors.Visitors;
import org.arkush.web.wire.SceneJson;
import org.arkush.web.wire.Values;
import org.jspecify.annotations.Nullable;

/** Making links, following them, and naming seats. A code travels in a body, which no proxy logs. */
final class FriendRoutes {
    private final Visitors visitors;
    private final RequestWords wording;
    private final LocalNetwork network;
    private final LinkAddresses addresses;
    private final MatchAccess access;
    private final Rooms rooms;

    private record LinkWish(@Nullable String kind) {}

    private record Arrival(@Nullable String code, @Nullable String name) {}

    private record Naming(int seat, @Nullable String name) {}

    private record Followed(Match match, Link link) {}

    @Inject
    FriendRoutes(
            Visitors visitors,
            RequestWords wording,
            MatchAccess access,
            Rooms rooms,
            LocalNetwork network,
            LinkAddresses addresses) {
        this.visitors = visitors;
        this.wording = wording;
        this.access = access;
        this.rooms = rooms;
        this.network = network;
        this.addresses = addresses;
    }

    void addTo(RoutesConfig routes) {
        routes.post("/api/matches/{id}/links", this::link);
        routes.post("/api/matches/{id}/names", this::rename);
        routes.post("/api/link-previews", this::preview);
        routes.post("/api/admissions", this::admit);
        routes.post("/api/network", context -> {
            visitors.of(context).requireOperator();
            network.openToNetwork();
            context.json(Map.of());
        });
    }

    private void link(Context context) throws IOException {
        Visit visit = access.open(context);
        Match match = visit.match();
        String wished = Json.required(Json.read(context.body(), LinkWish.class).kind(), "kind");
        Map<String, Link.Kind> kinds = Maps.uniqueIndex(List.of(Link.Kind.values()), Values::named);
        Link.Kind kind = requireNonNull(kinds.get(new OptionType.Choice<>(List.copyOf(kinds.keySet())).parse(wished)));
        LinkCode code = LinkCode.of(visit.visitor(), match.header().id(), kind);
        Admissions.offer(match, visit.member(), kind, code.hash());
        LinkAddresses.Address address = addresses.addressFor(context);
        String url = address.url() + "#/join/" + code.text();
        context.json(Fields.of(
                "code", code.text(), "url", url, "reach", Values.named(address.range()), "qr", QrCode.of(url)));
    }

    private void rename(Context context) throws IOException {
        Visit visit = access.open(context);
        Naming naming = Json.read(context.body(), Naming.class);
        Admissions.rename(
                visit.match(), visit.seat(naming.seat()), PlayerName.of(Json.required(naming.name(), "name")));
        rooms.refresh(visit.match());
        context.json(Map.of());
    }

    /** Changes nothing, so that merely opening a link seats nobody. */
    private void preview(Context context) throws IOException {
        Visitor visitor = visitors.of(context);
        Followed followed = follow(Json.read(context.body(), Arrival.class));
        Match match = followed.match();
        Seating seating = Seating.of(match, visitor.id());
        Words words = wording.of(context).naming(seating::nameOf);
        SceneJson json = new SceneJson(words);
        context.json(Fields.of(
                "kind", Values.named(followed.link().kind()),
                "id", match.header().id(),
                "game", match.header().proposal().game(),
                "name", match.header().nameIn(words),
                "rules", json.lines(match.referee().setup().explain()),
                "players",
                        json.lines(seating.seats().stream()
                                .filter(seat -> !seating.free().contains(seat))
                                .map(seating::nameOf)
                                .toList()),
                "freeSeats", Admissions.freeSeats(match, match.participants()).size(),
                "seated", !seating.here().isEmpty()));
    }

    private void admit(Context context) throws IOException {
        Visitor visitor = visitors.of(context);
        Arrival arrival = Json.read(context.body(), Arrival.class);
        Followed followed = follow(arrival);
        Participants.Member member = Admissions.admit(
                followed.match(),
                followed.link(),
                visitor.id(),
                Optional.ofNullable(arrival.name()).map(PlayerName::of));
        rooms.refresh(followed.match());
        context.json(Fields.of(
                "id", followed.match().header().id(), "seats", Lists.transform(member.seats(), Seat::number)));
    }

    private Followed follow(Arrival arrival) {
        LinkCode code = LinkCode.parse(Json.required(arrival.code(), "code"));
        Match match = access.open(
                code.matchId(), participants -> participants.links().containsKey(code.hash()), "web.no-link");
        return new Followed(match, requireNonNull(match.participants().links().get(code.hash())));
    }
}
