package org.arkush.paperfootball;

import java.util.ArrayList;
import java.util.List;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Chart;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.open.ListedMove;

/**
 * A position of paper football.
 *
 * @param points whether each is drawn, and whether the square to its lower right has a diagonal
 * @param inARow how many penalties have been taken since the last kick
 */
record Lawn(Chart points, Cell ball, Piece topGoal, int penaltySteps, int inARow, boolean penaltyDue)
        implements BallGame.Pitch {
    private static final int DRAWN = 1;
    private static final int SLANTED = 2;

    static Lawn fresh(Grid grid, int goal, int penaltySteps) {
        Cell centre = new Cell(grid.width() / 2, grid.height() / 2);
        Piece top = Piece.of(new Cell(centre.column() - goal / 2, 0), new Cell(centre.column() + goal / 2, 0));
        return new Lawn(Chart.blank(grid).with(centre, DRAWN), centre, top, penaltySteps, 0, false);
    }

    @Override
    public Grid grid() {
        return points.grid();
    }

    @Override
    public List<Cell> border() {
        int right = grid().width() - 1;
        int bottom = grid().height() - 1;
        return List.of(new Cell(0, 0), new Cell(right, 0), new Cell(right, bottom), new Cell(0, bottom));
    }

    List<ListedMove> moves() {
        List<ListedMove> moves = new ArrayList<>(BallGame.WAYS.size());
        for (Cell way : BallGame.WAYS) {
            Cell next = ball.shifted(way.column(), way.row());
            if (penaltyDue && grid().contains(next)) {
                moves.add(ListedMove.of(PaperFootball.PENALTY, endOfAPenalty(way)));
            } else if (!penaltyDue && leadsOn(points, ball, next)) {
                moves.add(ListedMove.of(BallGame.KICK, next));
            }
        }
        return moves;
    }

    /** After a kick or a penalty to this point. */
    Lawn to(Cell end) {
        Chart drawn = points;
        for (Cell from = ball; !from.equals(end); ) {
            Cell next =
                    from.shifted(Integer.signum(end.column() - from.column()), Integer.signum(end.row() - from.row()));
            drawn = drawn.with(next, drawn.at(next) | DRAWN);
            drawn = isSlanting(from, next)
                    ? drawn.with(squareOf(from, next), drawn.at(squareOf(from, next)) | SLANTED)
                    : drawn;
            from = next;
        }
        boolean due = !isGoal(end) && (isDrawn(end) || waysOn(drawn, end) == 0);
        return new Lawn(drawn, end, topGoal, penaltySteps, penaltyDue ? inARow + 1 : 0, due);
    }

    boolean isDrawn(Cell point) {
        return (points.at(point) & DRAWN) != 0;
    }

    int waysOn(Cell point) {
        return waysOn(points, point);
    }

    private Cell endOfAPenalty(Cell way) {
        Cell end = ball;
        for (int step = 0;
                step < penaltySteps && !isGoal(end) && grid().contains(end.shifted(way.column(), way.row()));
                step++) {
            end = end.shifted(way.column(), way.row());
        }
        return end;
    }

    private static int waysOn(Chart points, Cell point) {
        int ways = 0;
        for (Cell way : BallGame.WAYS) {
            ways += leadsOn(points, point, point.shifted(way.column(), way.row())) ? 1 : 0;
        }
        return ways;
    }

    private static boolean leadsOn(Chart points, Cell from, Cell next) {
        return points.at(next) != Chart.OFF
                && (points.at(next) & DRAWN) == 0
                && !(isSlanting(from, next) && (points.at(squareOf(from, next)) & SLANTED) != 0);
    }

    private static boolean isSlanting(Cell from, Cell next) {
        return from.column() != next.column() && from.row() != next.row();
    }

    private static Cell squareOf(Cell from, Cell next) {
        return new Cell(Math.min(from.column(), next.column()), Math.min(from.row(), next.row()));
    }
}
