package org.arkush.seabattle;

import java.util.List;
import org.arkush.api.Internal;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.api.grid.Piece;

/**
 * A ship and its damage.
 *
 * @param hits one entry for each hit, so a cell that was hit twice stands twice
 * @param kind its id among the {@link SeaBattle#OWN_SHIPS}, or nothing for a usual ship
 * @param vital the cells that its own shape marks, of which one hit sinks it
 */
public record Ship(Piece place, List<Cell> hits, boolean sunk, String kind, List<Cell> vital) {
    @Internal
    public Ship {
        hits = List.copyOf(hits);
        vital = List.copyOf(vital);
    }

    /** A ship of no kind. Put in the place of one that has a kind and the same shape, it takes that kind on. */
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

    /** Whether it is the same but for the kind, which a house rule may have left out. */
    boolean matches(Ship other) {
        return place.equals(other.place) && hits.equals(other.hits) && sunk == other.sunk;
    }

    /** With the other's kind, and its vital cells moved along. */
    Ship succeeding(Ship old) {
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
