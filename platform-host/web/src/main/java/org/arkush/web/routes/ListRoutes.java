package org.arkush.web.routes;

import static java.util.function.Predicate.not;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Objects;
import org.arkush.api.options.OptionType;
import org.arkush.core.lists.Profiles;
import org.arkush.core.lists.Shelves;
import org.arkush.core.matches.Matches;
import org.arkush.core.people.Part;
import org.arkush.core.people.Person;
import org.arkush.core.screens.Headlines;
import org.arkush.core.screens.Seating;
import org.arkush.core.storage.MatchHeader;
import org.arkush.core.storage.MatchSummary;
import org.arkush.core.storage.Shelf;
import org.arkush.engine.words.Words;
import org.arkush.web.http.RequestWords;
import org.arkush.web.visitors.MatchAccess;
import org.arkush.web.visitors.Visitor;
import org.arkush.web.visitors.Visitors;
import org.arkush.web.wire.Values;

/** A visitor's list of matches, and deleting from it. */
record ListRoutes(
        Visitors visitors,
        RequestWords wording,
        Matches matches,
        MatchAccess access,
        Shelves shelves,
        Profiles profiles) {
    private static final int MOST_LISTED = 60;
    private static final OptionType.Range PAGES = new OptionType.Range(1, 1_000_000);

    private record SavedMatch(
            String id,
            String name,
            List<String> players,
            String headline,
            boolean yourTurn,
            boolean over,
            boolean own,
            boolean shared,
            boolean keptElsewhere,
            String changedAt) {}

    private record ShelvesJson(ShelfPage unfinished, ShelfPage finished, ShelfPage others, boolean hasNames) {}

    private record ShelfPage(List<SavedMatch> matches, int page, int pages, int total) {}

    private record Deleted(boolean gone) {}

    @Inject
    ListRoutes {}

    void addTo(RoutesConfig routes) {
        routes.get("/api/matches", this::latest);
        routes.get("/api/shelves", this::pages);
        routes.delete("/api/matches/{id}", this::delete);
    }

    private void latest(Context context) {
        Person person = visitors.of(context).person();
        context.json(listed(matches.listFor(person, MOST_LISTED), person, wording.of(context)));
    }

    private void pages(Context context) {
        context.json(new ShelvesJson(
                page(context, Shelf.UNFINISHED),
                page(context, Shelf.FINISHED),
                page(context, Shelf.OTHERS),
                !profiles.of(visitors.of(context).person()).isEmpty()));
    }

    private ShelfPage page(Context context, Shelf shelf) {
        Person person = visitors.of(context).person();
        int number = PAGES.parse(Objects.toString(context.queryParam(Values.named(shelf)), "1"));
        Shelves.Page page = shelves.page(person, shelf, number);
        return new ShelfPage(
                listed(page.matches(), person, wording.of(context)), page.number(), page.pages(), page.total());
    }

    /** The match is not opened, so one whose plugin is gone can be deleted too. */
    private void delete(Context context) {
        Visitor visitor = visitors.of(context);
        context.json(new Deleted(shelves.delete(access.find(context.pathParam("id"), visitor), visitor.person())));
    }

    private static List<SavedMatch> listed(List<MatchSummary> some, Person person, Words words) {
        return some.stream().map(match -> listed(match, person, words)).toList();
    }

    private static SavedMatch listed(MatchSummary match, Person person, Words plain) {
        MatchHeader header = match.header();
        Seating seating = Seating.of(header, match.participants().asPlayed(), person);
        Words words = plain.naming(seating::nameOf);
        return new SavedMatch(
                header.id(),
                header.nameIn(words),
                seating.seats().stream().map(seating::nameOf).map(words::say).toList(),
                words.say(Headlines.of(match.status(), seating)),
                seating.awaitedHere(match.status()).isPresent(),
                match.status().isOver(),
                match.participants()
                        .partOf(person)
                        .filter(not(Part::isWatching))
                        .isPresent(),
                seating.hasPeopleElsewhere(),
                Shelves.isKeptElsewhere(match, person),
                match.changedAt().toString());
    }
}
