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
 * @param barred for each point, a bit mask of the directions that are already drawn or that leave the rink
 * @param nets whether the top and bottom rows are nets
 * @param bounced whether the ball has come to a point that already had a line
 */
record HockeyRink(Chart barred, Cell ball, boolean nets, boolean bounced, Seat kicker) implements BallGame.Pitch {
    private static final int ALL_DIRECTIONS = 255;

    static HockeyRink fresh(Grid grid, boolean nets) {
        HockeyRink rink =
                new HockeyRink(Chart.blank(grid), new Cell(grid.width() / 2, grid.height() / 2), nets, false, Seat.ONE);
        Chart barred = rink.barred;
        for (Cell point : grid.cells()) {
            int ways = BallGame.DIRECTIONS.stream()
                    .filter(direction -> !rink.isInside(point, direction))
                    .mapToInt(HockeyRink::bitOf)
                    .sum();
            barred = barred.with(point, ways);
        }
        return new HockeyRink(barred, rink.ball, nets, false, Seat.ONE);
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

    /** The same as the default, without allocating a {@link Piece} at every step of a search. */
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
        List<ListedMove> kicks = new ArrayList<>(BallGame.DIRECTIONS.size());
        for (Cell direction : BallGame.DIRECTIONS) {
            if ((barred.at(ball) & bitOf(direction)) == 0) {
                kicks.add(ListedMove.of(BallGame.KICK, ball.shifted(direction.column(), direction.row())));
            }
        }
        return kicks;
    }

    HockeyRink to(Cell next, Seat side) {
        Chart drawn = barred.with(ball, barred.at(ball) | bitOf(directionBetween(ball, next)))
                .with(next, barred.at(next) | bitOf(directionBetween(next, ball)));
        return new HockeyRink(drawn, next, nets, barred.at(next) != 0, side);
    }

    boolean isStuck() {
        return !isGoal(ball) && barred.at(ball) == ALL_DIRECTIONS;
    }

    boolean isADeadEnd(Cell next) {
        return (barred.at(next) | bitOf(directionBetween(next, ball))) == ALL_DIRECTIONS;
    }

    /** Whether the line from the ball to a neighbour runs over the ice, and not along the border or outside it. */
    boolean staysInside(Cell next) {
        return isInside(ball, directionBetween(ball, next));
    }

    /** Tests the midpoint of the step. Coordinates are doubled so that it is a whole number. */
    private boolean isInside(Cell from, Cell direction) {
        int across = Math.abs(2 * from.column() + direction.column() - (grid().width() - 1));
        int down = Math.abs(2 * from.row() + direction.row() - (grid().height() - 1));
        boolean inANet = nets && across < 2 && down < grid().height() - 1;
        return inANet || (across < grid().width() - 1 && down < grid().height() - (nets ? 3 : 1));
    }

    private static Cell directionBetween(Cell from, Cell next) {
        return new Cell(next.column() - from.column(), next.row() - from.row());
    }

    private static int bitOf(Cell direction) {
        int place = 3 * (direction.row() + 1) + direction.column() + 1;
        return 1 << (place > 4 ? place - 1 : place);
    }
}
