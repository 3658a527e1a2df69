package org.arkush.seabattle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.grid.Cell;

/**
 * One side's sea.
 *
 * @param ships none until the fleet is placed
 * @param shots the cells that the enemy has fired at, in order; everybody sees these
 * @param notes what has been made known about it, and to whom
 * @param shotsInVolley how many of the shots came in or since the enemy's latest turn
 * @param volleys how many turns the enemy has begun
 */
public record Sea(
        List<Ship> ships,
        List<Cell> shots,
        List<Note> notes,
        @Internal int shotsInVolley,
        @Internal int volleys) {
    @Internal
    public Sea {
        ships = List.copyOf(ships);
        shots = List.copyOf(shots);
        notes = List.copyOf(notes);
    }

    /** The cells that the enemy has fired at since its latest turn started. */
    public List<Cell> volley() {
        return shots.subList(Math.max(0, shots.size() - shotsInVolley), shots.size());
    }

    public List<Ship> afloat() {
        List<Ship> afloat = new ArrayList<>(ships);
        afloat.removeIf(Ship::sunk);
        return List.copyOf(afloat);
    }

    /** The ship on this cell, afloat or sunk. */
    public Optional<Ship> shipAt(Cell cell) {
        for (Ship ship : ships) {
            if (ship.place().contains(cell)) {
                return Optional.of(ship);
            }
        }
        return Optional.empty();
    }

    /** How many of these cells hold a ship, afloat or sunk. */
    public int shipCellsAmong(List<Cell> cells) {

        int count = 0;
        for (Ship ship : ships) {
            for (Cell cell : ship.place().cells()) {
                count += cells.contains(cell) ? 1 : 0;
            }
        }
        return count;
    }

    @Internal
    public Sea replacing(Ship old, Ship replacement) {
        return new Sea(
                ships.stream()
                        .map(ship -> ship.matches(old) ? replacement.inheritingKindOf(ship) : ship)
                        .toList(),
                shots,
                notes,
                shotsInVolley,
                volleys);
    }

    /** With one more cell that has been fired at. */
    @Internal
    public Sea shotAt(Cell cell) {
        return new Sea(ships, Immutables.plus(shots, cell), notes, shotsInVolley + 1, volleys);
    }

    @Internal
    public Sea noting(Note note) {
        return with(shots, Immutables.plus(notes, note));
    }

    @Internal
    public Sea startingVolley() {
        return new Sea(ships, shots, notes, 0, volleys + 1);
    }

    Sea with(List<Cell> otherShots, List<Note> otherNotes) {
        return new Sea(ships, otherShots, otherNotes, shotsInVolley, volleys);
    }

    boolean isBeaten() {
        for (Ship ship : ships) {
            if (!ship.sunk()) {
                return false;
            }
        }
        return true;
    }
}
