package org.arkush.core.matches;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.core.clocks.Clocks;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Person;
import org.arkush.core.people.Profile;
import org.arkush.core.storage.MatchHeader;
import org.arkush.core.storage.MatchStore;
import org.arkush.core.storage.MatchSummary;
import org.arkush.core.storage.PlayedWith;
import org.arkush.core.storage.Series;
import org.arkush.core.storage.StoredMove;
import org.arkush.core.threads.Outcomes;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.records.MatchRecord;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;

/** Makes new matches, and stores them. */
public final class MatchFactory {
    private final Matches matches;
    private final MatchStore store;
    private final MatchPlugins plugins;
    private final MatchIds ids;

    /** How many moves a reworked match has, and why the next was refused. */
    public record Reworked(int moves, Optional<Text> stoppedBy) {}

    @Inject
    MatchFactory(Matches matches, MatchStore store, MatchPlugins plugins, MatchIds ids) {
        this.matches = matches;
        this.store = store;
        this.plugins = plugins;
        this.ids = ids;
    }

    /**
     * Starts a match in which the creator holds every person's seat but the invited ones.
     *
     * @param people who sits in some of the creator's seats
     */
    public Match start(
            Proposal proposal,
            List<Player> players,
            List<Seat> invited,
            Map<Seat, Profile> people,
            Seed seed,
            Person creator) {
        MatchRecord empty = new MatchRecord(proposal, seed, List.of(), players, List.of());
        Match match = create(empty, plugins.installed(), invited, people, creator, (line, refusal) -> refusal);
        Outcomes.await(match.adjustClocks(Clocks::start));
        return match;
    }

    /**
     * Stores a record as a new match of the operator's, whole or not at all. If it names no players, all are people.
     *
     * @param blame adds to a refusal which line the move was on
     */
    public Match importRecord(
            MatchRecord record, Catalogue catalogue, BiFunction<MatchRecord.Line, Refusal, Refusal> blame) {
        return create(record, catalogue, List.of(), Map.of(), Person.OPERATOR, blame);
    }

    /**
     * Rewrites a match, under its own id, with another set-up and as many of these moves as are still legal. It is only
     * for the scratch matches of {@code arkush dev}.
     */
    public Reworked rework(MatchSummary stored, Proposal proposal, List<MatchRecord.Line> lines) {
        MatchHeader old = stored.header();
        Catalogue catalogue = plugins.installed();
        Setup setup = Setup.seating(old.players(), proposal, catalogue);
        Progress start = Progress.atStart(setup, old.seed(), catalogue);
        List<Played> played = new ArrayList<>();
        Optional<Text> stoppedBy = playUntilRefused(lines, start, played).map(Refusal::reason);
        Progress progress = start.afterAll(played);
        PlayedWith playedWith = plugins.usedBy(setup, old.players(), catalogue);
        MatchHeader header =
                new MatchHeader(old.id(), setup.agreed(), playedWith, old.players(), old.seed(), old.series());
        matches.register(MatchState.of(header, stored.participants(), start)).rewrite(now -> {
            store.replace(
                    header,
                    now.participants(),
                    toStored(played),
                    progress.position().status());
            return MatchState.of(header, now.participants(), progress);
        });
        return new Reworked(played.size(), stoppedBy);
    }

    private Match create(
            MatchRecord record,
            Catalogue catalogue,
            List<Seat> invited,
            Map<Seat, Profile> people,
            Person creator,
            BiFunction<MatchRecord.Line, Refusal, Refusal> blame) {
        Setup setup = Setup.seating(record.players(), record.proposal(), catalogue);
        List<Player> players =
                record.players().isEmpty() ? Collections.nCopies(setup.seats().size(), Player.HUMAN) : record.players();
        Progress start = Progress.atStart(setup, record.seed(), catalogue);
        List<Played> played = new ArrayList<>();
        playUntilRefused(record.moves(), start, played).ifPresent(refusal -> {
            throw blame.apply(record.moves().get(played.size()), refusal);
        });
        Progress progress = start.afterAll(played);
        List<Seat> own = setup.seats().stream()
                .filter(seat -> players.get(seat.number() - 1).isHuman() && !invited.contains(seat))
                .toList();
        Participants participants = Participants.startedBy(creator, own, invited);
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
        MatchHeader header;
        do {
            header = new MatchHeader(ids.next(), setup.agreed(), playedWith, players, record.seed(), Series.FIRST);
        } while (!store.create(
                header, participants, toStored(played), progress.position().status()));
        plugins.keepFor(header);
        return matches.register(MatchState.of(header, participants, progress));
    }

    /** Adds the legal moves to {@code played}, and returns the refusal of the first that is not. */
    private static Optional<Refusal> playUntilRefused(
            List<MatchRecord.Line> lines, Progress start, List<Played> played) {
        Referee referee = start.referee();
        Position position = start.position();
        for (MatchRecord.Line line : lines) {
            try {
                Played move = line.playOn(position, referee);
                played.add(move);
                position = move.position();
            } catch (Refusal refusal) {
                return Optional.of(refusal);
            }
        }
        return Optional.empty();
    }

    private static List<StoredMove> toStored(List<Played> played) {
        return played.stream().map(move -> StoredMove.of(move, "")).toList();
    }
}
