package org.arkush.core.tournament;

import static java.util.Comparator.comparing;

import com.google.common.math.IntMath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.arkush.api.Immutables;

/** Whoever loses is out. Byes bring the field down to a power of two, and the winners of neighbouring boards meet. */
final class Knockout implements Pairing {
    private final Meeting meeting;
    private final List<Integer> active;

    Knockout(Club club) {
        this.meeting = club.meeting();
        this.active = club.roster().active();
    }

    @Override
    public boolean isComplete() {
        return stillIn().size() < 2;
    }

    @Override
    public List<Board> nextRound() {
        return meeting.rounds().isEmpty() ? firstRound() : laterRound();
    }

    /** A match that nobody has won is played again, and the other begins. */
    List<Board> replays() {
        return meeting.latest().stream()
                .filter(board -> board.result().isUndecided())
                .filter(board -> !hasBuiltOn(board))
                .filter(board -> board.members().stream().allMatch(this::isHere))
                .map(board ->
                        Board.between(board.members().get(1), board.members().get(0)))
                .toList();
    }

    /** Whether a replay or a later round has followed from this board's result. */
    boolean hasBuiltOn(Board board) {
        List<Board> latest = meeting.latest();
        return !latest.contains(board)
                || latest.subList(latest.indexOf(board) + 1, latest.size()).stream()
                        .anyMatch(later -> later.members().containsAll(board.members()));
    }

    /** For each member who has been paired, the last round that they were in, or the one after it if they went through. */
    Map<Integer, Integer> roundsReached() {
        Map<Integer, Integer> reached = new HashMap<>();
        int latest = meeting.rounds().size();
        for (int round = 1; round <= latest; round++) {
            for (Board board : meeting.rounds().get(round - 1)) {
                for (int member : Immutables.minus(board.members(), Board.COMPUTER)) {
                    reached.put(member, goesThrough(member, board) ? round + 1 : round);
                }
            }
        }
        // If all the others who went through have left, the last one wins the next round without playing it.
        List<Integer> field = stillIn();
        if (field.size() == 1 && Collections.frequency(reached.values(), latest + 1) > 1) {
            reached.replace(field.get(0), latest + 1, latest + 2);
        }
        return reached;
    }

    /** A match that nobody won is not played again if the opponent has left. */
    private boolean goesThrough(int member, Board board) {
        return board.isBye()
                || board.isWonBy(member)
                || (board.result().isUndecided() && isHere(member) && !isHere(board.opponentOf(member)));
    }

    private boolean isHere(int member) {
        return member == Board.COMPUTER || active.contains(member);
    }

    /** The first seeds get the byes, and are kept apart for as long as can be. */
    private List<Board> firstRound() {
        int size = IntMath.ceilingPowerOfTwo(active.size());
        return bracket(size / 2).stream()
                .map(seed -> size - 1 - seed < active.size()
                        ? Board.between(active.get(seed), active.get(size - 1 - seed))
                        : Board.bye(active.get(seed)))
                .toList();
    }

    /** The seeds in the order of their boards, such as 0, 3, 1, 2. */
    private static List<Integer> bracket(int boards) {
        return boards == 1
                ? List.of(0)
                : bracket(boards / 2).stream()
                        .flatMap(seed -> Stream.of(seed, boards - 1 - seed))
                        .toList();
    }

    /** It has byes only if somebody has come or gone. They go to those who have won the most. */
    private List<Board> laterRound() {
        List<Integer> field = stillIn();
        List<Integer> resting = field.stream()
                .sorted(comparing(this::winsOf).reversed())
                .limit(IntMath.ceilingPowerOfTwo(field.size()) - field.size())
                .toList();
        List<Integer> playing = Immutables.only(field, member -> !resting.contains(member));
        List<Board> boards = new ArrayList<>();
        Beginnings beginnings = new Beginnings(meeting);
        for (int place = 0; place < playing.size(); place += 2) {
            boards.add(beginnings.seat(playing.get(place), playing.get(place + 1)));
        }
        return Immutables.joined(boards, resting.stream().map(Board::bye).toList());
    }

    private long winsOf(int member) {
        return meeting.boardsOf(member).stream()
                .filter(board -> board.isWonBy(member))
                .count();
    }

    /** In the order of their boards, with late-comers last. */
    private List<Integer> stillIn() {
        return Stream.concat(meeting.latest().stream().flatMap(board -> board.members().stream()), active.stream())
                .distinct()
                .filter(active::contains)
                .filter(member -> meeting.boardsOf(member).stream().noneMatch(board -> board.isLostBy(member)))
                .toList();
    }
}
