package org.arkush.core.tournament;

import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.core.people.Person;

/**
 * A club, at its present meeting. Each change makes a new one, or throws a {@link Refusal}.
 *
 * @param revision counts the stored changes, so that of two made at once only one is stored
 * @param earlier the ids of the copies that keep its earlier meetings, oldest first
 */
public record Club(String id, int revision, Plan plan, Roster roster, Meeting meeting, List<String> earlier) {
    public boolean isOver() {
        return meeting.cutShort()
                || (!meeting.rounds().isEmpty()
                        && isBetweenRounds()
                        && plan.format().pairing(this).isComplete());
    }

    public boolean isBetweenRounds() {
        return meeting.playing().isEmpty() && replaysDue().isEmpty();
    }

    /** The board at which the member is playing now. */
    public Optional<Board> boardOf(int member) {
        return meeting.playing().stream().filter(board -> board.has(member)).findFirst();
    }

    public Board board(String match) {
        return meeting.boards()
                .filter(board -> !board.isBye() && board.match().equals(match))
                .findFirst()
                .orElseThrow(() -> new Refusal("club.no-match"));
    }

    /** The boards that a knockout's latest round needs before it has all its winners. */
    public List<Board> replaysDue() {
        return plan.format() == Format.KNOCKOUT && !meeting.cutShort() ? new Knockout(this).replays() : List.of();
    }

    public List<Board> nextRound() {
        if (isOver()) {
            throw new Refusal("club.over");
        } else if (!isBetweenRounds()) {
            throw new Refusal("club.round-not-over");
        } else if (roster.active().size() < 2) {
            throw new Refusal("club.too-few");
        }
        List<Board> boards = plan.format().pairing(this).nextRound();
        return plan.computer().isPresent() ? withComputer(boards) : boards;
    }

    /** Somebody who is a member already stays as they are. */
    public Club joinedBy(Person person, String name) {
        if (roster.memberOf(person).isPresent()) {
            return this;
        } else if (isOver()) {
            throw new Refusal("club.over");
        }
        return with(roster.joinedBy(person, name)).withinItsSize();
    }

    /** One who has been paired stays in the table, since the others' tie-breaks count them. */
    public Club without(int member) {
        return with(
                meeting.boardsOf(member).isEmpty()
                        ? roster.with(Immutables.minus(roster.members(), roster.get(member)))
                        : roster.changing(member, Member::removed));
    }

    public Club deciding(String match, Result verdict) {
        Board board = board(match);
        if (board.result() != verdict && plan.format() == Format.KNOCKOUT && new Knockout(this).hasBuiltOn(board)) {
            throw new Refusal("club.built-on");
        }
        return with(meeting.changing(each -> each.equals(board) ? each.decidedAs(verdict) : each));
    }

    /** Like {@link #deciding}, but a match that has come to another end meanwhile keeps its result. */
    public Club closing(String match, Result verdict) {
        Board board = board(match);
        return board.isPlaying() || board.result() == verdict ? deciding(match, verdict) : this;
    }

    /** The next meeting, with everybody back in, and seeded by this one's table. */
    public Club meetingAgain(Plan next, String copy) {
        requireLatest();
        if (!isOver()) {
            throw new Refusal("club.not-over");
        }
        List<Member> members = Table.of(this).stream()
                .map(row -> row.member().withdrawn(false))
                .filter(not(Member::isRemoved))
                .toList();
        return new Club(id, revision, next, roster.with(members), Meeting.NOT_BEGUN, Immutables.plus(earlier, copy))
                .withinItsSize();
    }

    /** This meeting under an id of its own, which nobody can join. */
    public Club copiedAs(String copy) {
        return new Club(copy, 0, plan, roster.withoutCodes(), meeting.ended(), List.of());
    }

    /** False for the copy of an earlier meeting. */
    public boolean isLatest() {
        return !roster.code().isEmpty();
    }

    public void requireLatest() {
        if (!isLatest()) {
            throw new Refusal("club.met-again");
        }
    }

    public Club with(Roster changed) {
        return new Club(id, revision, plan, changed, meeting, earlier);
    }

    public Club with(Meeting changed) {
        return new Club(id, revision, plan, roster, changed, earlier);
    }

    public Club revised() {
        return new Club(id, revision + 1, plan, roster, meeting, earlier);
    }

    private Club withinItsSize() {
        if (roster.members().size() > plan.format().mostMembers()) {
            throw new Refusal("club.full", plan.format().mostMembers());
        }
        return this;
    }

    /** If the number of byes is odd, the last of them who has not met the computer yet does so. */
    private List<Board> withComputer(List<Board> boards) {
        List<Board> byes = Immutables.only(boards, Board::isBye);
        List<Board> filled = new ArrayList<>(boards);
        byes.stream()
                .filter(bye -> byes.size() % 2 == 1)
                .filter(bye ->
                        meeting.boardsOf(bye.members().get(0)).stream().noneMatch(old -> old.has(Board.COMPUTER)))
                .reduce((first, second) -> second)
                .ifPresent(bye -> filled.set(
                        boards.indexOf(bye),
                        new Beginnings(meeting).seat(bye.members().get(0), Board.COMPUTER)));
        return List.copyOf(filled);
    }
}
