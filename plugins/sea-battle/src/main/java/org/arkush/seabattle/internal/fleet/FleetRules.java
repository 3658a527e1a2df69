package org.arkush.seabattle.internal.fleet;

import java.util.Comparator;
import java.util.List;
import org.arkush.api.Refusal;
import org.arkush.api.Terms;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.api.grid.Piece;
import org.arkush.api.grid.Touching;
import org.arkush.seabattle.SeaBattle;

/** What makes a layout legal. */
public final class FleetRules {
    private FleetRules() {}

    /** Checks the ships as they were typed, and returns them with their kinds and vital cells. */
    public static List<MarkedPiece> accept(List<MarkedPiece> given, Fleet fleet, Terms terms) {
        requireSizes(given, fleet.sizes());
        List<MarkedPiece> ships = new ShipMatcher(given, fleet, terms).identify();
        requireLegal(ships, fleet, terms);
        return ships;
    }

    /** Refuses an illegal layout. The ships' kinds must already be known. */
    public static void requireLegal(List<MarkedPiece> ships, Fleet fleet, Terms terms) {
        Grid grid = SeaBattle.grid(terms);
        List<Design> designs =
                ships.stream().map(ship -> fleet.designOf(ship, terms)).toList();
        for (int index = 0; index < ships.size(); index++) {
            Piece ship = ships.get(index).place();
            if (!ship.cells().stream().allMatch(grid::contains)) {
                throw new Refusal("sea-battle.off-the-sea");
            } else if (designs.get(index).recognise(ships.get(index), terms).isEmpty()) {
                throw misshapen(ship, grid);
            } else if (!terms.ask(SeaBattle.MAY_LIE, ship)) {
                throw new Refusal("sea-battle.may-not-lie", grid.name(ship));
            }
            for (int earlier = 0; earlier < index; earlier++) {
                Piece other = ships.get(earlier).place();
                if (!designs.get(index)
                        .spacing()
                        .towards(designs.get(earlier).spacing())
                        .allows(ship, other)) {
                    String fault =
                            Touching.ANY.allows(ship, other) ? "sea-battle.ships-touch" : "sea-battle.ships-overlap";
                    throw new Refusal(fault, grid.name(other), grid.name(ship));
                }
            }
        }
    }

    static Refusal misshapen(Piece ship, Grid grid) {
        return new Refusal(ship.isJoined() ? "sea-battle.wrong-shape" : "sea-battle.not-joined", grid.name(ship));
    }

    private static void requireSizes(List<MarkedPiece> ships, List<Integer> sizes) {
        List<Integer> given = ships.stream()
                .map(ship -> ship.place().size())
                .sorted(Comparator.reverseOrder())
                .toList();
        if (given.isEmpty()) {
            throw new Refusal("sea-battle.no-ships", Fleet.listed(sizes));
        } else if (!given.equals(sizes)) {
            throw new Refusal("sea-battle.wrong-fleet", Fleet.listed(sizes), Fleet.listed(given));
        }
    }
}
