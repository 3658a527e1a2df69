package org.arkush.seabattle.internal;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Piece;
import org.arkush.seabattle.Hulls;

/** The straight and the bent shapes of each size. A bent shape is any polyomino: cells joined side to side. */
public final class StandardHulls {
    /** There are 60 shapes of six cells, and nearly four times as many with each further cell. */
    private static final int LARGEST_LISTED = 6;

    private StandardHulls() {}

    public static Hulls straight(int size) {
        return Hulls.of(Piece.line(size));
    }

    public static Hulls bent(int size) {
        return size <= LARGEST_LISTED
                ? new Hulls(distinctUpToRotation(polyominoes(size)), Optional.empty())
                : new Hulls(distinctUpToRotation(blocks(size)), Optional.of(Piece::isJoined));
    }

    private static Stream<Piece> polyominoes(int size) {
        if (size == 1) {
            return Stream.of(Piece.line(1));
        }
        Stream<Piece> all = distinctUpToRotation(polyominoes(size - 1)).stream()
                .flatMap(smaller -> smaller.cells().stream()
                        .flatMap(cell -> cell.beside().stream())
                        .filter(cell -> !smaller.contains(cell))
                        .map(cell -> new Piece(Stream.concat(smaller.cells().stream(), Stream.of(cell))
                                .toList())));
        return Stream.concat(Stream.of(Piece.line(size)), all);
    }

    /** A few sample shapes for a large size: the cells laid out in rows of each possible length. */
    private static Stream<Piece> blocks(int size) {
        return IntStream.iterate(size, width -> width > 1, width -> width - 1)
                .mapToObj(width -> new Piece(IntStream.range(0, size)
                        .mapToObj(index -> new Cell(index % width, index / width))
                        .toList()));
    }

    private static List<Piece> distinctUpToRotation(Stream<Piece> shapes) {
        Set<Piece> seen = new HashSet<>();
        return shapes.map(Piece::inCorner)
                .filter(shape -> seen.addAll(shape.turns()))
                .toList();
    }
}
