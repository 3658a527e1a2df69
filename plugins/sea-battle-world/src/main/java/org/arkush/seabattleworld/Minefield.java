package org.arkush.seabattleworld;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.grid.Cell;
import org.arkush.api.rules.Memory;
import org.arkush.seabattle.Battle;

/**
 * The state that the mines rule keeps.
 *
 * @param mines the cells of each side that has laid its mines
 * @param givenAway the ship cells that each side has had to reveal
 * @param owing the seat that has struck a mine and has yet to reveal a cell
 */
record Minefield(Map<Seat, List<Cell>> mines, Map<Seat, List<Cell>> givenAway, Optional<Seat> owing) {
    static final Memory<Minefield> MEMORY = Memory.startingWith(new Minefield(Map.of(), Map.of(), Optional.empty()));

    List<Cell> minesOf(Seat owner) {
        return mines.getOrDefault(owner, List.of());
    }

    /** The unhit ship cells that this side has not shown yet. */
    List<Cell> leftToGive(Seat owner, Battle battle) {
        return battle.sea(owner).afloat().stream()
                .flatMap(ship -> ship.wholeCells().stream())
                .filter(cell -> !givenAway.getOrDefault(owner, List.of()).contains(cell))
                .toList();
    }

    Minefield laying(Seat owner, List<Cell> cells) {
        return new Minefield(plus(mines, owner, cells), givenAway, owing);
    }

    Minefield owedBy(Seat shooter) {
        return new Minefield(mines, givenAway, Optional.of(shooter));
    }

    Minefield paidBy(Seat owner, Cell cell) {
        return new Minefield(mines, plus(givenAway, owner, List.of(cell)), Optional.empty());
    }

    private static Map<Seat, List<Cell>> plus(Map<Seat, List<Cell>> bySeat, Seat seat, List<Cell> cells) {
        Map<Seat, List<Cell>> more = new HashMap<>(bySeat);
        more.put(
                seat,
                Stream.concat(bySeat.getOrDefault(seat, List.of()).stream(), cells.stream())
                        .toList());
        return Map.copyOf(more);
    }
}
