package org.arkush.app.matches;

import static java.util.stream.Collectors.joining;

import com.google.common.cache.CacheBuilder;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentMap;
import java.util.function.BiFunction;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;
import org.arkush.app.store.MatchHeader;
import org.arkush.app.store.MatchStore;
import org.arkush.app.store.MatchSummary;
import org.arkush.app.store.StoredMove;
import org.arkush.engine.bots.Player;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.records.MatchRecord;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.words.Spelling;

/** Starts, opens, imports and exports matches. */
@Singleton
public final class Matches {
    /** No 0, 1, i, l or o, since ids get typed. */
    private static final String ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz";

    private static final int ID_LENGTH = 8;
    private static final int IDS_TO_SUGGEST_FROM = 5;

    private final MatchStore store;
    private final Provider<Catalogue> catalogue;
    private final SecureRandom random;
    /** A match stays in memory for as long as somebody watches or plays it. */
    private final ConcurrentMap<String, Match> live =
            CacheBuilder.newBuilder().weakValues().<String, Match>build().asMap();

    @Inject
    Matches(MatchStore store, Provider<Catalogue> catalogue, SecureRandom random) {
        this.store = store;
        this.catalogue = catalogue;
        this.random = random;
    }

    public Match start(Proposal proposal, List<Player> players, Seed seed, String owner) {
        return adopt(new MatchRecord(proposal, seed, List.of(), players, List.of()), owner, (line, refusal) -> refusal);
    }

    /**
     * Stores a record as a new match, whole or not at all. Seats that it says nothing of are people's.
     *
     * @param blame says which line a refused move was on
     */
    public Match adopt(MatchRecord record, String owner, BiFunction<MatchRecord.Line, Refusal, Refusal> blame) {
        Setup setup = Seating.setupFor(record.proposal(), record.players(), catalogue.get());
        List<Player> players =
                record.players().isEmpty() ? Collections.nCopies(setup.seats().size(), Player.HUMAN) : record.players();
        Referee referee = new Referee(setup, record.seed());
        Position position = referee.start();
        List<StoredMove> moves = new ArrayList<>();
        for (MatchRecord.Line line : record.moves()) {
            try {
                Played played = referee.play(position, referee.seat(line.seat()), line.move());
                moves.add(StoredMove.of(played, ""));
                position = played.position();
            } catch (Refusal refusal) {
                throw blame.apply(line, refusal);
            }
        }
        MatchHeader header = new MatchHeader(newId(), owner, setup.agreed(), setup.plugins(), players, record.seed());
        store.create(header, moves, position.status());
        return open(header);
    }

    public Optional<MatchHeader> find(String id) {
        return store.find(Typed.keyword(id)).map(MatchSummary::header);
    }

    /** For the operator, who may be told of other matches' ids. */
    public MatchHeader require(String id) {
        return find(id).orElseThrow(() -> Spelling.unknown(
                "match.unknown",
                id,
                store.list(Optional.empty(), IDS_TO_SUGGEST_FROM).stream()
                        .map(match -> match.header().id())
                        .toList()));
    }

    /** Replays a saved match. If its plugins are gone or play differently, it is left untouched and says so. */
    public Match open(MatchHeader header) {
        Match match = live.computeIfAbsent(header.id(), id -> new Match(header, catalogue, store));
        match.catchUp();
        return match;
    }

    public List<MatchSummary> list(Optional<String> owner, int most) {
        return store.list(owner, most);
    }

    public boolean isOver(MatchHeader header) {
        return store.find(header.id()).orElseThrow().status().isOver();
    }

    /** Needs no plugin, so a match that no longer opens can still be exported. */
    public MatchRecord record(MatchHeader header) {
        List<MatchRecord.Line> lines = store.movesAfter(header.id(), 0).stream()
                .map(move -> new MatchRecord.Line(0, move.seat().number(), move.move()))
                .toList();
        return new MatchRecord(header.proposal(), header.seed(), header.plugins(), header.players(), lines);
    }

    /** The unfinished matches that open now and would not with these other plugins. */
    public List<MatchHeader> strandedBy(Catalogue other) {
        Catalogue current = catalogue.get();
        return store.list(Optional.empty(), Integer.MAX_VALUE).stream()
                .filter(match -> !match.status().isOver())
                .map(MatchSummary::header)
                .filter(header -> !opensWith(other, header) && opensWith(current, header))
                .toList();
    }

    private boolean opensWith(Catalogue plugins, MatchHeader header) {
        List<StoredMove> moves = store.movesAfter(header.id(), 0);
        try {
            return Progress.atStart(header, plugins)
                            .replaying(moves, header)
                            .log()
                            .size()
                    == moves.size();
        } catch (Refusal refusal) {
            return false;
        }
    }

    private String newId() {
        String id = random.ints(ID_LENGTH, 0, ID_LETTERS.length())
                .mapToObj(index -> ID_LETTERS.substring(index, index + 1))
                .collect(joining());
        return store.find(id).isPresent() ? newId() : id;
    }
}
