package org.arkush.seabattle.internal.layout;

import java.util.ArrayList;
import java.util.List;
import org.arkush.api.Dice;
import org.arkush.api.Terms;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.seabattle.internal.fleet.Fleet;

/**
 * Lays a fleet that takes long to sink: its long ships huddle, so that sinking them clears little water and the ships
 * of one cell have the rest to hide in. It starts from a random fleet and stops short of the best, so no two are alike.
 */
public final class Hiding {
    private final Waters waters;
    private final Dealer dealer;
    /** The cells with sea on all four sides. */
    private final Area offshore;

    public Hiding(Fleet fleet, Terms terms) {
        this.waters = Waters.of(terms);
        this.dealer = new Dealer(fleet, terms);
        this.offshore = waters.areaOf(waters.grid().cells().stream()
                .filter(cell -> cell.beside().stream().allMatch(waters.grid()::contains))
                .toList());
    }

    /** Tries so many times to move a ship somewhere else, and keeps each move that is no worse. */
    public List<MarkedPiece> hide(int tries, Dice dice) {
        List<Berth> fleet = dealer.draw(dice);
        for (int tried = 0; tried < tries; tried++) {
            int ship = dice.below(fleet.size());
            List<Berth> moved = new ArrayList<>(fleet);
            moved.remove(ship);
            Berth berth = dice.pick(dealer.berthsFor(ship));
            if (dealer.fitsAmong(moved, berth)) {
                moved.add(ship, berth);
                fleet = exposure(moved) <= exposure(fleet) ? moved : fleet;
            }
        }
        return fleet.stream().map(waters::shipOf).toList();
    }

    /** The water that the long ships give away. Where that is equal, as when ships may touch, the edges are safer. */
    private int exposure(List<Berth> fleet) {
        List<Berth> longShips = fleet.stream().filter(ship -> ship.size() > 1).toList();
        long atSea =
                longShips.stream().filter(ship -> ship.cellsIn(offshore) > 0).count();
        return takenBy(longShips).countShared(waters.everywhere()) * fleet.size() + (int) atSea;
    }

    private Area takenBy(List<Berth> ships) {
        Area taken = waters.nowhere();
        ships.forEach(ship -> ship.markZone(taken));
        return taken;
    }
}
