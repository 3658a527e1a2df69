package org.arkush.dotsandboxes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.Paper;

/**
 * A position of dots and boxes. A box goes by the dot at its top left.
 *
 * @param spare for each side, the boxes that it is counted to have before it closes any
 * @param drawn for each dot in reading order, how many sides its box has
 * @param boxes who closed each
 */
public record Field(Grid dots, List<Integer> spare, List<ListedMove> free, String drawn, List<Box> boxes) {
    private static final int SIDES = 4;

    /** A closed box. */
    public record Box(Cell corner, Seat side) {}

    static Field blank(Paper paper, List<Integer> spare) {
        return new Field(
                paper.grid(),
                spare,
                paper.edges().stream()
                        .map(edge -> ListedMove.of(DotsAndBoxes.LINE, edge))
                        .toList(),
                "\0".repeat(paper.grid().area()),
                List.of());
    }

    Field with(ListedMove line, Seat side) {
        StringBuilder counts = new StringBuilder(drawn);
        List<Box> closed = boxes;
        for (Cell box : List.of(line.cell(), otherBoxBeside(line))) {
            if (isBox(box)) {
                counts.setCharAt(dots.indexOf(box), (char) (sidesOf(box) + 1));
                closed = sidesOf(box) + 1 == SIDES ? Immutables.plus(closed, new Box(box, side)) : closed;
            }
        }
        return new Field(dots, spare, Immutables.minus(free, line), counts.toString(), closed);
    }

    Field swappingSpare(Seat side, Seat other) {
        List<Integer> swapped = new ArrayList<>(spare);
        Collections.swap(swapped, side.number() - 1, other.number() - 1);
        return new Field(dots, List.copyOf(swapped), free, drawn, boxes);
    }

    int players() {
        return spare.size();
    }

    int boxesLeft() {
        return (dots.width() - 1) * (dots.height() - 1) - boxes.size();
    }

    /** How many sides are still open in the fuller of the boxes beside a line. */
    int fewestOpenSides(ListedMove line) {
        return SIDES - Math.max(sidesOf(line.cell()), sidesOf(otherBoxBeside(line)));
    }

    int scoreOf(Seat side) {
        return spare.get(side.number() - 1)
                + (int) boxes.stream().filter(box -> box.side().equals(side)).count();
    }

    private int sidesOf(Cell box) {
        return isBox(box) ? drawn.charAt(dots.indexOf(box)) : 0;
    }

    private boolean isBox(Cell corner) {
        return dots.contains(corner) && dots.contains(corner.shifted(1, 1));
    }

    private static Cell otherBoxBeside(ListedMove line) {
        return line.isUpright() ? line.cell().shifted(-1, 0) : line.cell().shifted(0, -1);
    }
}
