package org.arkush.api.grid;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One or more distinct cells, kept in reading order. */
public record Piece(List<Cell> cells) {
    public Piece {
        cells = List.copyOf(isInOrder(cells) ? cells : new TreeSet<>(cells));
        if (cells.isEmpty()) {
            throw new IllegalArgumentException("A piece needs a cell");
        }
    }

    public static Piece of(Cell... cells) {
        return new Piece(List.of(cells));
    }

    /** Returns a horizontal row of cells that starts in the top left corner. */
    public static Piece line(int length) {
        return new Piece(IntStream.range(0, length)
                .mapToObj(column -> new Cell(column, 0))
                .toList());
    }

    /** Reads a shape such as {@code ".X./XXX"}, where slashes separate the rows and a dot is a gap. */
    public static Piece drawn(String rows) {
        List<String> lines = List.of(rows.split("/", -1));
        return new Piece(IntStream.range(0, lines.size())
                .boxed()
                .flatMap(row -> IntStream.range(0, lines.get(row).length())
                        .filter(column -> lines.get(row).charAt(column) != '.')
                        .mapToObj(column -> new Cell(column, row)))
                .toList());
    }

    /**
     * Turns and moves {@code shape} onto this piece, and returns the one cell where its cell {@code part} then lies.
     * The list is empty if this piece has another shape.
     */
    public List<Cell> locate(Cell part, Piece shape) {
        Piece turned = shape;
        Cell place = part;
        for (int turn = 0; turn < 4; turn++) {
            int right = cells.get(0).column() - turned.cells.get(0).column();
            int down = cells.get(0).row() - turned.cells.get(0).row();
            if (turned.shifted(right, down).equals(this)) {
                return List.of(place.shifted(right, down));
            }
            turned = new Piece(turned.cells.stream().map(Piece::turned).toList());
            place = turned(place);
        }
        return List.of();
    }

    public int size() {
        return cells.size();
    }

    public boolean contains(Cell cell) {
        return cells.contains(cell);
    }

    public Piece shifted(int right, int down) {
        return new Piece(cells.stream().map(cell -> cell.shifted(right, down)).toList());
    }

    /** Returns this piece, moved into the top left corner. */
    public Piece inCorner() {
        int left = cells.stream().mapToInt(Cell::column).min().orElseThrow();
        return shifted(-left, -cells.get(0).row());
    }

    /** Returns the distinct quarter turns of the piece, each moved to the top left corner. */
    public List<Piece> turns() {
        return Stream.iterate(inCorner(), Piece::quarterTurn)
                .limit(4)
                .distinct()
                .toList();
    }

    /** Returns whether every cell can be reached from every other across shared sides. */
    public boolean isJoined() {
        Set<Cell> unreached = new HashSet<>(cells);
        Deque<Cell> frontier = new ArrayDeque<>(List.of(cells.get(0)));
        while (!frontier.isEmpty()) {
            Cell cell = frontier.pop();
            if (unreached.remove(cell)) {
                frontier.addAll(cell.beside());
            }
        }
        return unreached.isEmpty();
    }

    private static boolean isInOrder(List<Cell> cells) {
        for (int index = 1; index < cells.size(); index++) {
            if (cells.get(index - 1).compareTo(cells.get(index)) >= 0) {
                return false;
            }
        }
        return true;
    }

    private Piece quarterTurn() {
        return new Piece(cells.stream().map(Piece::turned).toList()).inCorner();
    }

    private static Cell turned(Cell cell) {
        return new Cell(-cell.row(), cell.column());
    }
}
