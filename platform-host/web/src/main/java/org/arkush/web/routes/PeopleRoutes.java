package org.arkush.web.routes;

import com.google.common.collect.Lists;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.time.Clock;
import java.time.DateTimeException;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Typed;
import org.arkush.core.lists.Profiles;
import org.arkush.core.people.Person;
import org.arkush.core.scores.Scorebook;
import org.arkush.core.storage.ListStore;
import org.arkush.engine.records.PlayerName;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Words;
import org.arkush.web.http.Json;
import org.arkush.web.http.RequestWords;
import org.arkush.web.limits.CostlyWork;
import org.arkush.web.limits.Limits;
import org.arkush.web.visitors.Visitors;
import org.arkush.web.wire.ScoresJson;

/** The people whom a visitor picks from at set-up, and who of them has beaten whom. */
record PeopleRoutes(
        Visitors visitors,
        RequestWords wording,
        Limits limits,
        CostlyWork costly,
        Profiles profiles,
        ListStore lists,
        Provider<Library> library,
        Clock clock) {

    private record People(List<ProfileJson> people) {}

    @Inject
    PeopleRoutes {}

    void addTo(RoutesConfig routes) {
        routes.get("/api/people", this::list);
        // Tokens cost nothing to make, so whatever one may store needs a limit by address.
        routes.post("/api/people", limits.asNewMatch(this::remember));
        routes.delete("/api/people", this::forget);
        routes.get("/api/scores", this::scores);
    }

    private void list(Context context) {
        context.json(new People(Lists.transform(profiles.of(visitors.of(context).person()), ProfileJson::of)));
    }

    private void remember(Context context) {
        profiles.remember(
                visitors.of(context).person(),
                Json.read(context.body(), ProfileJson.class).profile());
        list(context);
    }

    private void forget(Context context) {
        profiles.forget(
                visitors.of(context).person(), PlayerName.of(Json.required(context.queryParam("name"), "name")));
        list(context);
    }

    private void scores(Context context) {
        Person person = visitors.of(context).person();
        Optional<String> game = Optional.ofNullable(context.queryParam("game")).map(Typed::keyword);
        Optional<YearMonth> month =
                Optional.ofNullable(context.queryParam("month")).map(Scorebook::month);
        ZoneId zone = Optional.ofNullable(context.queryParam("zone"))
                .flatMap(PeopleRoutes::zone)
                .orElse(clock.getZone());
        Library games = library.get();
        Words words = wording.of(context);
        context.json(costly.run(context, allowance -> {
            Scorebook book = Scorebook.of(person, profiles.of(person), zone, lists);
            Optional<String> filter = game.map(id -> games.has(id) ? book.filterFor(id, games) : id);
            return ScoresJson.of(book, filter, month, games.catalogue(), words);
        }));
    }

    /** A browser may know a zone that is newer than this Java. */
    private static Optional<ZoneId> zone(String id) {
        try {
            return Optional.of(ZoneId.of(id));
        } catch (DateTimeException unknown) {
            return Optional.empty();
        }
    }
}
