package org.arkush.seabattle.internal.layout;

import java.util.ArrayList;
import java.util.List;
import org.arkush.api.Dice;
import org.arkush.api.Terms;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.seabattle.internal.fleet.Fleet;

/**
 * Lays a fleet that is slow to sink, by hill climbing. The long ships cluster, so sinking them clears little water and
 * the one-cell ships have more room to hide. It starts from a random fleet and stops early, so its layouts vary.
 */
public final class FleetOptimizer {
    private final PaddedGrid board;
    private final FleetGenerator generator;
    /** The cells with sea on all four sides. */
    private final CellSet offshore;

    public FleetOptimizer(Fleet fleet, Terms terms) {
        this.board = PaddedGrid.of(terms);
        this.generator = new FleetGenerator(fleet, terms);
        this.offshore = board.setOf(board.grid().cells().stream()
                .filter(cell -> cell.beside().stream().allMatch(board.grid()::contains))
                .toList());
    }

    /** Tries this many random moves of one ship, and keeps each that is no worse. */
    public List<MarkedPiece> hide(int tries, Dice dice) {
        List<Placement> fleet = generator.draw(dice);
        for (int tried = 0; tried < tries; tried++) {
            int ship = dice.below(fleet.size());
            List<Placement> moved = new ArrayList<>(fleet);
            moved.remove(ship);
            Placement placement = dice.pick(generator.placementsFor(ship));
            if (generator.fitsAmong(moved, placement)) {
                moved.add(ship, placement);
                fleet = exposure(moved) <= exposure(fleet) ? moved : fleet;
            }
        }
        return fleet.stream().map(board::shipOf).toList();
    }

    /**
     * The cost to minimise: the water that sinking the long ships would clear. Ties go to layouts with more ships at
     * the edge.
     */
    private int exposure(List<Placement> fleet) {
        List<Placement> longShips =
                fleet.stream().filter(ship -> ship.size() > 1).toList();
        long atSea =
                longShips.stream().filter(ship -> ship.cellsIn(offshore) > 0).count();
        return takenBy(longShips).countShared(board.allCells()) * fleet.size() + (int) atSea;
    }

    private CellSet takenBy(List<Placement> ships) {
        CellSet taken = board.noCells();
        ships.forEach(ship -> ship.markZone(taken));
        return taken;
    }
}
