package org.arkush.api.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;

/**
 * A board. Usually its columns carry letters and its rows are numbered from 1 at the top, but it can also be made
 * {@linkplain #of of named places} that lie anywhere.
 *
 * <p>Its {@code read} methods take cells as people give them ({@code Б-2}, {@code б2}, {@code Б 2}, {@code 2Б}, or a
 * look-alike from the other alphabet), and throw a {@link Refusal} that names the cause.
 *
 * @param letters one distinct capital letter for each column, as far as they go: after Z come AA, AB and so on
 * @param places empty unless the board is made of them
 */
public record Grid(String letters, int height, int width, List<Place> places) {
    public static final String LATIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    public static final String UKRAINIAN = "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ";

    @Internal
    public Grid {
        places = List.copyOf(places);
    }

    public Grid(String letters, int height) {
        this(letters, height, letters.length(), List.of());
    }

    /** Returns a grid whose columns are labelled A, B, C and so on. */
    public static Grid latin(int width, int height) {
        return new Grid(LATIN.substring(0, Math.min(width, LATIN.length())), height, width, List.of());
    }

    /**
     * Returns a board of named places. Each has a cell to stand for it in moves, marks and charts: {@link #cellAt} gives
     * the cell for an index in this list. Such a cell's column and row say nothing of where its place lies.
     */
    public static Grid of(List<Place> places) {
        Set<String> names = new HashSet<>();
        for (Place place : places) {
            if (!names.add(Typed.inLatin(place.name()))) {
                throw new IllegalArgumentException("Two places have names that look like " + place.name());
            }
        }
        if (places.isEmpty()) {
            throw new IllegalArgumentException("A board needs a place");
        }
        List<String> exact = places.stream().map(Place::name).toList();
        for (Place place : places) {
            if (!exact.containsAll(place.joined())) {
                throw new IllegalArgumentException(place.name() + " is joined to an unknown place: " + place.joined());
            }
        }
        return new Grid("", 1, places.size(), places);
    }

    /** Returns true for a board of columns and rows, and false for one of named places. */
    @Internal
    public boolean isRegular() {
        return places.isEmpty();
    }

    /** Returns a column's label, which has one or two letters. */
    @Internal
    public String label(int column) {
        String last = String.valueOf(letters.charAt(column % letters.length()));
        return column < letters.length() ? last : letters.charAt(column / letters.length() - 1) + last;
    }

    public int area() {
        return width() * height;
    }

    public boolean contains(Cell cell) {
        return cell.column() >= 0 && cell.column() < width() && cell.row() >= 0 && cell.row() < height;
    }

    /** Returns the cell's index in {@link #cells}. */
    public int indexOf(Cell cell) {
        return cell.row() * width() + cell.column();
    }

    public Cell cellAt(int index) {
        return Cell.at(index % width(), index / width());
    }

    /** Returns every cell, in reading order. */
    public List<Cell> cells() {
        Cell[] cells = new Cell[area()];
        Arrays.setAll(cells, this::cellAt);
        return List.of(cells);
    }

    /**
     * Returns the cells that share a side with this one, in reading order. A named place's neighbours are the places
     * that touch it, with their centres at most one cell away, and those that are {@linkplain Place#joinedTo joined} to it.
     */
    public List<Cell> neighbours(Cell cell) {
        if (isRegular()) {
            return Immutables.only(cell.beside(), this::contains);
        }
        Place place = places.get(indexOf(cell));
        return Immutables.only(
                cells(), other -> !other.equals(cell) && place.isNeighbourOf(places.get(indexOf(other))));
    }

    /** Returns the cells that share a side or a corner with this one, or a named place's {@link #neighbours}. */
    public List<Cell> around(Cell cell) {
        if (!isRegular()) {
            return neighbours(cell);
        } else if (contains(cell.shifted(-1, -1)) && contains(cell.shifted(1, 1))) {
            return cell.around();
        }
        List<Cell> around = new ArrayList<>(cell.around());
        around.removeIf(other -> !contains(other));
        return List.copyOf(around);
    }

    /** Returns the cells that lie one way from this one, from the nearest up to the edge. */
    public List<Cell> beyond(Cell cell, Direction way) {
        return Stream.iterate(way.from(cell), this::contains, way::from).toList();
    }

    /** Returns a cell's name, such as {@code B-2}, or the name of the place that it stands for. */
    public String name(Cell cell) {
        return isRegular()
                ? label(cell.column()) + "-" + (cell.row() + 1)
                : places.get(indexOf(cell)).name();
    }

    /** Returns a piece's name, such as {@code B2}, {@code B2:B4}, or {@code B2:C2+B3} for a bent piece. */
    public String name(Piece piece) {
        return PieceNotation.write(piece, this);
    }

    /** Returns a piece's name with its kind before it and its marks after it, such as {@code sub=B2:B4!B2}. */
    public String name(MarkedPiece piece) {
        return PieceNotation.write(piece, this);
    }

    /** Reads exactly one cell. */
    public Cell readCell(String text) {
        CellScanner scanner = new CellScanner(text, this);
        Cell cell = scanner.cell();
        scanner.requireEnd();
        return cell;
    }

    /** Reads a column's label alone, and returns the column's index from 0. */
    @Internal
    public int readColumn(String text) {
        return ColumnMatcher.columnOf(Typed.tidy(text).toUpperCase(Locale.ROOT), this);
    }

    /** Reads cells that are separated by spaces or commas. */
    public List<Cell> readCells(String text) {
        return new CellScanner(text, this).each(CellScanner::cell);
    }

    /** Reads the cells at the ends of a line. A dash, a colon, a plus, a space or a comma may stand between them. */
    public List<Cell> readEnds(String text) {
        return new CellScanner(text, this).each(scanner -> {
            Cell end = scanner.cell();
            scanner.skipJoiner();
            return end;
        });
    }

    /** Reads pieces in the form of {@link #name(Piece)}, separated by spaces or commas. */
    public List<Piece> readPieces(String text) {
        return new CellScanner(text, this).each(scanner -> PieceNotation.read(scanner, this));
    }

    /** Reads pieces in the form of {@link #name(MarkedPiece)}, separated by spaces or commas. */
    public List<MarkedPiece> readMarkedPieces(String text) {
        return new CellScanner(text, this).each(scanner -> PieceNotation.readMarked(scanner, this));
    }
}
