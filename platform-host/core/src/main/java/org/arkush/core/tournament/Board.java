package org.arkush.core.tournament;

import java.util.List;
import org.arkush.api.Seat;

/**
 * One pairing of a round.
 *
 * @param members their ids by seat, and the first begins. A bye has only one
 * @param match its id; empty for a bye, and until the match is made
 * @param decided whether the result is the leader's word
 */
public record Board(List<Integer> members, String match, Result result, boolean decided) {
    /** Stands for a member's id in the computer's seat. */
    public static final int COMPUTER = 0;

    public static Board between(int first, int second) {
        return new Board(List.of(first, second), "", Result.PLAYING, false);
    }

    public static Board bye(int member) {
        return new Board(List.of(member), "", Result.BYE, false);
    }

    public boolean isBye() {
        return result == Result.BYE;
    }

    public boolean isPlaying() {
        return result == Result.PLAYING;
    }

    public boolean has(int member) {
        return members.contains(member);
    }

    /** Whether it is neither a bye nor a match against the computer. */
    public boolean isBetweenMembers() {
        return !isBye() && !has(COMPUTER);
    }

    public Seat seatOf(int member) {
        return new Seat(members.indexOf(member) + 1);
    }

    public int opponentOf(int member) {
        return members.get(1 - members.indexOf(member));
    }

    public boolean isWonBy(int member) {
        return result.winners().contains(seatOf(member));
    }

    public boolean isLostBy(int member) {
        return !result.winners().isEmpty() && !isWonBy(member);
    }

    /** What the member earned by playing, which for a bye is nothing. */
    public double scoreOf(int member) {
        if (result == Result.DRAW) {
            return 0.5;
        }
        return isWonBy(member) ? 1 : 0;
    }

    public Board playedIn(String matchId) {
        return new Board(members, matchId, result, decided);
    }

    public Board endedAs(Result outcome) {
        return new Board(members, match, outcome, false);
    }

    public Board decidedAs(Result verdict) {
        return new Board(members, match, verdict, true);
    }
}
