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
import org.arkush.api.grid.MarkedPiece;
import org.arkush.seabattle.internal.fleet.Design;
import org.arkush.seabattle.internal.fleet.Fleet;

/** Lays a fleet out. Every search is bounded by a count of steps and not by time, so it ends alike on every machine. */
public final class Dealer {
    /** The classic fleet takes about 4,000 draws on average. */
    private static final int FAIR_DRAWS = 100_000;

    private static final int SEARCHES = 20;
    private static final int STEPS_IN_A_SEARCH = 300_000;

    private final Waters waters;
    private final Fleet fleet;

    /** Smallest first, which is the order in which a search draws its luck. */
    private final Map<Design, List<Berth>> berths = new LinkedHashMap<>();

    private final List<Berth> laid = new ArrayList<>();
    private final Moorings moorings;
    private int stepsLeft;

    public Dealer(Fleet fleet, Terms terms) {
        this.waters = Waters.of(terms);
        this.fleet = fleet;
        this.moorings = new Moorings(
                waters, fleet.ships().stream().map(Design::spacing).distinct().toList());
        if (fleet.ships().stream().mapToInt(Design::size).sum() > waters.grid().area()) {
            throw noLayout();
        }
        List<Design> designs = new ArrayList<>(fleet.designs());
        Collections.reverse(designs);
        designs.forEach(design -> berths.put(design, new Squadron(design, fleet, terms).berths()));
        if (berths.values().stream().anyMatch(List::isEmpty)) {
            throw noLayout();
        }
    }

    /**
     * A random layout. All legal ones are equally likely, unless the fleet is so tight that it must be searched for.
     */
    public List<MarkedPiece> deal(Dice dice) {
        return draw(dice).stream().map(waters::shipOf).toList();
    }

    List<Berth> draw(Dice dice) {
        List<List<Berth>> byShip = byShip(berths);
        for (int draw = 0; draw < FAIR_DRAWS; draw++) {
            if (drawsWholeFleet(byShip, dice)) {
                return List.copyOf(laid);
            }
        }
        return searchAtRandom(dice).orElseGet(this::pack);
    }

    /** Takes the ship's place in the fleet. */
    List<Berth> berthsFor(int ship) {
        return requireNonNull(berths.get(fleet.ships().get(ship)));
    }

    boolean fitsAmong(List<Berth> others, Berth berth) {
        clear();
        others.forEach(this::lay);
        return moorings.isFree(berth);
    }

    /** Refuses a fleet for which no layout is found. */
    public void requireRoom() {
        pack();
    }

    /** Some layout, always the same one. */
    private List<Berth> pack() {
        return search(ways -> ways)
                .or(() -> search(ways -> ways.stream()
                        .sorted(comparing(berth -> berth.origin() + berth.hull().cells[0]))
                        .toList()))
                .or(() -> searchAtRandom(Dice.from("any fixed thirty-two bytes do it".getBytes(UTF_8))))
                .orElseThrow(this::noLayout);
    }

    /** Starting over at any clash, and not just redrawing the one ship, is what makes the deal fair. */
    private boolean drawsWholeFleet(List<List<Berth>> byShip, Dice dice) {
        clear();
        for (List<Berth> ways : byShip) {
            Berth berth = dice.pick(ways);
            if (!moorings.isFree(berth)) {
                return false;
            }
            lay(berth);
        }
        return true;
    }

    private Optional<List<Berth>> searchAtRandom(Dice dice) {
        Optional<List<Berth>> found = Optional.empty();
        for (int search = 0; search < SEARCHES && found.isEmpty(); search++) {
            found = search(dice::shuffled);
        }
        return found;
    }

    private Optional<List<Berth>> search(UnaryOperator<List<Berth>> order) {
        Map<Design, List<Berth>> ordered = new HashMap<>();
        berths.forEach((design, ways) -> ordered.put(design, new Berths(order.apply(ways))));
        clear();
        stepsLeft = STEPS_IN_A_SEARCH;
        return laysTheRest(byShip(ordered), 0) ? Optional.of(List.copyOf(laid)) : Optional.empty();
    }

    private List<List<Berth>> byShip(Map<Design, List<Berth>> byDesign) {
        return fleet.ships().stream()
                .map(ship -> requireNonNull(byDesign.get(ship)))
                .toList();
    }

    private boolean laysTheRest(List<List<Berth>> ordered, int from) {
        int ship = laid.size();
        if (ship == ordered.size()) {
            return true;
        }
        List<Berth> ways = ordered.get(ship);
        // Of ships that are alike, each need only try the berths after the one before it.
        boolean nextIsAlike = ship + 1 < ordered.size()
                && fleet.ships().get(ship + 1).equals(fleet.ships().get(ship));
        for (int way = from; way < ways.size() && stepsLeft-- > 0; way++) {
            if (moorings.isFree(ways.get(way))) {
                lay(ways.get(way));
                if (laysTheRest(ordered, nextIsAlike ? way + 1 : 0)) {
                    return true;
                }
                moorings.claim(laid.remove(ship), -1);
            }
        }
        return false;
    }

    private void lay(Berth berth) {
        laid.add(berth);
        moorings.claim(berth, 1);
    }

    private void clear() {
        laid.clear();
        moorings.clear();
    }

    private Refusal noLayout() {
        return new Refusal(
                "sea-battle.no-layout",
                Fleet.listed(fleet.sizes()),
                waters.grid().width(),
                waters.grid().height());
    }
}
