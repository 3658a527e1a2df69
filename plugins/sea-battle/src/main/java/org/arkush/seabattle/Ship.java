package org.arkush.seabattle;

import java.util.List;
import org.arkush.api.Internal;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.api.grid.Piece;

/**
 * A ship and its damage.
 *
 * @param hits one entry for each hit, so a cell that was hit twice appears twice
 * @param kind its id among the {@link SeaBattle#OWN_SHIPS}, or the empty string for a standard ship
 * @param vital the cells marked in its shape. One hit on any of them sinks it
 */
public record Ship(Piece place, List<Cell> hits, boolean sunk, String kind, List<Cell> vital) {
    @Internal
    public Ship {
        hits = List.copyOf(hits);
        vital = List.copyOf(vital);
    }

    /** A ship with no kind. If it replaces a ship that has a kind and the same shape, it inherits that kind. */
    public Ship(Piece place, List<Cell> hits, boolean sunk) {
        this(place, hits, sunk, "", List.of());
    }

    public static Ship whole(Piece place) {
        return new Ship(place, List.of(), false);
    }

    @Internal
    public static Ship built(MarkedPiece plan) {
        return whole(plan.place()).as(plan);
    }

    public int size() {
        return place.size();
    }

    public List<Cell> wholeCells() {
        return place.cells().stream().filter(cell -> !hits.contains(cell)).toList();
    }

    /** Its place with its kind and vital cells. */
    @Internal
    public MarkedPiece plan() {
        return new MarkedPiece(kind, place, vital);
    }

    /** The same ship with other damage. */
    @Internal
    public Ship damaged(List<Cell> allHits, boolean isSunk) {
        return new Ship(place, allHits, isSunk, kind, vital);
    }

    /** Whether the ships are equal apart from their kinds, which a house rule may have left out. */
    boolean matches(Ship other) {
        return place.equals(other.place) && hits.equals(other.hits) && sunk == other.sunk;
    }

    /** This ship with the kind of the one that it replaces, and with the vital cells moved to match. */
    Ship inheritingKindOf(Ship old) {
        if (old.kind.isEmpty() || !kind.isEmpty()) {
            return this;
        }
        return old.plan().forms().stream()
                .map(form -> form.over(place))
                .filter(form -> form.place().equals(place))
                .findFirst()
                .map(this::as)
                .orElse(this);
    }

    private Ship as(MarkedPiece plan) {
        return new Ship(place, hits, sunk, plan.kind(), plan.marks());
    }
}
