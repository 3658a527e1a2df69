package org.arkush.engine.bots;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.arkush.api.Dice;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Turns;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.OpenMatch;
import org.arkush.engine.referee.Position;
import org.arkush.engine.work.Cancellation;

/**
 * Plays a small game, or the end of a large one, perfectly. It follows every line to the end, and works out only once a
 * position that several lines reach. A house rule might tell those lines apart, so this is for a game's own rules alone.
 */
final class ExactSearch {
    private static final double WIN = 1;
    private static final double DRAW = 0.5;
    private static final int LONGEST_LINE = 150;
    private static final int PROBES = 8;

    /** About as many ways to play on as can be searched. Cut-offs leave little more than the square root to visit. */
    private static final double MOST_LINES = 3e10;

    /** All that the rest of a match depends on. The moves that led here are left out. */
    private record Key(Object position, Turns turns, int movesMade, int movesLeft) {
        static Key of(Position position) {
            OpenMatch match = (OpenMatch) position.state();
            return new Key(match.position(Object.class), match.turns(), match.movesMadeInTurn(), match.movesLeft());
        }
    }

    /** The least that a seat will settle for, and the positions from which it is known whether that can be forced. */
    private record Goal(Seat seat, double value, Map<Key, Boolean> forced) {
        boolean isMetAt(Status status) {
            return status instanceof Status.Over end && SearchEdge.valueFor(seat, end) >= value;
        }
    }

    private final Lookahead lookahead;
    private final Seat seat;
    private final Dice dice;
    private final int limit;
    private boolean gaveUp;

    ExactSearch(Lookahead lookahead, Seat seat, int steps, Dice dice) {
        this.lookahead = lookahead;
        this.seat = seat;
        this.dice = dice;
        this.limit = lookahead.steps() + steps;
    }

    /** Returns a move that wins by force, or else those that do not lose, or else all of them. */
    List<ListedMove> best(Position position, List<ListedMove> moves) {
        if (moves.size() == 1 || IntStream.range(0, PROBES).noneMatch(probe -> looksSmall(position))) {
            return moves;
        }
        List<ListedMove> ordered = byPromise(position, dice.shuffled(moves));
        Goal win = new Goal(seat, WIN, new HashMap<>());
        Optional<ListedMove> winning = ordered.stream()
                .filter(move -> win.isMetAt(after(position, move).status()))
                .findFirst()
                .or(() -> ordered.stream()
                        .filter(move -> canForce(win, after(position, move), 1))
                        .findFirst());
        if (winning.isPresent()) {
            return List.of(winning.get());
        }
        Goal draw = new Goal(seat, DRAW, new HashMap<>());
        List<ListedMove> safe = Immutables.only(moves, move -> canForce(draw, after(position, move), 1));
        return gaveUp || safe.isEmpty() ? moves : safe;
    }

    /** Whether the seat can reach the goal whatever the others do. Once the search has given up, it cannot. */
    private boolean canForce(Goal goal, Position position, int depth) {
        gaveUp |= lookahead.steps() > limit || depth > LONGEST_LINE;
        if (gaveUp || position.status().isOver()) {
            return goal.isMetAt(position.status());
        }
        Key key = Key.of(position);
        Boolean known = goal.forced().get(key);
        if (known != null) {
            return known;
        }
        Cancellation.check();
        // The seat needs one move that reaches the goal, and another seat one that does not.
        boolean wanted = Lookahead.moverIn(position).equals(seat);
        boolean forced = !wanted;
        for (ListedMove move : byPromise(position, lookahead.moves(position, false))) {
            if (canForce(goal, after(position, move), depth + 1) == wanted) {
                forced = wanted;
                break;
            }
        }
        goal.forced().put(key, forced);
        return forced;
    }

    /** Plays on at random, and multiplies the numbers of moves on the way to estimate how many lines there are. */
    private boolean looksSmall(Position from) {
        Position position = from;
        double lines = 1;
        for (int depth = 0; depth < LONGEST_LINE && lines < MOST_LINES; depth++) {
            if (position.status().isOver()) {
                return true;
            }
            List<ListedMove> moves = lookahead.moves(position, false);
            lines *= moves.size();
            position = after(position, dice.pick(moves));
        }
        return false;
    }

    private List<ListedMove> byPromise(Position position, List<ListedMove> moves) {
        double[] promise = lookahead.promise(position, moves, 0, dice);
        return IntStream.range(0, promise.length)
                .boxed()
                .sorted(Comparator.comparingDouble(index -> -promise[index]))
                .map(moves::get)
                .toList();
    }

    /** If a game refuses a move that it has listed, the line never ends, and the search gives up. */
    private Position after(Position position, ListedMove move) {
        return lookahead.after(position, move).orElse(position);
    }
}
