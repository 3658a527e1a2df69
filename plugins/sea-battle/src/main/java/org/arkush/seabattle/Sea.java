package org.arkush.seabattle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Seat;
import org.arkush.api.grid.Cell;

/**
 * One side's sea.
 *
 * @param ships none until the fleet is placed
 * @param shots the cells that its enemies have fired at, in order; everybody sees these
 * @param notes what has been made known about it, and to whom
 * @param shooters who fired each of the shots
 * @param shotsInVolley how many of the shots came in or since an enemy's latest turn
 */
public record Sea(
        List<Ship> ships,
        List<Cell> shots,
        List<Note> notes,
        @Internal List<Seat> shooters,
        @Internal int shotsInVolley) {
    @Internal
    public Sea {
        ships = List.copyOf(ships);
        shots = List.copyOf(shots);
        notes = List.copyOf(notes);
        shooters = List.copyOf(shooters);
    }

    /** The cells that have been fired at since an enemy's latest turn started. */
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
                shooters,
                shotsInVolley);
    }

    /** With one more cell that has been fired at. */
    @Internal
    public Sea shotAt(Cell cell, Seat shooter) {
        return new Sea(
                ships, Immutables.plus(shots, cell), notes, Immutables.plus(shooters, shooter), shotsInVolley + 1);
    }

    @Internal
    public Sea noting(Note note) {
        return withNotes(Immutables.plus(notes, note));
    }

    @Internal
    public Sea startingVolley() {
        return new Sea(ships, shots, notes, shooters, 0);
    }

    Sea withNotes(List<Note> others) {
        return new Sea(ships, shots, others, shooters, shotsInVolley);
    }

    Sea withoutShots(Predicate<Cell> forgotten) {
        List<Integer> kept = IntStream.range(0, shots.size())
                .filter(index -> !forgotten.test(shots.get(index)))
                .boxed()
                .toList();
        return new Sea(
                ships,
                kept.stream().map(shots::get).toList(),
                notes,
                kept.stream().map(shooters::get).toList(),
                shotsInVolley);
    }

    @Internal
    public boolean isBeaten() {
        for (Ship ship : ships) {
            if (!ship.sunk()) {
                return false;
            }
        }
        return true;
    }
}
