package org.arkush.core.matches;

import static java.util.Comparator.comparing;

import com.google.common.base.Throwables;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Iterables;
import com.google.common.util.concurrent.ExecutionError;
import com.google.common.util.concurrent.UncheckedExecutionException;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Person;
import org.arkush.core.people.Profile;
import org.arkush.core.storage.MatchHeader;
import org.arkush.core.storage.MatchNews;
import org.arkush.core.storage.MatchStore;
import org.arkush.core.storage.MatchSummary;
import org.arkush.core.storage.PlayedWith;
import org.arkush.core.storage.Series;
import org.arkush.core.storage.StoredMove;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.records.MatchRecord;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.words.Spelling;

/** Starts, opens, imports and exports matches. */
@Singleton
public final class Matches {
    private static final int IDS_TO_SUGGEST_FROM = 5;

    private final MatchStore store;
    private final MatchPlugins plugins;
    private final MatchIds ids;
    private final Match.Services services;
    /** A match is in memory only while somebody holds it. */
    private final Cache<String, Match> live =
            CacheBuilder.newBuilder().weakValues().build();

    @Inject
    Matches(MatchStore store, MatchPlugins plugins, MatchIds ids, Match.Services services) {
        this.services = services;
        this.store = store;
        this.plugins = plugins;
        this.ids = ids;
    }

    /** Starts a match in which the host holds every person's seat but the invited ones. */
    public Match start(Proposal proposal, List<Player> players, List<Seat> invited, Seed seed, Person host) {
        return start(proposal, players, invited, Map.of(), seed, host);
    }

    /** The same, with some of the host's seats given to people by name. */
    public Match start(
            Proposal proposal,
            List<Player> players,
            List<Seat> invited,
            Map<Seat, Profile> people,
            Seed seed,
            Person host) {
        return create(
                new MatchRecord(proposal, seed, List.of(), players, List.of()),
                plugins.installed(),
                invited,
                people,
                host,
                (line, refusal) -> refusal);
    }

    /**
     * Stores a record as a new match of the operator's, whole or not at all. Seats that it says nothing of are
     * people's.
     *
     * @param blame says which line a refused move was on
     */
    public Match adopt(MatchRecord record, Catalogue catalogue, BiFunction<MatchRecord.Line, Refusal, Refusal> blame) {
        return create(record, catalogue, List.of(), Map.of(), Person.OPERATOR, blame);
    }

    private Match create(
            MatchRecord record,
            Catalogue catalogue,
            List<Seat> invited,
            Map<Seat, Profile> people,
            Person host,
            BiFunction<MatchRecord.Line, Refusal, Refusal> blame) {
        Setup setup = Setup.seating(record.players(), record.proposal(), catalogue);
        List<Player> players =
                record.players().isEmpty() ? Collections.nCopies(setup.seats().size(), Player.HUMAN) : record.players();
        Progress start = Progress.atStart(setup, record.seed(), catalogue);
        List<Played> played = new ArrayList<>();
        playAll(record.moves(), start, blame, played);
        Progress progress = start.afterAll(played);
        List<StoredMove> moves =
                played.stream().map(move -> StoredMove.of(move, "")).toList();
        List<Seat> own = setup.seats().stream()
                .filter(seat -> players.get(seat.number() - 1).isHuman() && !invited.contains(seat))
                .toList();
        Participants participants = Participants.startedBy(host, own, invited);
        for (Map.Entry<Seat, String> name : record.names().entrySet()) {
            participants =
                    participants.naming(progress.referee().seat(name.getKey().number()), name.getValue());
        }
        for (Map.Entry<Seat, Profile> seated : people.entrySet()) {
            if (!own.contains(seated.getKey())) {
                throw new Refusal("people.not-here", seated.getKey().number());
            }
            participants = participants.seating(seated.getKey(), seated.getValue());
        }
        PlayedWith playedWith = plugins.usedBy(setup, players, catalogue);
        while (true) {
            MatchHeader header =
                    new MatchHeader(ids.next(), setup.agreed(), playedWith, players, record.seed(), Series.FIRST);
            if (store.create(header, participants, moves, progress.position().status())) {
                plugins.keepFor(header);
                return keep(new Match(MatchState.of(header, participants, progress), services));
            }
        }
    }

    private static void playAll(
            List<MatchRecord.Line> lines,
            Progress start,
            BiFunction<MatchRecord.Line, Refusal, Refusal> blame,
            List<Played> played) {
        Referee referee = start.referee();
        Position position = start.position();
        for (MatchRecord.Line line : lines) {
            try {
                Played move = referee.play(position, referee.seat(line.seat()), line.move());
                played.add(move);
                position = move.position();
            } catch (Refusal refusal) {
                throw blame.apply(line, refusal);
            }
        }
    }

    /** How many moves a reworked match has, and why the next was refused. */
    public record Reworked(int moves, Optional<Text> stoppedBy) {}

