package org.arkush.core.clubs;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.options.Option;
import org.arkush.core.clocks.Clocks;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.MatchEvents;
import org.arkush.core.matches.MatchIds;
import org.arkush.core.matches.MatchPlugins;
import org.arkush.core.matches.Matches;
import org.arkush.core.people.Occupant;
import org.arkush.core.people.Part;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Person;
import org.arkush.core.storage.ClubStore.NewMatch;
import org.arkush.core.storage.MatchHeader;
import org.arkush.core.storage.Series;
import org.arkush.core.storage.StoreFailure;
import org.arkush.core.threads.Outcomes;
import org.arkush.core.tournament.Board;
import org.arkush.core.tournament.Club;
import org.arkush.core.tournament.Member;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.referee.Referee;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.AssistOptions;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setting;
import org.arkush.engine.setup.Setup;

/** Makes the matches that a club's boards are played in, and finds them again. */
public final class ClubMatches {
    private static final List<Player> TWO_PEOPLE = List.of(Player.HUMAN, Player.HUMAN);

    private final Matches matches;
    private final MatchPlugins plugins;
    private final MatchEvents events;
    private final MatchIds ids;
    private final Provider<Seed> seeds;

    /** A club in which every board has its match, and those of the matches that are still to be stored. */
    record Dealt(Club club, List<NewMatch> matches) {}

    @Inject
    ClubMatches(Matches matches, MatchPlugins plugins, MatchEvents events, MatchIds ids, Provider<Seed> seeds) {
        this.matches = matches;
        this.plugins = plugins;
        this.events = events;
        this.ids = ids;
        this.seeds = seeds;
    }

    /**
     * The set-up as a club plays it, or a refusal if two cannot. The first seat begins, since the pairing decides that.
     *
     * @param chosen the leader's own settings. Hints and takebacks are off unless these name them
     */
    public Proposal fitted(Proposal proposal, Map<String, String> chosen) {
        Proposal fitted = proposal.with(Setting.FIRST, "1");
        Setup setup = Setup.seating(TWO_PEOPLE, fitted, plugins.installed());
        for (Option<Boolean> help : List.of(AssistOptions.HINTS, AssistOptions.TAKEBACKS)) {
            if (!chosen.containsKey(help.key()) && AssistOptions.isOffered(help, setup)) {
                fitted = fitted.with(help.key(), "false");
            }
        }
        return fitted;
    }

    /** Opens the board's match, unless it has been erased or its plugins are gone. */
    public Optional<Match> open(Board board) {
        try {
            return matches.find(board.match()).map(matches::open);
        } catch (StoreFailure down) {
            throw down;
        } catch (Refusal unplayable) {
            return Optional.empty();
        }
    }

    public List<Match> open(List<Board> boards) {
        return boards.stream().flatMap(board -> open(board).stream()).toList();
    }

    /** Changes the clocks of all these matches at once, and returns when that is on disk. */
    static void adjustClocks(List<Match> playing, UnaryOperator<Clocks> change) {
        Outcomes.await(CompletableFuture.allOf(
                playing.stream().map(match -> match.adjustClocks(change)).toArray(CompletableFuture[]::new)));
    }

    /** The club holds each of its matches as their creator, so that no player's deleting erases one. */
    static Person keeperOf(String club) {
        return Person.guest("club:" + club);
    }

    Dealt deal(Club club) {
        List<Board> unmade =
                Immutables.only(club.meeting().playing(), board -> board.match().isEmpty());
        if (unmade.isEmpty()) {
            return new Dealt(club, List.of());
        }
        Catalogue installed = plugins.installed();
        Setup setup = Setup.seating(TWO_PEOPLE, club.plan().proposal(), installed);
        List<NewMatch> made = new ArrayList<>();
        Map<Board, Board> dealt = new HashMap<>();
        for (Board board : unmade) {
            List<Player> players = board.members().stream()
                    .map(member ->
                            member == Board.COMPUTER ? new Player(club.plan().computer()) : Player.HUMAN)
                    .toList();
            MatchHeader header = new MatchHeader(
                    ids.next(),
                    setup.agreed(),
                    plugins.usedBy(setup, players, installed),
                    players,
                    seeds.get(),
                    Series.ofClub(club.id()));
            made.add(new NewMatch(
                    header,
                    participants(club, board),
                    new Referee(setup, header.seed()).start().status()));
            dealt.put(board, board.playedIn(header.id()));
        }
        return new Dealt(club.with(club.meeting().changing(board -> dealt.getOrDefault(board, board))), made);
    }

    /** Starts the clocks of matches that have just been stored, so that they run for a member who never comes too. */
    List<Match> begin(Dealt dealt) {
        dealt.matches().forEach(match -> plugins.keepFor(match.header()));
        List<Match> begun = open(dealt.matches().stream()
                .map(match -> dealt.club().board(match.header().id()))
                .toList());
        adjustClocks(
                begun,
                clocks -> dealt.club().meeting().paused() ? clocks.start().pause() : clocks.start());
        begun.forEach(events::announceDealt);
        return begun;
    }

    private static Participants participants(Club club, Board board) {
        List<Integer> people = Immutables.minus(board.members(), Board.COMPUTER);
        Participants all = Participants.startedBy(
                keeperOf(club.id()),
                List.of(),
                people.stream().map(board::seatOf).toList());
        for (int id : people) {
            Member member = club.roster().get(id);
            Seat seat = board.seatOf(id);
            all = all.with(all.occupants().with(seat, Occupant.named(member.name(), true)));
            for (String device : member.devices()) {
                all = all.with(Person.guest(device), Part.playing(seat));
            }
        }
        for (String leader : club.roster().leaders()) {
            all = all.with(Person.guest(leader), Part.WATCHING);
        }
        return all;
    }
}
