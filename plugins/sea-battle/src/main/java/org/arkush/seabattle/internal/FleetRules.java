package org.arkush.seabattle.internal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.grid.Touching;
import org.arkush.seabattle.SeaBattle;

/** What makes a fleet legal. */
public final class FleetRules {
    private FleetRules() {}

    /** Largest first. */
    public static List<Integer> sizesOf(Seat owner, Terms terms) {
        return largestFirst(terms.ask(SeaBattle.SHIPS, owner));
    }

    static void requireSizes(List<Piece> fleet, List<Integer> sizes) {
        List<Integer> given = largestFirst(fleet.stream().map(Piece::size).toList());
        if (given.isEmpty()) {
            throw new Refusal("sea-battle.no-ships", listed(sizes));
        } else if (!given.equals(sizes)) {
            throw new Refusal("sea-battle.wrong-fleet", listed(sizes), listed(given));
        }
    }

    public static void requireLegal(List<Piece> fleet, Terms terms) {
        Grid grid = SeaBattle.grid(terms);
        for (int index = 0; index < fleet.size(); index++) {
            Piece ship = fleet.get(index);
            if (!ship.cells().stream().allMatch(grid::contains)) {
                throw new Refusal("sea-battle.off-the-sea");
            } else if (!terms.ask(SeaBattle.HULLS, ship.size()).allows(ship)) {
                throw new Refusal(
                        ship.isJoined() ? "sea-battle.wrong-shape" : "sea-battle.not-joined", grid.name(ship));
            } else if (!terms.ask(SeaBattle.MAY_LIE, ship)) {
                throw new Refusal("sea-battle.may-not-lie", grid.name(ship));
            }
            for (Piece other : fleet.subList(0, index)) {
                if (!terms.ask(SeaBattle.TOUCHES, ship.size())
                        .or(terms.ask(SeaBattle.TOUCHES, other.size()))
                        .allows(ship, other)) {
                    String fault =
                            Touching.ANY.allows(ship, other) ? "sea-battle.ships-touch" : "sea-battle.ships-overlap";
                    throw new Refusal(fault, grid.name(other), grid.name(ship));
                }
            }
        }
    }

    public static String listed(List<Integer> sizes) {
        return sizes.stream().map(String::valueOf).collect(joining(", "));
    }

    private static List<Integer> largestFirst(List<Integer> sizes) {
        List<Integer> sorted = new ArrayList<>(sizes);
        sorted.sort(Comparator.reverseOrder());
        return sorted;
    }
}
