package org.arkush.paperfootball;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Chart;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.open.ListedMove;

/**
 * A position of paper hockey.
 *
 * @param barred for each point, a bit for each of the ways from it that is drawn or leads out
 * @param nets whether the top row and the bottom one are nets
 * @param bounced whether the ball has come to a point that had a line already
 */
record Rink(Chart barred, Cell ball, boolean nets, boolean bounced, Seat kicker) implements BallGame.Pitch {
    private static final int EVERY_WAY = 255;

    static Rink fresh(Grid grid, boolean nets) {
        Rink rink = new Rink(Chart.blank(grid), new Cell(grid.width() / 2, grid.height() / 2), nets, false, Seat.ONE);
        Chart barred = rink.barred;
        for (Cell point : grid.cells()) {
            int ways = BallGame.WAYS.stream()
                    .filter(way -> !rink.isInside(point, way))
                    .mapToInt(Rink::bitOf)
                    .sum();
            barred = barred.with(point, ways);
        }
        return new Rink(barred, rink.ball, nets, false, Seat.ONE);
    }

    @Override
    public Grid grid() {
        return barred.grid();
    }

    @Override
    public Piece topGoal() {
        int half = nets ? 1 : 0;
        return Piece.of(new Cell(centre().column() - half, 0), new Cell(centre().column() + half, 0));
    }

    /** Without the goal's own piece, which a search would make at every kick. */
    @Override
    public boolean isGoal(Cell point) {
        return (point.row() == 0 || point.row() == grid().height() - 1)
                && Math.abs(point.column() - grid().width() / 2) <= (nets ? 1 : 0);
    }

    @Override
    public List<Cell> border() {
        int line = nets ? 1 : 0;
        int middle = centre().column();
        int right = grid().width() - 1;
        List<Cell> top = List.of(
                new Cell(0, line),
                new Cell(middle - 1, line),
                new Cell(middle - 1, 0),
                new Cell(middle + 1, 0),
                new Cell(middle + 1, line),
                new Cell(right, line));
        Stream<Cell> bottom =
                top.stream().map(corner -> new Cell(right - corner.column(), grid().height() - 1 - corner.row()));
        return Stream.concat(top.stream(), bottom).distinct().toList();
    }

    List<ListedMove> kicks() {
        List<ListedMove> kicks = new ArrayList<>(BallGame.WAYS.size());
        for (Cell way : BallGame.WAYS) {
            if ((barred.at(ball) & bitOf(way)) == 0) {
                kicks.add(ListedMove.of(BallGame.KICK, ball.shifted(way.column(), way.row())));
            }
        }
        return kicks;
    }

    Rink to(Cell next, Seat side) {
        Chart drawn = barred.with(ball, barred.at(ball) | bitOf(wayBetween(ball, next)))
                .with(next, barred.at(next) | bitOf(wayBetween(next, ball)));
        return new Rink(drawn, next, nets, barred.at(next) != 0, side);
    }

    boolean isStuck() {
        return !isGoal(ball) && barred.at(ball) == EVERY_WAY;
    }

    boolean isADeadEnd(Cell next) {
        return (barred.at(next) | bitOf(wayBetween(next, ball))) == EVERY_WAY;
    }

    /** Whether the line from the ball to a neighbour runs over the ice, and not along the border or outside it. */
    boolean staysInside(Cell next) {
        return isInside(ball, wayBetween(ball, next));
    }

    /** By the line's middle, in half steps. */
    private boolean isInside(Cell from, Cell way) {
        int across = Math.abs(2 * from.column() + way.column() - (grid().width() - 1));
        int down = Math.abs(2 * from.row() + way.row() - (grid().height() - 1));
        boolean inANet = nets && across < 2 && down < grid().height() - 1;
        return inANet || (across < grid().width() - 1 && down < grid().height() - (nets ? 3 : 1));
    }

    private static Cell wayBetween(Cell from, Cell next) {
        return new Cell(next.column() - from.column(), next.row() - from.row());
    }

    private static int bitOf(Cell way) {
        int place = 3 * (way.row() + 1) + way.column() + 1;
        return 1 << (place > 4 ? place - 1 : place);
    }
}
