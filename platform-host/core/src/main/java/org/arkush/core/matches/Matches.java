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
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.arkush.api.Typed;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Person;
import org.arkush.core.storage.MatchHeader;
import org.arkush.core.storage.MatchNews;
import org.arkush.core.storage.MatchStore;
import org.arkush.core.storage.MatchSummary;
import org.arkush.engine.records.MatchRecord;
import org.arkush.engine.words.Spelling;

/** Finds and opens stored matches. This process has at most one {@link Match} for each. */
@Singleton
public final class Matches {
    private static final int IDS_TO_SUGGEST_FROM = 5;

    private final MatchStore store;
    private final MatchPlugins plugins;
    private final Match.Services services;

    /** A match is in memory only while something else refers to it. */
    private final Cache<String, Match> live =
            CacheBuilder.newBuilder().weakValues().build();

    @Inject
    Matches(MatchStore store, MatchPlugins plugins, Match.Services services) {
        this.store = store;
        this.plugins = plugins;
        this.services = services;
    }

    public Optional<MatchSummary> find(String id) {
        return Optional.of(Typed.keyword(id)).filter(MatchIds::isWellFormed).flatMap(store::find);
    }

    /** Refuses a match that has been deleted since it was opened. */
    public MatchSummary summaryOf(Match match) {
        return store.find(match.header().id()).orElseThrow(Match.Expired::new);
    }

    /** Only for the operator, since the refusal suggests other matches' ids. */
    public MatchSummary require(String id) {
        return find(id).orElseThrow(() -> Spelling.unknown(
                "match.unknown",
                id,
                store.list(Optional.empty(), IDS_TO_SUGGEST_FROM).stream()
                        .map(match -> match.header().id())
                        .toList()));
    }

    /** Replays a stored match, unless it is in memory. Refuses if no available plugins replay it the same. */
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
            return live.get(
                    stored.header().id(), () -> new Match(services.loader().load(stored), services));
        } catch (ExecutionException | UncheckedExecutionException | ExecutionError e) {
            Throwables.throwIfUnchecked(Objects.requireNonNullElse(e.getCause(), e));
            throw new IllegalStateException(e);
        }
    }

    /** Whether it can be opened cheaply, with no replay from the start. */
    public boolean opensCheaply(MatchSummary stored) {
        Match match = live.getIfPresent(stored.header().id());
        return match != null && !match.isBehindPlugins();
    }

    /** Puts a match in memory, unless it is there already. */
    Match register(MatchState state) {
        Match match = new Match(state, services);
        return Objects.requireNonNullElse(
                live.asMap().putIfAbsent(match.header().id(), match), match);
    }

    /** It counts them one by one, since the map's own size includes matches that have been collected. */
    public int countInMemory() {
        return Iterables.size(Iterables.unmodifiableIterable(live.asMap().values()));
    }

    /** Unfinished ones first, then the latest. The operator gets up to {@code most} of their own, and as many others. */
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
