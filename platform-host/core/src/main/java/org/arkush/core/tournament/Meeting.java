package org.arkush.core.tournament;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.arkush.api.Immutables;

/**
 * The play of one meeting.
 *
 * @param paused whether the leader has stopped the clocks
 * @param cutShort whether the leader has ended it before its last round
 */
public record Meeting(List<List<Board>> rounds, boolean paused, boolean cutShort) {
    public static final Meeting NOT_BEGUN = new Meeting(List.of(), false, false);

    /** The boards of the latest round. */
    public List<Board> latest() {
        return rounds.isEmpty() ? List.of() : rounds.get(rounds.size() - 1);
    }

    public List<Board> playing() {
        return Immutables.only(latest(), Board::isPlaying);
    }

    public Stream<Board> boards() {
        return rounds.stream().flatMap(List::stream);
    }

    public List<Board> boardsOf(int member) {
        return boards().filter(board -> board.has(member)).toList();
    }

    /** The ids of all its matches. */
    public List<String> matches() {
        return boards().filter(board -> !board.isBye()).map(Board::match).toList();
    }

    public Meeting changing(UnaryOperator<Board> change) {
        return new Meeting(
                rounds.stream()
                        .map(round -> round.stream().map(change).toList())
                        .toList(),
                paused,
                cutShort);
    }

    public Meeting withRound(List<Board> boards) {
        return new Meeting(Immutables.plus(rounds, boards), false, cutShort);
    }

    /** Adds boards to the latest round. */
    public Meeting withReplays(List<Board> boards) {
        List<List<Board>> earlier = rounds.subList(0, rounds.size() - 1);
        return new Meeting(Immutables.plus(earlier, Immutables.joined(latest(), boards)), paused, cutShort);
    }

    public Meeting paused(boolean stopped) {
        return new Meeting(rounds, stopped, cutShort);
    }

    public Meeting ended() {
        return new Meeting(rounds, false, true);
    }
}
