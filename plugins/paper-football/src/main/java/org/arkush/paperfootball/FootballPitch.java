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
 * @param points two flags for each point: whether a line reaches it, and whether the square to its lower right has a
 *     diagonal
 * @param penaltiesInARow how many penalties have been taken since the last ordinary kick
 */
record FootballPitch(Chart points, Cell ball, Piece topGoal, int penaltySteps, int penaltiesInARow, boolean penaltyDue)
        implements BallGame.Pitch {
    private static final int DRAWN = 1;
    private static final int HAS_DIAGONAL = 2;

    static FootballPitch fresh(Grid grid, int goal, int penaltySteps) {
        Cell centre = new Cell(grid.width() / 2, grid.height() / 2);
        Piece top = Piece.of(new Cell(centre.column() - goal / 2, 0), new Cell(centre.column() + goal / 2, 0));
        return new FootballPitch(Chart.blank(grid).with(centre, DRAWN), centre, top, penaltySteps, 0, false);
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
        List<ListedMove> moves = new ArrayList<>(BallGame.DIRECTIONS.size());
        for (Cell direction : BallGame.DIRECTIONS) {
            Cell next = ball.shifted(direction.column(), direction.row());
            if (penaltyDue && grid().contains(next)) {
                moves.add(ListedMove.of(PaperFootball.PENALTY, endOfAPenalty(direction)));
            } else if (!penaltyDue && canKick(points, ball, next)) {
                moves.add(ListedMove.of(BallGame.KICK, next));
            }
        }
        return moves;
    }

    /** The position after a kick or a penalty to this point. */
    FootballPitch to(Cell end) {
        Chart drawn = points;
        for (Cell from = ball; !from.equals(end); ) {
            Cell next =
                    from.shifted(Integer.signum(end.column() - from.column()), Integer.signum(end.row() - from.row()));
            drawn = drawn.with(next, drawn.at(next) | DRAWN);
            drawn = isDiagonal(from, next)
                    ? drawn.with(squareOf(from, next), drawn.at(squareOf(from, next)) | HAS_DIAGONAL)
                    : drawn;
            from = next;
        }
        boolean due = !isGoal(end) && (isDrawn(end) || countExits(drawn, end) == 0);
        return new FootballPitch(drawn, end, topGoal, penaltySteps, penaltyDue ? penaltiesInARow + 1 : 0, due);
    }

    boolean isDrawn(Cell point) {
        return (points.at(point) & DRAWN) != 0;
    }

    int countExits(Cell point) {
        return countExits(points, point);
    }

    private Cell endOfAPenalty(Cell direction) {
        Cell end = ball;
        for (int step = 0;
                step < penaltySteps
                        && !isGoal(end)
                        && grid().contains(end.shifted(direction.column(), direction.row()));
                step++) {
            end = end.shifted(direction.column(), direction.row());
        }
        return end;
    }

    private static int countExits(Chart points, Cell point) {
        int ways = 0;
        for (Cell direction : BallGame.DIRECTIONS) {
            ways += canKick(points, point, point.shifted(direction.column(), direction.row())) ? 1 : 0;
        }
        return ways;
    }

    private static boolean canKick(Chart points, Cell from, Cell next) {
        return points.at(next) != Chart.OFF
                && (points.at(next) & DRAWN) == 0
                && !(isDiagonal(from, next) && (points.at(squareOf(from, next)) & HAS_DIAGONAL) != 0);
    }

    private static boolean isDiagonal(Cell from, Cell next) {
        return from.column() != next.column() && from.row() != next.row();
    }

    private static Cell squareOf(Cell from, Cell next) {
        return new Cell(Math.min(from.column(), next.column()), Math.min(from.row(), next.row()));
    }
}
