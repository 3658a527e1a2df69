package org.arkush.seabattle.internal.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.arkush.api.Dice;
import org.arkush.api.Refusal;
import org.arkush.api.Terms;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.seabattle.SeaBattle;
import org.arkush.seabattle.internal.fleet.Design;
import org.arkush.seabattle.internal.fleet.Fleet;

/**
 * Generates legal layouts of a fleet. Searches are limited by steps and not by time, so they give the same result on
 * every machine.
 */
public final class FleetGenerator {
    /** The message for a fleet that has too many ships for its sea. */
    public static final String NO_ROOM = "sea-battle.no-layout";

    /** The classic fleet takes about 4,000 draws on average. */
    private static final int MAX_RANDOM_DRAWS = 100_000;

    private static final int SEARCHES = 20;
    private static final int STEPS_IN_A_SEARCH = 300_000;

    private final PaddedGrid board;
    private final Fleet fleet;
    private final Terms terms;

    /**
     * Ordered smallest ship first. A search shuffles them in this order, so changing it would change seeded layouts.
     */
    private final Map<Design, List<Placement>> placements = new LinkedHashMap<>();

    private final List<Placement> laid = new ArrayList<>();
    private final OccupancyGrid occupancy;
    private int stepsLeft;

    public FleetGenerator(Fleet fleet, Terms terms) {
        this.board = PaddedGrid.of(terms);
        this.fleet = fleet;
        this.terms = terms;
        this.occupancy = new OccupancyGrid(
                board, fleet.ships().stream().map(Design::spacing).distinct().toList());
        if (fleet.ships().stream().mapToInt(Design::size).sum() > board.grid().area()) {
            throw noRoom();
        }
        List<Design> designs = new ArrayList<>(fleet.designs());
        Collections.reverse(designs);
        designs.forEach(design -> placements.put(design, new ShipGroup(design, fleet, terms).placements()));
        for (Design design : fleet.designs()) {
            if (requireNonNull(placements.get(design)).isEmpty()) {
                throw noPlaceFor(design);
            }
        }
    }

    /**
     * A random layout, by rejection sampling, so all legal ones are equally likely. A fleet too tight for that is laid
     * by backtracking.
     */
    public List<MarkedPiece> deal(Dice dice) {
        return draw(dice).stream().map(board::shipOf).toList();
    }

    List<Placement> draw(Dice dice) {
        List<List<Placement>> byShip = byShip(placements);
        for (int draw = 0; draw < MAX_RANDOM_DRAWS; draw++) {
            if (tryRandomFleet(byShip, dice)) {
                return List.copyOf(laid);
            }
        }
        return searchAtRandom(dice).orElseGet(this::pack);
    }

    /** The placements for the ship with this index in the fleet. */
    List<Placement> placementsFor(int ship) {
        return requireNonNull(placements.get(fleet.ships().get(ship)));
    }

    boolean fitsAmong(List<Placement> others, Placement placement) {
        clear();
        others.forEach(this::lay);
        return occupancy.isFree(placement);
    }

    /** Refuses a fleet for which no layout is found. */
    public void requireRoom() {
        pack();
    }

    /** Finds any layout, and always the same one. */
    private List<Placement> pack() {
        return search(candidates -> candidates)
                .or(() -> search(candidates -> candidates.stream()
                        .sorted(comparing(placement -> placement.origin() + placement.hull().cells[0]))
                        .toList()))
                .or(() -> searchAtRandom(Dice.from("any fixed thirty-two bytes do it".getBytes(UTF_8))))
                .orElseThrow(() -> placesAreLimited() ? new Refusal("sea-battle.too-few-places") : noRoom());
    }

    /** Whether the rules bar a ship from a place that it would fit. */
    private boolean placesAreLimited() {
        Grid grid = board.grid();
        return fleet.designs().stream()
                .flatMap(design -> design.forms(terms).stream())
                .flatMap(form ->
                        grid.cells().stream().map(corner -> form.place().shifted(corner.column(), corner.row())))
                .anyMatch(
                        ship -> ship.cells().stream().allMatch(grid::contains) && !terms.ask(SeaBattle.MAY_LIE, ship));
    }

    /** Gives up at the first clash. Redrawing only the clashing ship would make some layouts likelier than others. */
    private boolean tryRandomFleet(List<List<Placement>> byShip, Dice dice) {
        clear();
        for (List<Placement> candidates : byShip) {
            Placement placement = dice.pick(candidates);
            if (!occupancy.isFree(placement)) {
                return false;
            }
            lay(placement);
        }
        return true;
    }

    private Optional<List<Placement>> searchAtRandom(Dice dice) {
        Optional<List<Placement>> found = Optional.empty();
        for (int search = 0; search < SEARCHES && found.isEmpty(); search++) {
            found = search(dice::shuffled);
        }
        return found;
    }

    private Optional<List<Placement>> search(UnaryOperator<List<Placement>> order) {
        Map<Design, List<Placement>> ordered = new HashMap<>();
        placements.forEach((design, candidates) -> ordered.put(design, new PlacementList(order.apply(candidates))));
        clear();
        stepsLeft = STEPS_IN_A_SEARCH;
        return backtrack(byShip(ordered), 0) ? Optional.of(List.copyOf(laid)) : Optional.empty();
    }

    private List<List<Placement>> byShip(Map<Design, List<Placement>> byDesign) {
        return fleet.ships().stream()
                .map(ship -> requireNonNull(byDesign.get(ship)))
                .toList();
    }

    private boolean backtrack(List<List<Placement>> ordered, int from) {
        int ship = laid.size();
        if (ship == ordered.size()) {
            return true;
        }
        List<Placement> candidates = ordered.get(ship);
        // Equal ships are interchangeable, so each tries only the placements after the previous one's.
        boolean nextIsAlike = ship + 1 < ordered.size()
                && fleet.ships().get(ship + 1).equals(fleet.ships().get(ship));
        for (int i = from; i < candidates.size() && stepsLeft-- > 0; i++) {
            if (occupancy.isFree(candidates.get(i))) {
                lay(candidates.get(i));
                if (backtrack(ordered, nextIsAlike ? i + 1 : 0)) {
                    return true;
                }
                occupancy.claim(laid.remove(ship), -1);
            }
        }
        return false;
    }

    private void lay(Placement placement) {
        laid.add(placement);
        occupancy.claim(placement, 1);
    }

    private void clear() {
        laid.clear();
        occupancy.clear();
    }

    private Refusal noPlaceFor(Design design) {
        Grid grid = board.grid();
        return design.fits(grid, terms)
                ? new Refusal("sea-battle.nowhere-to-lie", design.inWords())
                : new Refusal("sea-battle.too-long", design.size(), grid.width(), grid.height());
    }

    private Refusal noRoom() {
        return new Refusal(
                NO_ROOM, fleet.inWords(), board.grid().width(), board.grid().height());
    }
}