    /**
     * Rewrites a match, under its own id, with another set-up and as many of these moves as go. It is for scratch
     * matches only.
     */
    public Reworked rework(MatchSummary stored, Proposal proposal, List<MatchRecord.Line> lines) {
        MatchHeader old = stored.header();
        Catalogue catalogue = plugins.installed();
        Setup setup = Setup.seating(old.players(), proposal, catalogue);
        Progress start = Progress.atStart(setup, old.seed(), catalogue);
        List<Played> played = new ArrayList<>();
        Optional<Text> stoppedBy = Optional.empty();
        try {
            playAll(lines, start, (line, refusal) -> refusal, played);
        } catch (Refusal refusal) {
            stoppedBy = Optional.of(refusal.reason());
        }
        MatchHeader header = new MatchHeader(
                old.id(),
                setup.agreed(),
                plugins.usedBy(setup, old.players(), catalogue),
                old.players(),
                old.seed(),
                old.series());
        Progress progress = start.afterAll(played);
        List<StoredMove> moves =
                played.stream().map(move -> StoredMove.of(move, "")).toList();
        keep(new Match(MatchState.of(header, stored.participants(), start), services))
                .rewrite(now -> {
                    store.replace(
                            header,
                            now.participants(),
                            moves,
                            progress.position().status());
                    return MatchState.of(header, now.participants(), progress);
                });
        return new Reworked(played.size(), stoppedBy);
    }

    public Optional<MatchSummary> find(String id) {
        return Optional.of(Typed.keyword(id)).filter(MatchIds::isWellFormed).flatMap(store::find);
    }

    /** Refuses a match that has been deleted since it was opened. */
    public MatchSummary summaryOf(Match match) {
        return store.find(match.header().id()).orElseThrow(Match.Expired::new);
    }

    /** For the operator, who may be told of other matches' ids. */
    public MatchSummary require(String id) {
        return find(id).orElseThrow(() -> Spelling.unknown(
                "match.unknown",
                id,
                store.list(Optional.empty(), IDS_TO_SUGGEST_FROM).stream()
                        .map(match -> match.header().id())
                        .toList()));
    }

    /** Replays a saved match. If no plugins at hand play it the same, it is left untouched and says so. */
    public Match open(MatchSummary stored) {
        Match match = inMemory(stored);
        MatchNews news = new MatchNews(
                stored.header().id(), stored.moves(), stored.participants().revision());
        // A match that is up to date is shown without waiting for its mailbox.
        if (match.lacks(news) || match.isBehindPlugins()) {
            match.catchUp();
        }
        match.gatherConsents();
        return match;
    }

    /** However many open it at once, it is replayed once. */
    private Match inMemory(MatchSummary stored) {
        try {
            return live.get(stored.header().id(), () -> new Match(plugins.replay(stored), services));
        } catch (ExecutionException | UncheckedExecutionException | ExecutionError e) {
            Throwables.throwIfUnchecked(Objects.requireNonNullElse(e.getCause(), e));
            throw new IllegalStateException(e);
        }
    }

    /** Whether opening it takes no replay from the start. */
    public boolean isAtHand(MatchSummary stored) {
        Match match = live.getIfPresent(stored.header().id());
        return match != null && !match.isBehindPlugins();
    }

    private Match keep(Match match) {
        return Objects.requireNonNullElse(
                live.asMap().putIfAbsent(match.header().id(), match), match);
    }

    /** It counts them one by one, since the map's own size includes matches that have been collected. */
    public int countInMemory() {
        return Iterables.size(Iterables.unmodifiableIterable(live.asMap().values()));
    }

    /** Unfinished ones first, then the latest. The operator gets so many of their own, and as many of anybody's. */
    public List<MatchSummary> listFor(Person person, int most) {
        Stream<Optional<String>> whose = Stream.concat(
                person.ids().stream().map(Optional::of),
                person.operator() ? Stream.of(Optional.empty()) : Stream.empty());
        Set<String> seen = new HashSet<>();
        return whose.flatMap(visitor -> store.list(visitor, most).stream())
                .filter(match -> seen.add(match.header().id()))
                .sorted(comparing((MatchSummary match) -> match.status().isOver())
                        .thenComparing(MatchSummary::changedAt, Comparator.reverseOrder()))
                .toList();
    }

    /** Needs no plugin, so a match that no longer opens can still be exported. */
    public MatchRecord record(MatchHeader header, Participants participants) {
        List<MatchRecord.Line> lines = store.movesAfter(header.id(), 0).stream()
                .map(move -> MatchRecord.Line.of(move.seat(), move.move()))
                .toList();
        return new MatchRecord(
                header.proposal(),
                header.seed(),
                header.plugins(),
                plugins.jarsOf(header),
                header.players(),
                participants.asPlayed().names(),
                lines);
    }

    /** The match as it stood after this many moves. */
    public Progress rewind(Match match, int moves) {
        Progress now = match.progress();
        return Progress.atStart(now.referee().setup(), match.header().seed(), now.catalogue())
                .replaying(store.movesAfter(match.header().id(), 0).subList(0, moves), match.header());
    }
}
