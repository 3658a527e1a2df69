package org.arkush.api.grid;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;

/**
 * A piece that may also have a kind, such as {@code sub}, and marked cells, such as a plane's head.
 *
 * @param kind one word, or an empty string
 * @param marks those of its cells that are special, in reading order
 */
public record MarkedPiece(String kind, Piece place, List<Cell> marks) {
    private static final int LONGEST_SIDE = 26;

    /** Each sign is listed in Latin and as the Cyrillic letter that looks the same. */
    private static final String PLAIN = "XХ";

    private static final String MARKED = "HН";
    private static final String EMPTY = "._-";

    public MarkedPiece {
        marks = List.copyOf(new TreeSet<>(marks));
    }

    public static MarkedPiece plain(Piece place) {
        return new MarkedPiece("", place, List.of());
    }

    /**
     * Reads a shape as rows from the top, separated by slashes or spaces. {@code X} is a cell, {@code H} is a marked
     * cell, and a dot is a gap. Throws a {@link Refusal} unless the cells are joined side to side.
     */
    public static MarkedPiece read(String typed) {
        // Editors turn three dots into one character.
        String[] rows =
                Typed.tidy(typed).toUpperCase(Locale.ROOT).replace("…", "...").split(" ?/ ?| ", -1);
        if (Stream.of(rows).skip(LONGEST_SIDE).anyMatch(row -> !row.isEmpty())
                || Stream.of(rows).anyMatch(row -> row.length() > LONGEST_SIDE)) {
            throw new Refusal("shape.too-big", LONGEST_SIDE);
        }
        List<Cell> cells = new ArrayList<>();
        List<Cell> marks = new ArrayList<>();
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows[row].length(); column++) {
                int sign = rows[row].codePointAt(column);
                if ((PLAIN + MARKED + EMPTY).indexOf(sign) < 0) {
                    throw new Refusal("shape.bad-sign", Character.toString(sign));
                } else if (EMPTY.indexOf(sign) < 0) {
                    cells.add(new Cell(column, row));
                }
                if (MARKED.indexOf(sign) >= 0) {
                    marks.add(new Cell(column, row));
                }
            }
        }
        if (cells.isEmpty() || !new Piece(cells).isJoined()) {
            throw new Refusal(cells.isEmpty() ? "shape.empty" : "shape.in-parts");
        }
        return new MarkedPiece("", new Piece(cells), marks).inCorner();
    }

    /** Returns the shape in the form that {@link #read} takes. */
    public String rows() {
        MarkedPiece shape = inCorner();
        int width =
                1 + shape.place.cells().stream().mapToInt(Cell::column).max().orElseThrow();
        return IntStream.rangeClosed(
                        0, shape.place.cells().get(place.size() - 1).row())
                .mapToObj(row -> IntStream.range(0, width)
                        .mapToObj(column -> new Cell(column, row))
                        .map(cell -> shape.marks.contains(cell) ? "H" : shape.place.contains(cell) ? "X" : ".")
                        .collect(joining()))
                .collect(joining("/"));
    }

    public MarkedPiece ofKind(String other) {
        return new MarkedPiece(other, place, marks);
    }

    public MarkedPiece shifted(int right, int down) {
        return moved(cell -> cell.shifted(right, down));
    }

    /** Returns the distinct ways that the piece can be turned and flipped, each moved to the top left corner. */
    public List<MarkedPiece> forms() {
        return Stream.of(this, moved(cell -> new Cell(-cell.column(), cell.row())))
                .flatMap(side -> Stream.iterate(side, each -> each.moved(cell -> new Cell(-cell.row(), cell.column())))
                        .limit(4))
                .map(MarkedPiece::inCorner)
                .distinct()
                .toList();
    }

    /** Returns this piece, moved so that its first cell lies on the other piece's first cell. */
    public MarkedPiece over(Piece other) {
        Cell from = place.cells().get(0);
        Cell to = other.cells().get(0);
        return shifted(to.column() - from.column(), to.row() - from.row());
    }

    private MarkedPiece inCorner() {
        return over(place.inCorner());
    }

    private MarkedPiece moved(UnaryOperator<Cell> move) {
        return new MarkedPiece(
                kind,
                new Piece(place.cells().stream().map(move).toList()),
                marks.stream().map(move).toList());
    }
}
