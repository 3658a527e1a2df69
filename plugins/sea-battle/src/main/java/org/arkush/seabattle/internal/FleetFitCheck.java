package org.arkush.seabattle.internal;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.grid.Grid;
import org.arkush.api.options.OwnPiece;
import org.arkush.seabattle.SeaBattle;
import org.arkush.seabattle.internal.fleet.Fleet;
import org.arkush.seabattle.internal.fleet.OwnShips;
import org.arkush.seabattle.internal.layout.FleetGenerator;

/** Before a match, refuses a fleet that cannot be placed. The refusal names the field at fault, if there is one. */
final class FleetFitCheck {
    private FleetFitCheck() {}

    static void check(Terms terms) {
        Set<Fleet> checked = new HashSet<>();
        for (Seat owner : terms.seats()) {
            Fleet fleet = Fleet.of(owner, terms);
            if (fleet.ships().isEmpty()) {
                throw new Refusal("sea-battle.no-fleet", owner);
            } else if (checked.add(fleet)) {
                List<OwnPiece> own = terms.get(SeaBattle.OWN_SHIPS, owner).stream()
                        .filter(ship -> fleet.ofKind(ship.id()).isPresent())
                        .toList();
                own.forEach(ship -> requireSmallEnough(ship, fleet, terms));
                requireRoom(fleet, own, terms);
            }
        }
    }

    private static void requireSmallEnough(OwnPiece ship, Fleet fleet, Terms terms) {
        Grid grid = SeaBattle.grid(terms);
        if (!fleet.ofKind(ship.id()).orElseThrow().fits(grid, terms)) {
            throw ship.refusal(OwnShips.SHAPE, Text.of("sea-battle.too-big", grid.width(), grid.height()));
        }
    }

    /** If room is short and the standard ships fit alone, the refusal names the kind of own ship that takes the most cells. */
    private static void requireRoom(Fleet fleet, List<OwnPiece> own, Terms terms) {
        new FleetGenerator(fleet.usualOnly(), terms).requireRoom();
        if (!own.isEmpty()) {
            try {
                new FleetGenerator(fleet, terms).requireRoom();
            } catch (Refusal refusal) {
                if (!refusal.reason().key().equals(FleetGenerator.NO_ROOM)) {
                    throw refusal;
                }
                Grid grid = SeaBattle.grid(terms);
                throw Collections.max(
                                own, Comparator.comparingInt(ship -> ship.get(OwnShips.COUNT) * OwnShips.sizeOf(ship)))
                        .refusal(
                                OwnShips.COUNT,
                                Text.of("sea-battle.no-room", grid.width(), grid.height(), fleet.inWords()));
            }
        }
    }
}
