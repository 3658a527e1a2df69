package org.arkush.core.scores;

import static java.util.Comparator.comparing;

import com.google.common.collect.Lists;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.core.people.Person;
import org.arkush.core.screens.Seating;
import org.arkush.core.storage.ListStore;
import org.arkush.core.storage.MatchSummary;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.words.Words;

/** Who has beaten whom, and who has done best alone, by game and month. It is added up from how matches stand, so none is replayed. */
public final class Scorebook {
    private final ZoneId zone;
    private final Person reader;
    private final Map<String, Rival> rivals = new HashMap<>();
    private final Map<Line, Score> lines = new HashMap<>();

    private final Map<YearMonth, Map<Object, Best>> bests = new HashMap<>();

    private record Pair(String one, String other) {}

    private record Line(Pair pair, String game, YearMonth month) {}

    Scorebook(Person reader, ZoneId zone) {
        this.reader = reader;
        this.zone = zone;
    }

    /** Of the finished matches on the reader's own list, with months as they fall in this zone. */
    public static Scorebook of(Person reader, ZoneId zone, ListStore lists) {
        Scorebook book = new Scorebook(reader, zone);
        lists.forEachFinished(reader, book::add);
        return book;
    }

    /** Reads a month such as 2026-03. */
    public static YearMonth month(String typed) {
        try {
            return YearMonth.parse(Typed.tidy(typed));
        } catch (DateTimeParseException e) {
            throw new Refusal("scores.bad-month", typed);
        }
    }

    /** A game's name, or its id if its plugin is gone. */
    public static String nameOf(String game, Words words) {
        Text name = Proposal.of(game).name();
        return words.knows(name.key()) ? words.say(name) : game;
    }

    public List<String> games() {
        return Stream.concat(
                        lines.keySet().stream().map(Line::game),
                        bests(Optional.empty(), Optional.empty()).stream()
                                .map(best -> best.proposal().game()))
                .distinct()
                .sorted()
                .toList();
    }

    /** The latest first. */
    public List<YearMonth> months() {
        return Stream.concat(lines.keySet().stream().map(Line::month), bests.keySet().stream())
                .distinct()
                .sorted(Comparator.reverseOrder())
                .toList();
    }

    /** Those between people come first, and then those with the most matches. */
    public List<Rivalry> rivalries(Optional<String> game, Optional<YearMonth> month) {
        Map<Pair, SortedMap<String, Score>> byPair = new HashMap<>();
        lines.forEach((line, score) -> {
            if (game.map(line.game()::equals).orElse(true)
                    && month.map(line.month()::equals).orElse(true)) {
                byPair.computeIfAbsent(line.pair(), any -> new TreeMap<>()).merge(line.game(), score, Score::plus);
            }
        });
        return byPair.entrySet().stream()
                .map(each -> new Rivalry(
                        rival(each.getKey().one()), rival(each.getKey().other()), each.getValue()))
                .sorted(comparing((Rivalry each) -> each.other().computer())
                        .thenComparing(each -> each.total().played(), Comparator.reverseOrder())
                        .thenComparing(each -> each.one().key())
                        .thenComparing(each -> each.other().key()))
                .toList();
    }

    /** Of the matches that were played alone. */
    public List<Best> bests(Optional<String> game, Optional<YearMonth> month) {
        Map<Object, Best> byContest = new HashMap<>();
        bests.forEach((when, ofTheMonth) -> {
            if (month.map(when::equals).orElse(true)) {
                ofTheMonth.forEach((contest, best) -> byContest.merge(contest, best, Best::plus));
            }
        });
        return byContest.values().stream()
                .filter(best -> game.map(best.proposal().game()::equals).orElse(true))
                .sorted(comparing(best -> best.contest().toString()))
                .toList();
    }

    void add(MatchSummary match) {
        if (!(match.status() instanceof Status.Over outcome) || outcome.abandoned()) {
            return;
        }
        Seating seating = Seating.of(match.header(), match.participants(), reader);
        List<Seat> taken = seating.seats().stream()
                .filter(seat -> !seating.free().contains(seat))
                .toList();
        YearMonth month = YearMonth.from(match.changedAt().atZone(zone));
        outcome.score()
                .map(score ->
                        new Best(Rival.at(Seat.ONE, seating), match.header().proposal(), score, 1))
                .filter(best -> !best.who().computer())
                .ifPresent(best ->
                        bests.computeIfAbsent(month, any -> new HashMap<>()).merge(best.contest(), best, Best::plus));
        for (List<Seat> two : Lists.cartesianProduct(taken, taken)) {
            Rival one = Rival.at(two.get(0), seating);
            Rival other = Rival.at(two.get(1), seating);
            Score score = Score.of(two.get(0), two.get(1), outcome.winners());
            if (one.key().compareTo(other.key()) < 0 && !one.computer() && score.played() > 0) {
                rivals.putIfAbsent(one.key(), one);
                rivals.putIfAbsent(other.key(), other);
                Line line = new Line(
                        new Pair(one.key(), other.key()),
                        match.header().proposal().game(),
                        month);
                lines.merge(line, score, Score::plus);
            }
        }
    }

    private Rival rival(String key) {
        return Objects.requireNonNull(rivals.get(key));
    }
}
