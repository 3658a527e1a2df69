package org.arkush.seabattle.internal.fleet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.arkush.api.Refusal;
import org.arkush.api.Terms;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.api.grid.Piece;
import org.arkush.api.grid.Touching;
import org.arkush.seabattle.SeaBattle;

/**
 * Finds out which ship of a fleet each typed piece is. A submarine may look like any other ship and yet be the only one
 * that may touch, so it takes a search.
 */
final class Muster {
    private static final int MOST_STEPS = 5_000;

    /** One thing that a piece could be. */
    private record Reading(Design design, MarkedPiece ship) {}

    /** Two pieces under one rule of touching. */
    private record Meeting(Piece one, Piece other, Touching touching) {
        boolean isAllowed() {
            return touching.allows(one, other);
        }
    }

    private final Fleet fleet;
    private final Terms terms;

    /** By piece, in the order given. */
    private final List<List<Reading>> readings;

    /** The pieces that leave the least choice come first. */
    private final List<Integer> order;

    private final Map<Integer, Reading> chosen = new TreeMap<>();
    private final Map<Meeting, Boolean> judged = new HashMap<>();
    private final List<Design> unclaimed;
    private int stepsLeft;

    Muster(List<MarkedPiece> given, Fleet fleet, Terms terms) {
        this.fleet = fleet;
        this.terms = terms;
        this.unclaimed = new ArrayList<>(fleet.ships());
        this.readings = given.stream().map(this::readingsOf).toList();
        this.order = IntStream.range(0, given.size())
                .boxed()
                .sorted(Comparator.comparingInt(piece -> readings.get(piece).size()))
                .toList();
    }

    /** If no reading keeps the ships far enough apart, it gives one that does not, so that the fault can be named. */
    List<MarkedPiece> identify() {
        boolean leavesChoice = readings.stream().anyMatch(ways -> ways.size() > 1);
        if ((leavesChoice && search(this::keepsItsDistance)) || search(reading -> true)) {
            return chosen.values().stream().map(Reading::ship).toList();
        }
        throw new Refusal("sea-battle.wrong-kinds", fleet.inWords());
    }

    private boolean search(Predicate<Reading> allowed) {
        stepsLeft = MOST_STEPS;
        return readsTheRest(allowed);
    }

    private boolean readsTheRest(Predicate<Reading> allowed) {
        if (chosen.size() == order.size()) {
            return true;
        }
        int piece = order.get(chosen.size());
        for (Reading reading : readings.get(piece)) {
            if (stepsLeft-- > 0 && unclaimed.contains(reading.design()) && allowed.test(reading)) {
                unclaimed.remove(reading.design());
                chosen.put(piece, reading);
                if (readsTheRest(allowed)) {
                    return true;
                }
                chosen.remove(piece);
                unclaimed.add(reading.design());
            }
        }
        return false;
    }

    private boolean keepsItsDistance(Reading reading) {
        return chosen.values().stream()
                .map(other -> new Meeting(
                        reading.ship().place(),
                        other.ship().place(),
                        reading.design().spacing().towards(other.design().spacing())))
                .allMatch(meeting -> judged.computeIfAbsent(meeting, Meeting::isAllowed));
    }

    private List<Reading> readingsOf(MarkedPiece piece) {
        List<Reading> ways = fleet.designs().stream()
                .flatMap(design -> design.recognise(piece, terms).map(ship -> new Reading(design, ship)).stream())
                .toList();
        if (ways.isEmpty()) {
            throw unlikeAnyShip(piece);
        }
        return ways;
    }

    private Refusal unlikeAnyShip(MarkedPiece piece) {
        Grid grid = SeaBattle.grid(terms);
        if (!piece.kind().isEmpty() && fleet.ofKind(piece.kind()).isEmpty()) {
            return new Refusal("sea-battle.unknown-kind", piece.kind());
        }
        MarkedPiece unmarked = new MarkedPiece(piece.kind(), piece.place(), List.of());
        return fleet.designs().stream()
                        .anyMatch(design -> design.recognise(unmarked, terms).isPresent())
                ? new Refusal(
                        "sea-battle.wrong-head",
                        grid.name(piece.place()),
                        piece.marks().stream().map(grid::name).toList())
                : FleetRules.misshapen(piece.place(), grid);
    }
}
