package org.arkush.app.web;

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
import org.arkush.app.json.Fields;
import org.arkush.app.live.Rooms;
import org.arkush.app.matches.Admissions;
import org.arkush.app.matches.Match;
import org.arkush.app.matches.Seating;
import org.arkush.app.store.Company;
import org.arkush.app.store.Company.Link;
import org.arkush.engine.records.PlayerName;
import org.arkush.engine.words.Words;
import org.jspecify.annotations.Nullable;

/** Making links, following them, and naming seats. A code travels in a body, which no proxy logs. */
final class FriendRoutes {
    private final Requests requests;
    private final MatchAccess access;
    private final Rooms rooms;

    private record LinkWish(@Nullable String kind) {}

    private record Arrival(@Nullable String code, @Nullable String name) {}

    private record Naming(int seat, @Nullable String name) {}

    private record Followed(Match match, Link link) {}

    @Inject
    FriendRoutes(Requests requests, MatchAccess access, Rooms rooms) {
        this.requests = requests;
        this.access = access;
        this.rooms = rooms;
    }

    void addTo(RoutesConfig routes, Reach reach) {
        routes.post("/api/matches/{id}/links", context -> link(context, reach));
        routes.post("/api/matches/{id}/names", this::rename);
        routes.post("/api/link-previews", this::preview);
        routes.post("/api/admissions", this::admit);
        routes.post("/api/network", context -> {
            requests.visitor(context).requireOperator();
            reach.openToNetwork();
            context.json(Map.of());
        });
    }

    private void link(Context context, Reach reach) throws IOException {
        Visitor visitor = requests.visitor(context);
        Match match = access.open(context.pathParam("id"), visitor);
        String wished =
                Requests.required(Requests.read(context.body(), LinkWish.class).kind(), "kind");
        Map<String, Link.Kind> kinds = Maps.uniqueIndex(List.of(Link.Kind.values()), SceneJson::named);
        Link.Kind kind = requireNonNull(kinds.get(new OptionType.Choice<>(List.copyOf(kinds.keySet())).parse(wished)));
        LinkCode code = LinkCode.of(visitor, match.header().id(), kind);
        Admissions.offer(match, visitor.in(match), kind, code.hash());
        Reach.Address address = reach.addressFor(context);
        String url = address.url() + "#/join/" + code.text();
        context.json(Fields.of(
                "code", code.text(), "url", url, "reach", SceneJson.named(address.range()), "qr", QrCode.of(url)));
    }

    private void rename(Context context) throws IOException {
        Visitor visitor = requests.visitor(context);
        Match match = access.open(context.pathParam("id"), visitor);
        Naming naming = Requests.read(context.body(), Naming.class);
        Seat seat = match.seatingFor(visitor.id()).requireHere(match.referee().seat(naming.seat()));
        Admissions.rename(match, seat, PlayerName.of(Requests.required(naming.name(), "name")));
        rooms.refresh(match);
        context.json(Map.of());
    }

    /** Changes nothing, so that merely opening a link seats nobody. */
    private void preview(Context context) throws IOException {
        Visitor visitor = requests.visitor(context);
        Followed followed = follow(Requests.read(context.body(), Arrival.class));
        Match match = followed.match();
        Seating seating = match.seatingFor(visitor.id());
        Words words = requests.words(context).naming(seating::nameOf);
        SceneJson json = new SceneJson(words);
        context.json(Fields.of(
                "kind", SceneJson.named(followed.link().kind()),
                "id", match.header().id(),
                "game", match.header().proposal().game(),
                "name", match.header().nameIn(words),
                "rules", json.lines(match.referee().setup().explain()),
                "players",
                        json.lines(seating.seats().stream()
                                .filter(seat -> !seating.free().contains(seat))
                                .map(seating::nameOf)
                                .toList()),
                "freeSeats", Admissions.freeSeats(match, match.company()).size(),
                "seated", !seating.here().isEmpty()));
    }

    private void admit(Context context) throws IOException {
        Visitor visitor = requests.visitor(context);
        Arrival arrival = Requests.read(context.body(), Arrival.class);
        Followed followed = follow(arrival);
        Company.Member member = Admissions.admit(
                followed.match(),
                followed.link(),
                visitor.id(),
                Optional.ofNullable(arrival.name()).map(PlayerName::of));
        rooms.refresh(followed.match());
        context.json(Fields.of(
                "id", followed.match().header().id(), "seats", Lists.transform(member.seats(), Seat::number)));
    }

    private Followed follow(Arrival arrival) {
        LinkCode code = LinkCode.parse(Requests.required(arrival.code(), "code"));
        Match match = access.open(code.matchId(), company -> company.links().containsKey(code.hash()), "web.no-link");
        return new Followed(match, requireNonNull(match.company().links().get(code.hash())));
    }
}
