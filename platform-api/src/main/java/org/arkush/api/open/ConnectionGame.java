package org.arkush.api.open;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Terms;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;

/**
 * An {@link OpenGame} in which two sides take a cell each in turn, and the first to join its two borders wins. If the
 * side to move has no cell left, it is a draw. You supply the paper and each side's {@link Network}. The class adds the
 * moves, with the game's one verb, the links on the paper, and a computer that knows the shortest ways across.
 */
public abstract class ConnectionGame extends OpenGame<ConnectionGame.Networks> {
    /** A way that is this much longer than the best is rated no worse for being longer still. */
    private static final int LONG_DETOUR = 3;

    /** With this lead in cells, the computer rates its chance of winning at 75%. */
    private static final double GOOD_LEAD = 1.5;

    /** A position: the networks of the sides 1 and 2. */
    public record Networks(Network one, Network two) {
        @Internal
        public Networks {}

        public Network of(Seat side) {
            return side.equals(Seat.ONE) ? one : two;
        }
    }

    /** Returns the network of the side that moves first, or of the other. */
    protected abstract Network network(Paper paper, boolean first, Terms terms);

    @Override
    protected final Networks begin(Paper paper, Terms terms) {
        boolean oneIsFirst = firstSide(terms).equals(Seat.ONE);
        return new Networks(network(paper, oneIsFirst, terms), network(paper, !oneIsFirst, terms));
    }

    @Override
    protected List<ListedMove> moves(Networks now, Seat side) {
        return ListedMove.atEach(info().verbs().get(0), now.of(side).free());
    }

    @Override
    protected final Networks after(Networks now, Seat side, ListedMove move) {
        Network own = now.of(side).holding(move.cell());
        List<Piece> made = Immutables.only(own.linked(), link -> link.contains(move.cell()));
        Network other = now.of(side.opponent()).losing(move.cell(), made);
        return side.equals(Seat.ONE) ? new Networks(own, other) : new Networks(other, own);
    }

    @Override
    protected Optional<Status.Over> outcome(Networks now, OpenMatch match) {
        return Stream.of(Seat.ONE, Seat.TWO)
                .filter(side -> now.of(side).isJoined())
                .findFirst()
                .map(Status::wonBy);
    }

    @Override
    protected Status.Over whenStuck(Networks now, Seat side, List<Seat> playing) {
        return Status.draw();
    }

    /** Prefers the cells that lie on both sides' shortest ways. */
    @Override
    protected ToDoubleFunction<ListedMove> promise(Networks now, Seat side) {
        Grid grid = now.one().cells().grid();
        int[] own = now.of(side).detours();
        int[] others = now.of(side.opponent()).detours();
        return move -> {
            int index = grid.indexOf(move.cell());
            return -1.5 * (Math.min(LONG_DETOUR, own[index]) + Math.min(LONG_DETOUR, others[index]))
                    - offCentre(move.cell(), grid);
        };
    }

    @Override
    protected OptionalDouble prospects(Networks now, Seat side) {
        double lead = 0.5 + now.of(side.opponent()).missing() - now.of(side).missing();
        return OptionalDouble.of(0.5 + 0.5 * lead / (GOOD_LEAD + Math.abs(lead)));
    }

    @Override
    protected List<GridMark> marks(Networks now, OpenMatch match) {
        Stream<GridMark> links = Stream.of(Seat.ONE, Seat.TWO)
                .flatMap(side -> now.of(side).linked().stream()
                        .map(link -> match.mark(link, new Figure.Link(), side, "open.line-of")));
        return Immutables.joined(links.toList(), super.marks(now, match));
    }

    private static double offCentre(Cell cell, Grid grid) {
        return Math.abs((2 * cell.column() + 1.0) / grid.width() - 1)
                + Math.abs((2 * cell.row() + 1.0) / grid.height() - 1);
    }
}
