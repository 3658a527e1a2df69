package org.arkush.core.clubs;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.core.community.Community;
import org.arkush.core.matches.Match;
import org.arkush.core.people.Part;
import org.arkush.core.people.Person;
import org.arkush.core.storage.ClubStore;
import org.arkush.core.tournament.Board;
import org.arkush.core.tournament.Club;
import org.arkush.core.tournament.Member;
import org.arkush.core.tournament.Roster;

/** Lets people into a club by its code, or by the code that puts one member back. */
public final class ClubDoor {
    private final Clubs clubs;
    private final ClubStore store;
    private final ClubMatches matches;
    private final Community community;

    @Inject
    ClubDoor(Clubs clubs, ClubStore store, ClubMatches matches, Community community) {
        this.clubs = clubs;
        this.store = store;
        this.matches = matches;
        this.community = community;
    }

    /**
     * The club that the code leads to. It lets a stranger into a server for members only if the leader could hand out
     * that server's join link.
     */
    public Optional<Club> clubOf(String code, Person person) {
        community.requireNotBarred(person);
        Optional<Club> club = store.findByCode(code);
        if (club.filter(found -> !isModerated(found)).isPresent()) {
            community.requireAdmitted(person);
        }
        return club;
    }

    /** A repeat is harmless. The name is not needed by one who is a member already, or is being put back. */
    public void admit(Club club, String code, Person person, String name) {
        Optional<Member> returning = club.roster().awaitedBy(code);
        Club joined = clubs.change(club.id(), now -> admitted(now, code, person, name))
                .club();
        Member member = joined.roster().memberOf(person).orElseThrow();
        if (community.objectionTo(person).isPresent()) {
            community.welcome(person, member.name());
        }
        if (returning.isPresent()) {
            joined.boardOf(member.id())
                    .ifPresent(board ->
                            matches.open(board).ifPresent(match -> moveSeat(match, board.seatOf(member.id()), person)));
            List<Board> finished = Immutables.only(
                    joined.meeting().boardsOf(member.id()), board -> !board.isPlaying() && !board.isBye());
            matches.open(finished).forEach(match -> match.revise(now -> now.with(person, Part.WATCHING)));
        }
    }

    /** Lets another device of the same person lead and play in their clubs. */
    public void share(Person from, Person to) {
        clubs.of(from)
                .forEach(club ->
                        clubs.change(club.id(), now -> now.with(now.roster().sharing(from, to))));
    }

    public boolean hasClubsOf(Person person) {
        return !clubs.of(person).isEmpty();
    }

    private static Club admitted(Club club, String code, Person person, String name) {
        Roster roster = club.roster();
        if (roster.code().equals(code)) {
            return club.joinedBy(person, name);
        }
        Member returning = roster.awaitedBy(code).orElseThrow(() -> new Refusal("club.no-code"));
        Optional<Member> other = roster.memberOf(person).filter(own -> own.id() != returning.id());
        if (other.isPresent() && !club.meeting().boardsOf(other.get().id()).isEmpty()) {
            throw new Refusal("club.device-taken", other.get().name());
        }
        // One who has lost a phone often joins afresh before asking, and that entry is dropped.
        Club cleared = other.map(spare -> club.without(spare.id())).orElse(club);
        return cleared.with(cleared.roster().changing(returning.id(), member -> member.returnedOn(person.id())));
    }

    private static void moveSeat(Match match, Seat seat, Person person) {
        match.revise(now -> now.holdersOf(seat).contains(person.id())
                ? now
                : now.returning(seat, person, match.progress().log().size()));
    }

    private boolean isModerated(Club club) {
        return club.roster().isLedBy(Person.OPERATOR)
                || club.roster().leaders().stream().map(Person::guest).anyMatch(community::moderates);
    }
}
