package org.arkush.dotsandboxes;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;

/**
 * The state, and since nothing is secret also the view. A box goes by the dot at its top left.
 *
 * @param lines who drew each, in the order of drawing
 */
public record Field(Grid dots, Map<Piece, Seat> lines, Map<Cell, Seat> boxes, Seat next) {
    List<Piece> free() {
        return dots.cells().stream()
                .flatMap(dot -> Stream.of(Piece.of(dot, dot.shifted(1, 0)), Piece.of(dot, dot.shifted(0, 1))))
                .filter(line -> dots.contains(line.cells().get(1)) && !lines.containsKey(line))
                .toList();
    }

    /** The one or two boxes that a line is a side of. */
    List<Cell> boxesBeside(Piece line) {
        Cell start = line.cells().get(0);
        Cell other = start.row() == line.cells().get(1).row() ? start.shifted(0, -1) : start.shifted(-1, 0);
        return Stream.of(start, other)
                .filter(box -> dots.contains(box) && dots.contains(box.shifted(1, 1)))
                .toList();
    }

    List<Piece> openSidesOf(Cell box) {
        Cell far = box.shifted(1, 1);
        return Stream.of(box.shifted(1, 0), box.shifted(0, 1))
                .flatMap(corner -> Stream.of(Piece.of(box, corner), Piece.of(corner, far)))
                .filter(side -> !lines.containsKey(side))
                .toList();
    }

    /** The line drawn by the seat whose move it is, with any boxes that it closes. The turn is left as it is. */
    Field with(Piece line) {
        Map<Cell, Seat> closed = new TreeMap<>(boxes);
        boxesBeside(line).stream().filter(box -> openSidesOf(box).size() == 1).forEach(box -> closed.put(box, next));
        Map<Piece, Seat> drawn = new LinkedHashMap<>(lines);
        drawn.put(line, next);
        return new Field(dots, Collections.unmodifiableMap(drawn), Collections.unmodifiableMap(closed), next);
    }

    Field passedOn(List<Seat> playing) {
        return new Field(
                dots,
                lines,
                boxes,
                playing.stream()
                        .filter(seat -> seat.compareTo(next) > 0)
                        .findFirst()
                        .orElse(playing.get(0)));
    }

    int scoreOf(Seat seat) {
        return Collections.frequency(boxes.values(), seat);
    }
}
