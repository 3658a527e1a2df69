package org.arkush.web.routes;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import java.util.Optional;
import org.arkush.core.clubs.ClubCodes;
import org.arkush.core.clubs.ClubDoor;
import org.arkush.core.clubs.Leading;
import org.arkush.core.people.Person;
import org.arkush.core.tournament.Club;
import org.arkush.core.tournament.Member;
import org.arkush.web.http.Denial;
import org.arkush.web.http.Json;
import org.arkush.web.http.RequestWords;
import org.arkush.web.limits.Limits;
import org.arkush.web.network.LinkAddresses;
import org.arkush.web.visitors.Visitors;
import org.arkush.web.wire.Answers;
import org.jspecify.annotations.Nullable;

/** A club's codes: showing them, and coming in by one. */
record ClubDoorRoutes(
        Visitors visitors,
        RequestWords wording,
        Limits limits,
        LinkAddresses addresses,
        ClubDoor door,
        Leading leading) {

    @Inject
    ClubDoorRoutes {}

    private record TypedCode(String code) {}

    private record ClubPreview(
            String id,
            String name,
            String game,
            boolean joined,
            @Nullable String returning) {}

    void addTo(RoutesConfig routes) {
        routes.post("/api/club-previews", this::preview);
        routes.post("/api/clubs/{id}/link", context -> show(context, leading.code(led(context))));
        routes.delete("/api/clubs/{id}/link", this::renew);
        routes.post(
                "/api/clubs/{id}/members/{member}/return-link",
                context -> show(context, leading.returnCode(led(context), ClubLeaderRoutes.memberOf(context))));
    }

    /** Makes the caller a member, and returns the club's id. */
    String admit(Context context, String code, String name) {
        Club club = clubOf(context, Optional.of(code));
        door.admit(club, code, personOf(context), name);
        return club.id();
    }

    private void preview(Context context) {
        Optional<String> code =
                ClubCodes.foundIn(Json.read(context.body(), TypedCode.class).code());
        Club club = clubOf(context, code);
        context.json(new ClubPreview(
                club.id(),
                club.plan().name(),
                club.plan().gameIn(wording.of(context)),
                club.roster().memberOf(personOf(context)).isPresent(),
                code.flatMap(club.roster()::awaitedBy).map(Member::name).orElse(null)));
    }

    private Club clubOf(Context context, Optional<String> code) {
        Person person = personOf(context);
        return limits.clientOf(context)
                .guess(() -> code.flatMap(typed -> door.clubOf(typed, person)))
                .orElseThrow(() -> new Denial(HttpStatus.NOT_FOUND, "club.no-code"));
    }

    private void renew(Context context) {
        leading.renewCode(led(context));
        context.json(new Answers.Done());
    }

    private void show(Context context, String code) {
        context.json(LinkJson.of("code", code, addresses.addressFor(context)));
    }

    private Club led(Context context) {
        return leading.open(context.pathParam("id"), personOf(context));
    }

    private Person personOf(Context context) {
        return visitors.of(context).person();
    }
}
