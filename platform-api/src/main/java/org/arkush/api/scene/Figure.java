package org.arkush.api.scene;

import java.util.List;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.grid.Cell;
import org.arkush.api.sheet.Point;

/** The look of a mark on a grid. */
public sealed interface Figure {
    Figure DOT = new Doodle("•", "M3.9 5a1.1 1.1 0 1 0 2.2 0a1.1 1.1 0 1 0-2.2 0", true);
    Figure CROSS = new Doodle("X", "M2 2L8 8M8 2L2 8", false);
    Figure RING = new Doodle("O", "M2 5a3 3 0 1 0 6 0a3 3 0 1 0-6 0", false);

    /** Returns the character that the terminal shows in each cell. If it is empty, what lies below shows through. */
    @Internal
    String symbol();

    /**
     * A small drawing in each cell.
     *
     * @param path SVG path data in a box 10 by 10
     */
    record Doodle(String symbol, String path, boolean filled) implements Figure {}

    /** A line around all the cells together. */
    record Outline(String symbol, boolean hatched) implements Figure {}

    /** A dashed line around all the cells with a short caption, leaving the cells themselves free. */
    record Frame(String caption) implements Figure {
        /** The terminal names the cells under the grid. */
        @Internal
        @Override
        public String symbol() {
            return "";
        }
    }

    /** A point in the middle of each cell, for a game that is played on the edges between such points. */
    record Pin() implements Figure {
        @Internal
        @Override
        public String symbol() {
            return "•";
        }
    }

    /** A line from the middle of the first cell to that of the last. The terminal draws it on a lattice. */
    record Link() implements Figure {
        @Internal
        @Override
        public String symbol() {
            return "";
        }
    }

    /**
     * A line through points in order, where the middle of a cell is at its column and row. One that ends where it
     * began is a ring.
     *
     * @param symbol what the terminal shows in each of the mark's cells; with none it draws the line itself
     */
    record Path(List<Point> points, Pen pen, String symbol) implements Figure {
        /** How a path is drawn. */
        public enum Pen {
            USUAL,
            BOLD,
            /** Tints the inside of a closed path too. */
            FILLING,
            /** Draws with no hand-drawn wobble, for a line that the game judges by. */
            EXACT
        }

        public Path {
            points = List.copyOf(points);
        }

        /** Returns a closed path with these corners, and its inside tinted. */
        public static Path around(List<Cell> corners) {
            return through(Immutables.plus(corners, corners.get(0)), Pen.FILLING, "");
        }

        public static Path through(List<Cell> cells, Pen pen, String symbol) {
            return new Path(
                    cells.stream()
                            .map(cell -> new Point(cell.column(), cell.row()))
                            .toList(),
                    pen,
                    symbol);
        }
    }

    /** A tinted patch between the pins of the first cell and of the last, with one character in it. */
    record Patch(String caption) implements Figure {
        @Internal
        @Override
        public String symbol() {
            return "";
        }
    }

    /** A letter or a digit, written in each cell. */
    record Writing(String symbol) implements Figure {}

    /** A highlighter's stroke behind the cells, as for the last move. The terminal puts them in brackets. */
    record Highlight() implements Figure {
        @Internal
        @Override
        public String symbol() {
            return "";
        }
    }
}
