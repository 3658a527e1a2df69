package org.arkush.web.routes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.javalin.config.RoutesConfig;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.Header;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.options.OptionType;
import org.arkush.core.clubs.ClubMatches;
import org.arkush.core.clubs.Clubs;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.Matches;
import org.arkush.core.people.Person;
import org.arkush.core.screens.ClockReading;
import org.arkush.core.screens.Screen;
import org.arkush.core.screens.Seating;
import org.arkush.core.storage.MatchSummary;
import org.arkush.core.tournament.Board;
import org.arkush.core.tournament.Club;
import org.arkush.core.work.Requester;
import org.arkush.engine.words.Words;
import org.arkush.web.http.Json;
import org.arkush.web.http.RequestWords;
import org.arkush.web.limits.CostlyWork;
import org.arkush.web.limits.Limits;
import org.arkush.web.visitors.MatchAccess;
import org.arkush.web.visitors.Visitors;
import org.arkush.web.wire.PanelJson;
import org.jspecify.annotations.Nullable;

/** What a club shows and gives out: the wall, the table and the records. */
record ClubOutputRoutes(
        Visitors visitors,
        RequestWords wording,
        Limits limits,
        CostlyWork costly,
        MatchAccess access,
        Matches matches,
        Clubs clubs,
        ClubMatches boards) {

    /** No projector shows more than this legibly. */
    private static final int BOARDS_ON_A_WALL = 20;

    private static final OptionType.Range SKIPPED = new OptionType.Range(0, 1_000_000);

    @Inject
    ClubOutputRoutes {}

    private record WallBoard(
            String match,
            List<Integer> awaited,
            List<PanelJson> panels,
            List<Text> status,
            @Nullable ClockReading clocks) {}

    void addTo(RoutesConfig routes) {
        routes.get("/api/clubs/{id}/wall", this::wall);
        routes.get("/api/clubs/{id}/table", this::table);
        routes.get("/api/clubs/{id}/records", this::records);
    }

    private void wall(Context context) {
        List<Board> shown = Immutables.only(open(context).meeting().latest(), board -> !board.isBye()).stream()
                .skip(SKIPPED.parse(Objects.toString(context.queryParam("skip"), "0")))
                .limit(BOARDS_ON_A_WALL)
                .toList();
        Words words = wording.of(context);
        Requester requester = limits.requesterOf(context);
        String json = costly.run(
                context,
                allowance -> boards.open(shown).stream()
                        .map(match -> watched(access.keep(requester, match), words))
                        .collect(joining(",", "[", "]")));
        context.contentType(ContentType.APPLICATION_JSON).result(json.getBytes(UTF_8));
    }

    /** The match as one with no seat sees it, whoever asks. Each is written alone, since each has its own names. */
    private static String watched(Match match, Words words) {
        Screen screen = Screen.of(match.progress(), Seating.of(match, Person.NOBODY), Optional.empty());
        WallBoard board = new WallBoard(
                match.header().id(),
                screen.position().status().awaited().stream().map(Seat::number).toList(),
                PanelJson.allOf(screen.scene().panels()),
                screen.scene().status(),
                ClockReading.of(match).orElse(null));
        return Json.write(board, words.naming(screen.seating()::nameOf));
    }

    private void table(Context context) {
        Club club = open(context);
        attach(context, "text/csv; charset=utf-8", club.id() + ".csv").result(TableCsv.of(club, wording.of(context)));
    }

    /** A match that is still being played has secrets in its record, and is left out. */
    private void records(Context context) throws IOException {
        Club club = open(context);
        List<List<Board>> rounds = club.meeting().rounds();
        try (ZipOutputStream zip = new ZipOutputStream(
                attach(context, "application/zip", club.id() + ".zip").outputStream())) {
            zip.putNextEntry(new ZipEntry("table.csv"));
            zip.write(TableCsv.of(club, wording.of(context)));
            for (int round = 1; round <= rounds.size(); round++) {
                List<Board> played = Immutables.only(rounds.get(round - 1), board -> !board.isBye());
                for (int board = 1; board <= played.size(); board++) {
                    Optional<MatchSummary> finished = matches.find(
                                    played.get(board - 1).match())
                            .filter(match -> match.status().isOver());
                    if (finished.isPresent()) {
                        zip.putNextEntry(new ZipEntry("round-" + round + "-board-" + board + ".txt"));
                        zip.write(recordOf(finished.get()));
                    }
                }
            }
        }
    }

    private byte[] recordOf(MatchSummary match) {
        return matches.record(match.header(), match.participants()).write().getBytes(UTF_8);
    }

    private static Context attach(Context context, String type, String name) {
        return context.contentType(type)
                .header(Header.CONTENT_DISPOSITION, "attachment; filename=\"arkush-club-" + name + "\"");
    }

    private Club open(Context context) {
        return clubs.open(context.pathParam("id"), visitors.of(context).person());
    }
}
