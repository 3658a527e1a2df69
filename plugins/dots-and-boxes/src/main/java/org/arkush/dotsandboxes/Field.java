package org.arkush.dotsandboxes;

import java.util.List;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Chart;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.Paper;

/**
 * A position of dots and boxes. A box is identified by the dot at its top left.
 *
 * @param boxes for an open box, how many of its sides are drawn; for a closed one, 3 plus its owner's number
 */
record Field(Chart boxes, int players, List<ListedMove> free, int boxesLeft) {
    static final int SIDES = 4;

    static Field blank(Paper paper, int players) {
        return new Field(
                Chart.blank(paper.grid()),
                players,
                paper.edges().stream()
                        .map(edge -> ListedMove.of(DotsAndBoxes.LINE, edge))
                        .toList(),
                (paper.grid().width() - 1) * (paper.grid().height() - 1));
    }

    Field with(ListedMove line, Seat side) {
        List<Cell> beside = boxesBeside(line);
        int closed = 0;
        for (Cell box : beside) {
            closed += boxes.at(box) == SIDES - 1 ? 1 : 0;
        }
        return new Field(
                boxes.with(beside, sides -> sides + (sides == SIDES - 1 ? side.number() : 1)),
                players,
                Immutables.minus(free, line),
                boxesLeft - closed);
    }

    /** How many sides are still open in the fuller of the boxes beside a line. */
    int fewestOpenSides(ListedMove line) {
        return SIDES - Math.max(boxes.at(line.cell()), boxes.at(otherBoxBeside(line)));
    }

    List<Cell> boxesOf(Seat side) {
        return boxes.cellsWhere(value -> value == SIDES - 1 + side.number());
    }

    /** The boxes beside a line: one at the field's edge, otherwise two. */
    List<Cell> boxesBeside(ListedMove line) {
        Cell one = line.cell();
        Cell other = otherBoxBeside(line);
        return !isBox(one) ? List.of(other) : isBox(other) ? List.of(one, other) : List.of(one);
    }

    private boolean isBox(Cell corner) {
        return boxes.grid().contains(corner) && boxes.at(corner.column() + 1, corner.row() + 1) != Chart.OFF;
    }

    private static Cell otherBoxBeside(ListedMove line) {
        return line.isUpright() ? line.cell().shifted(-1, 0) : line.cell().shifted(0, -1);
    }
}
