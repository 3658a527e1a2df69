package org.arkush.core.matches;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import com.google.common.collect.Lists;
import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.arkush.api.Event;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.core.storage.MatchHeader;
import org.arkush.core.storage.StoredMove;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Setup;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A match's moves so far and the position that they lead to, with the plugins that refereed them. */
public record Progress(Catalogue catalogue, Referee referee, Position position, List<Entry> log) {
    private static final Logger LOG = LoggerFactory.getLogger(Progress.class);

    /**
     * As little of a move as a live match needs, since thousands are in memory at once.
     *
     * @param id a hash of the id that its client gave it
     * @param tellings the sentences of each event that has any
     */
    public record Entry(Seat seat, long id, List<List<Event.Telling>> tellings, Played.Effect effect) {
        /** Matches of one game repeat the same sentences, so equal ones are held once to save memory. */
        private static final Interner<List<List<Event.Telling>>> TOLD = Interners.newWeakInterner();

        private static final long FALLBACK = fingerprint(Attempt.FALLBACK);

        private static final long LATE = fingerprint(Attempt.LATE);

        private static long fingerprint(String id) {
            return Hashing.farmHashFingerprint64().hashString(id, UTF_8).asLong();
        }

        private static Entry of(Played played, String id) {
            List<List<Event.Telling>> tellings = new ArrayList<>();
            for (Event event : played.events()) {
                if (!event.tellings().isEmpty()) {
                    tellings.add(event.tellings());
                }
            }
            return new Entry(played.seat(), fingerprint(id), TOLD.intern(List.copyOf(tellings)), played.effect());
        }

        /** Whether it was made at random, for a bot that failed. */
        public boolean isFallback() {
            return id == FALLBACK;
        }

        public List<Text> toldTo(Viewer viewer) {
            List<Text> lines = new ArrayList<>();
            if (id == LATE) {
                lines.add(Text.of("match.moved-at-random", seat));
            }
            tellings.forEach(
                    ofOneEvent -> Event.Telling.heardBy(viewer, ofOneEvent).ifPresent(lines::add));
            return lines;
        }
    }

    /** The match before its first move, or a refusal that names the plugins that it needs. */
    static Progress atStart(MatchHeader header, Catalogue catalogue) {
        Setup setup;
        try {
            setup = Setup.of(header.proposal(), catalogue);
        } catch (Refusal refusal) {
            throw adviceOnMissingPlugins(header, catalogue)
                    .map(advice -> new Refusal("match.needs-plugin", header.id(), advice))
                    .orElseGet(() -> new Refusal("match.cannot-open", header.id(), refusal.reason(), header.plugins()));
        }
        return atStart(setup, header.seed(), catalogue);
    }

    private static Optional<Text> adviceOnMissingPlugins(MatchHeader header, Catalogue catalogue) {
        List<String> disabled = header.playedWith().jars().orElse(Map.of()).keySet().stream()
                .filter(catalogue.disabled()::contains)
                .toList();
        return disabled.isEmpty()
                ? Optional.of(catalogue.lacking(header.plugins()))
                        .filter(lacking -> !lacking.isEmpty())
                        .map(catalogue::howToGet)
                : Optional.of(Text.of("plugin.enable", disabled));
    }

    static Progress atStart(Setup setup, Seed seed, Catalogue catalogue) {
        Referee referee = new Referee(setup, seed);
        return new Progress(catalogue, referee, referee.start(), List.of());
    }

    /** Plays stored moves again, and refuses if they no longer give the stored events. */
    Progress replaying(List<StoredMove> moves, MatchHeader header) {
        return replaying(moves, header, StoredMove::isReproducedBy);
    }

    /** The same, and it also refuses an event or a field that the stored move lacks. */
    Progress replayingExactly(List<StoredMove> moves, MatchHeader header) {
        return replaying(moves, header, StoredMove::isReproducedExactlyBy);
    }

    private Progress replaying(List<StoredMove> moves, MatchHeader header, BiPredicate<StoredMove, Played> same) {
        List<Entry> longer = new ArrayList<>(log);
        Position reached = position;
        for (StoredMove stored : moves) {
            Played played = replay(reached, stored)
                    .filter(again -> same.test(stored, again))
                    .orElseThrow(() ->
                            new Refusal("match.plays-differently", header.id(), longer.size() + 1, header.plugins()));
            longer.add(Entry.of(played, stored.id()));
            reached = played.position();
        }
        return moves.isEmpty() ? this : new Progress(catalogue, referee, reached, List.copyOf(longer));
    }

    private Optional<Played> replay(Position before, StoredMove stored) {
        try {
            return Optional.of(referee.replay(before, stored.seat(), stored.move()));
        } catch (Refusal refusal) {
            // Only the log may say why, since the reason can name a secret move.
            LOG.info("A stored move is now refused", refusal);
            return Optional.empty();
        }
    }

    Progress after(Played played, String id) {
        return new Progress(catalogue, referee, played.position(), Immutables.plus(log, Entry.of(played, id)));
    }

    /** After moves that came with no ids. */
    Progress afterAll(List<Played> played) {
        Position reached =
                played.isEmpty() ? position : played.get(played.size() - 1).position();
        return new Progress(
                catalogue,
                referee,
                reached,
                Immutables.joined(log, Lists.transform(played, each -> Entry.of(each, ""))));
    }

    /** Whether a move with this seat and id has been played already. */
    boolean has(Attempt attempt) {
        if (attempt.id().isEmpty() || attempt.id().equals(Attempt.FALLBACK)) {
            return false;
        }
        long id = Entry.fingerprint(attempt.id());
        for (Entry entry : log) {
            if (entry.id() == id && entry.seat().equals(attempt.seat())) {
                return true;
            }
        }
        return false;
    }
}
