package org.arkush.core.clubs;

import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.core.clocks.Clocks;
import org.arkush.core.community.Community;
import org.arkush.core.matches.MatchIds;
import org.arkush.core.people.Occupant;
import org.arkush.core.people.Person;
import org.arkush.core.storage.ClubStore;
import org.arkush.core.storage.ListStore;
import org.arkush.core.threads.Outcomes;
import org.arkush.core.tournament.Board;
import org.arkush.core.tournament.Club;
import org.arkush.core.tournament.Member;
import org.arkush.core.tournament.Plan;
import org.arkush.core.tournament.Result;
import org.arkush.core.tournament.Roster;

/**
 * What a club's leader may do. Where that changes both the club and its matches, the steps are ordered so that a crash
 * between them leaves something that the same request, sent again, completes.
 */
public final class Leading {
    private final Clubs clubs;
    private final ClubStore store;
    private final ClubMatches matches;
    private final ClubCodes codes;
    private final MatchIds ids;
    private final ListStore lists;

    @Inject
    Leading(Clubs clubs, ClubStore store, ClubMatches matches, ClubCodes codes, MatchIds ids, ListStore lists) {
        this.clubs = clubs;
        this.store = store;
        this.matches = matches;
        this.codes = codes;
        this.ids = ids;
        this.lists = lists;
    }

    /** Opens a club for its leader, and refuses anybody else. */
    public Club open(String id, Person person) {
        Club club = clubs.open(id, person);
        if (!club.roster().isLedBy(person)) {
            throw new Community.Forbidden("club.leader-only");
        }
        return club;
    }

    /** Starts the next round. If the number names one that has begun already, nothing happens. */
    public Clubs.Changed startRound(Club club, Optional<Integer> number) {
        return clubs.change(club.id(), now -> {
            int begun = now.meeting().rounds().size();
            if (number.orElse(begun + 1) > begun + 1) {
                throw new Refusal("club.not-next", begun + 1);
            }
            return number.orElse(begun + 1) <= begun
                    ? now
                    : now.with(now.meeting().withRound(now.nextRound()));
        });
    }

    /** Ends the match if it is still being played, and otherwise overrules its result. */
    public void decide(Club club, String match, Result verdict) {
        Board board = club.board(match);
        if (board.isPlaying()) {
            adjudge(board, verdict);
        }
        clubs.change(club.id(), now -> now.deciding(match, verdict));
    }

    public void pause(Club club) {
        Club paused = clubs.change(club.id(), now -> now.with(now.meeting().paused(true)))
                .club();
        ClubMatches.adjustClocks(matches.open(paused.meeting().playing()), Clocks::pause);
    }

    public void resume(Club club) {
        ClubMatches.adjustClocks(matches.open(club.meeting().playing()), Clocks::resume);
        clubs.change(club.id(), now -> now.with(now.meeting().paused(false)));
    }

    public void addTime(Club club, Duration more) {
        ClubMatches.adjustClocks(
                matches.open(club.meeting().playing()),
                clocks -> clocks.add(Seat.ONE, more).add(Seat.TWO, more));
    }

    public void addTime(Club club, int member, Duration more) {
        Board board = club.boardOf(member).orElseThrow(() -> new Refusal("club.not-playing"));
        ClubMatches.adjustClocks(matches.open(List.of(board)), clocks -> clocks.add(board.seatOf(member), more));
    }

    public void rename(Club club, int member, String name) {
        Club renamed = changeRoster(club, roster -> roster.renaming(member, name));
        Occupant who = Occupant.named(renamed.roster().get(member).name(), true);
        renamed.boardOf(member)
                .ifPresent(board -> matches.open(board)
                        .ifPresent(match -> match.revise(
                                now -> now.with(now.occupants().renaming(board.seatOf(member), who, false)))));
    }

    /** Leaves the member out of the coming rounds, and gives any match that they are playing to their opponent. */
    public void withdraw(Club club, int member) {
        forfeit(changeRoster(club, roster -> roster.changing(member, same -> same.withdrawn(true))), member);
    }

    public void reinstate(Club club, int member) {
        changeRoster(club, roster -> roster.changing(member, same -> same.withdrawn(false)));
    }

    public void remove(Club club, int member) {
        forfeit(clubs.change(club.id(), now -> now.without(member)).club(), member);
    }

    /** The code that lets this member back in on another device. It stays the same until it has been used. */
    public String returnCode(Club club, int member) {
        club.requireLatest();
        UnaryOperator<Member> awaited = same -> same.returnCode().isEmpty() ? same.awaitedBy(codes.next()) : same;
        return changeRoster(club, roster -> roster.changing(member, awaited))
                .roster()
                .get(member)
                .returnCode();
    }

    public String code(Club club) {
        club.requireLatest();
        return club.roster().code();
    }

    public void renewCode(Club club) {
        club.requireLatest();
        changeRoster(club, roster -> roster.withCode(codes.next()));
    }

    /** Ends the meeting with the table as it stands. The matches that are still being played are void. */
    public void end(Club club) {
        Club ended =
                clubs.change(club.id(), now -> now.with(now.meeting().ended())).club();
        ended.meeting().playing().forEach(board -> close(ended, board, Result.VOID));
    }

    public void meetAgain(Club club, Plan plan) {
        clubs.change(club.id(), now -> now.meetingAgain(plan, ids.next()));
    }

    /** Deletes the club with its earlier meetings. Their matches stay for as long as a player keeps them. */
    public void disband(Club club) {
        club.requireLatest();
        end(club);
        List<Club> earlier =
                club.earlier().stream().flatMap(id -> store.find(id).stream()).toList();
        for (Club meeting : Immutables.plus(earlier, club)) {
            meeting.meeting()
                    .matches()
                    .forEach(match -> lists.remove(match, ClubMatches.keeperOf(club.id()), Set.of()));
            store.delete(meeting.id());
        }
    }

    private void forfeit(Club club, int member) {
        club.boardOf(member)
                .ifPresent(board -> close(club, board, Result.wonBy(board.seatOf(board.opponentOf(member)))));
    }

    private void close(Club club, Board board, Result verdict) {
        adjudge(board, verdict);
        clubs.change(club.id(), now -> now.closing(board.match(), verdict));
    }

    private void adjudge(Board board, Result verdict) {
        Status.Over end = verdict == Result.VOID ? Status.calledOff() : new Status.Over(verdict.winners());
        matches.open(board).ifPresent(playing -> Outcomes.await(playing.adjudge(end)));
    }

    private Club changeRoster(Club club, UnaryOperator<Roster> change) {
        return clubs.change(club.id(), now -> now.with(change.apply(now.roster())))
                .club();
    }
}
