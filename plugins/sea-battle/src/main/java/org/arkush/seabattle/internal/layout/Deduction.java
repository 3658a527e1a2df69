package org.arkush.seabattle.internal.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.arkush.api.Terms;
import org.arkush.api.grid.Cell;
import org.arkush.seabattle.BattleView;
import org.arkush.seabattle.SeaBattle;

/**
 * Works out from a chart's clues where the remaining ships can lie. It reasons about one ship at a time, so whatever it
 * calls water is water, though a search over whole fleets might find a little more.
 */
public final class Deduction {
    private final Waters waters;
    private final Knowledge known;
    private final List<Integer> sizesLeft;
    private final Map<Integer, List<Waters.Berth>> berths = new TreeMap<>();

    public Deduction(BattleView.Chart chart, Terms terms) {
        this.waters = new Waters(terms);
        this.known = new Knowledge(chart, waters);
        this.sizesLeft = chart.sizesLeft(terms);
        sizesLeft.forEach(size -> berths.computeIfAbsent(size, waters::berths));
        boolean everyShapeIsListed = berths.keySet().stream()
                .allMatch(size -> terms.ask(SeaBattle.HULLS, size).others().isEmpty());
        do {
            known.applyClues();
            berths.values().forEach(ways -> ways.removeIf(berth -> !known.admits(berth)));
        } while (everyShapeIsListed && findsMoreWater());
    }

    /** The cells that can hold no ship, afloat or sunk. */
    public List<Cell> water() {
        return cells(Knowledge.Fact.WATER);
    }

    /** The cells that hold a ship which is not known to be sunk. */
    public List<Cell> ships() {
        return cells(Knowledge.Fact.SHIP);
    }

    /** The cells that may or may not hold a ship. */
    public List<Cell> open() {
        return cells(Knowledge.Fact.OPEN);
    }

    /**
     * How likely each cell is to hold a ship, on no fixed scale. While a ship is wounded, only its cells score.
     *
     * @param crowding how strongly to favour berths that leave more room for the other ships; 0 counts all alike
     */
    public ToDoubleFunction<Cell> odds(double crowding) {
        double[] odds = new Odds(known, waters.length(), berths, sizesLeft, crowding).byCell();
        return cell -> odds[waters.indexOf(cell)];
    }

    private boolean findsMoreWater() {
        BitSet water = new BitSet();
        known.all(Knowledge.Fact.SHIP).forEach(wound -> water.or(keptClearAround(wound)));
        BitSet unreachable = new BitSet();
        unreachable.set(0, waters.length());
        berths.values().forEach(ways -> ways.forEach(berth -> berth.cells().forEach(unreachable::clear)));
        water.or(unreachable);
        return water.stream()
                        .filter(index -> known.learn(index, Knowledge.Fact.WATER))
                        .count()
                > 0;
    }

    /** The cells that the ship on this cell keeps clear however it lies. */
    private BitSet keptClearAround(int wound) {
        List<Waters.Berth> through = berths.values().stream()
                .flatMap(List::stream)
                .filter(berth -> covers(berth, wound))
                .toList();
        List<Integer> sizes = through.stream()
                .map(berth -> berth.hull().cells.length)
                .distinct()
                .toList();
        if (sizes.size() == 1 && Collections.frequency(sizesLeft, sizes.get(0)) == 1) {
            // The last ship of that size is here, so it is nowhere else.
            berths.put(sizes.get(0), new ArrayList<>(through));
        }
        BitSet always = new BitSet();
        always.set(0, through.isEmpty() ? 0 : waters.length());
        for (Waters.Berth berth : through) {
            BitSet margin = new BitSet();
            berth.margin().forEach(margin::set);
            always.and(margin);
        }
        return always;
    }

    private static boolean covers(Waters.Berth berth, int index) {
        return Arrays.binarySearch(berth.hull().cells, index - berth.origin()) >= 0;
    }

    private List<Cell> cells(Knowledge.Fact fact) {
        return waters.grid().cells().stream()
                .filter(cell -> known.is(waters.indexOf(cell), fact))
                .toList();
    }
}
