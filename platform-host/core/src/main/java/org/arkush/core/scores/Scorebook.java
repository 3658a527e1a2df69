package org.arkush.core.scores;

import static java.util.Comparator.comparing;

import com.google.common.base.Functions;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Typed;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Person;
import org.arkush.core.people.Profile;
import org.arkush.core.screens.Seating;
import org.arkush.core.storage.ListStore;
import org.arkush.core.storage.MatchSummary;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.variants.Library;

/**
 * Who has beaten whom, and who has done best alone, by title and month. The reader is the person who asks for it. It is
 * added up from the stored results, so no match is replayed.
 */
public final class Scorebook {
    private final ZoneId zone;
    private final Person reader;
    private final List<Profile> remembered;
    private final Identities identities;
    private final SortedSet<Title> titles = new TreeSet<>(comparing(Title::id));
    private final SortedSet<YearMonth> months = new TreeSet<>(Comparator.reverseOrder());
    private final Map<DuelKey, Score> duels = new HashMap<>();
    private final Map<SoloKey, List<Status.Score>> solos = new HashMap<>();

    private record DuelKey(Identities.Id one, Identities.Id other, Title title, YearMonth month) {}

    private record SoloKey(Identities.Id who, Proposal contest, YearMonth month) {}

    Scorebook(Person reader, List<Profile> remembered, ZoneId zone) {
        this.reader = reader;
        this.remembered = remembered;
        this.zone = zone;
        this.identities = new Identities(reader);
    }

    /**
     * Adds up the finished matches on the reader's own list. The zone decides in which month a match ended.
     *
     * @param remembered the reader's people, who are shown in their colours
     */
    public static Scorebook of(Person reader, List<Profile> remembered, ZoneId zone, ListStore lists) {
        Scorebook book = new Scorebook(reader, remembered, zone);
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

    /** Turns a variant's id into its title's. A game's id or a title's stays as it is. */
    public String filterFor(String id, Library library) {
        return library.isGame(id) || titles.stream().anyMatch(title -> title.isCoveredBy(id))
                ? id
                : Title.of(library.proposal(id)).id();
    }

    /** Each game is followed by its variants. */
    public List<Title> titles() {
        return List.copyOf(titles);
    }

    /** The latest first. */
    public List<YearMonth> months() {
        return List.copyOf(months);
    }

    /** Rivalries between people come before those with the computer, and then those with more matches come first. */
    public List<Rivalry> rivalries(Optional<String> game, Optional<YearMonth> month) {
        Function<Identities.Id, Rival> rivals = Functions.forMap(identities.rivals(remembered));
        Map<List<Rival>, SortedMap<Title, Score>> byPair = new HashMap<>();
        duels.forEach((duel, score) -> {
            Rival one = rivals.apply(duel.one());
            Rival other = rivals.apply(duel.other());
            if (one.key().compareTo(other.key()) < 0 && isWanted(duel.title(), duel.month(), game, month)) {
                byPair.computeIfAbsent(List.of(one, other), any -> new TreeMap<>(comparing(Title::id)))
                        .merge(duel.title(), score, Score::plus);
            }
        });
        return byPair.entrySet().stream()
                .map(each -> new Rivalry(each.getKey().get(0), each.getKey().get(1), each.getValue()))
                .sorted(comparing((Rivalry each) -> each.other().computer())
                        .thenComparing(each -> each.total().played(), Comparator.reverseOrder())
                        .thenComparing(each -> each.one().key())
                        .thenComparing(each -> each.other().key()))
                .toList();
    }

    /** The best scores in matches that were played alone, with no takeback and no hint. */
    public List<BestScore> bests(Optional<String> game, Optional<YearMonth> month) {
        Function<Identities.Id, Rival> rivals = Functions.forMap(identities.rivals(remembered));
        Map<List<Object>, BestScore> byContest = new HashMap<>();
        solos.forEach((solo, scores) -> {
            if (isWanted(Title.of(solo.contest()), solo.month(), game, month)) {
                scores.forEach(score -> byContest.merge(
                        List.of(solo.who(), solo.contest()),
                        new BestScore(rivals.apply(solo.who()), solo.contest(), score, 1),
                        BestScore::plus));
            }
        });
        return byContest.values().stream()
                .sorted(comparing((BestScore best) -> best.who().key())
                        .thenComparing(best -> best.proposal().toString()))
                .toList();
    }

    /** Matches must come oldest first. */
    void add(MatchSummary match) {
        if (!(match.status() instanceof Status.Over outcome) || outcome.abandoned()) {
            return;
        }
        Participants participants = match.participants().asPlayed();
        Seating seating = Seating.of(match.header(), participants, reader);
        Map<Seat, Identities.Id> players = identities.in(participants, seating);
        Title title = Title.of(match.header().proposal());
        YearMonth month = YearMonth.from(match.changedAt().atZone(zone));
        players.forEach((seat, who) -> {
            boolean human = seating.at(seat).isHuman();
            if (human && seat.equals(Seat.ONE) && outcome.score().isPresent() && !match.assisted()) {
                SoloKey solo =
                        new SoloKey(who, BestScore.contestOf(match.header().proposal()), month);
                solos.computeIfAbsent(solo, any -> new ArrayList<>())
                        .add(outcome.score().get());
                index(title, month);
            }
            players.forEach((otherSeat, other) -> {
                Score score = Score.of(seat, otherSeat, outcome.winners());
                if (human && !seat.equals(otherSeat) && score.played() > 0) {
                    duels.merge(new DuelKey(who, other, title, month), score, Score::plus);
                    index(title, month);
                }
            });
        });
    }

    private void index(Title title, YearMonth month) {
        titles.add(title);
        months.add(month);
    }

    private static boolean isWanted(Title title, YearMonth when, Optional<String> game, Optional<YearMonth> month) {
        return game.map(title::isCoveredBy).orElse(true)
                && month.map(when::equals).orElse(true);
    }
}
