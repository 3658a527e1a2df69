package org.arkush.seabattle.internal.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.arkush.api.Immutables;
import org.arkush.api.Terms;
import org.arkush.api.grid.Cell;
import org.arkush.seabattle.BattleView;
import org.arkush.seabattle.internal.fleet.Fleet;

/**
 * Works out from a chart's clues where the remaining ships can lie. It reasons about one ship at a time, so whatever it
 * calls water is water, though a search over whole fleets might find a little more.
 */
public final class Deduction {
    private final Waters waters;
    private final Knowledge known;
    private final List<Squadron> squadrons;

    public Deduction(BattleView.Chart chart, Terms terms) {
        this.waters = Waters.of(terms);
        Fleet afloat = Fleet.leftOn(chart, terms);
        this.known = new Knowledge(chart, afloat, terms);
        this.squadrons = Squadron.of(afloat, terms);
        boolean everyShapeIsListed = squadrons.stream().allMatch(Squadron::everyShapeIsListed);
        do {
            known.solveRiddles();
            squadrons.forEach(squadron -> squadron.narrowTo(known));
        } while (everyShapeIsListed && findsMoreWater());
    }

    /** The cells that nobody has fired at, and that can hold no ship. */
    public List<Cell> untriedWater() {
        Area water = known.water();
        water.drop(known.shots(), 0);
        return waters.cellsOf(water);
    }

    /** The cells that hold a ship which is not known to be sunk. */
    public List<Cell> wounds() {
        return waters.cellsOf(known.wounds());
    }

    /** The cells that may or may not hold a ship. */
    public List<Cell> open() {
        return waters.cellsOf(known.open());
    }

    /**
     * The usual density: how likely a ship is on each cell, if each lay without regard to the others. While a ship is
     * wounded, only its cells score.
     */
    public ToDoubleFunction<Cell> density() {
        Odds odds = Odds.from(Beliefs.about(squadrons, known, waters, false), known, waters);
        double[] density = new double[waters.length()];
        Odds.spread(known.wounds().isEmpty() ? odds.hidden() : odds.wounded(), density);
        return cell -> density[waters.placeOf(cell)];
    }

    /** What a shot at each cell is worth, by the odds over whole fleets and with the later shots in mind. */
    public ToDoubleFunction<Cell> worth() {
        Odds odds = Odds.from(Beliefs.about(squadrons, known, waters, true), known, waters);
        double[] worth = Foresight.worth(odds, waters.length());
        return cell -> worth[waters.placeOf(cell)];
    }

    /** The hunt for heads, if every ship left has one, or a wounded ship may. */
    public Optional<HeadHunt> headHunt() {
        if (squadrons.stream().noneMatch(Squadron::hasVitalCells)) {
            return Optional.empty();
        }
        Odds odds = Odds.from(Beliefs.about(squadrons, known, waters, false), known, waters);
        if (squadrons.stream().allMatch(Squadron::hasVitalCells)) {
            return Optional.of(new HeadHunt(Immutables.joined(odds.wounded(), odds.hidden()), waters));
        }
        return Optional.of(odds.wounded())
                .filter(wounded -> wounded.stream()
                        .anyMatch(each -> each.chance() > 0 && each.berth().hasVitalCells()))
                .map(wounded -> new HeadHunt(wounded, waters));
    }

    private boolean findsMoreWater() {
        Area water = waters.nowhere();
        known.wounds().forEach(wound -> addKeptClear(berthsThrough(wound), water));
        Area unreachable = waters.everywhere();
        squadrons.forEach(squadron -> squadron.removeReachFrom(unreachable));
        water.include(unreachable, 0);
        return known.learnWater(water);
    }

    /** The ways in which the ship on this cell can lie. */
    private List<Berth> berthsThrough(int wound) {
        List<Berth> berths = new ArrayList<>();
        List<Squadron> suspects = new ArrayList<>();
        for (Squadron squadron : squadrons) {
            if (berths.addAll(squadron.berthsThrough(wound))) {
                suspects.add(squadron);
            }
        }
        if (suspects.size() == 1 && suspects.get(0).ships() == 1) {
            // The last ship of that design is here, so it is nowhere else.
            suspects.get(0).pinTo(wound);
        }
        return berths;
    }

    /** Adds the open cells that a ship keeps clear in whichever of these berths it lies. */
    private void addKeptClear(List<Berth> berths, Area water) {
        if (berths.isEmpty()) {
            return;
        }
        Berth first = berths.get(0);
        for (int offset : first.hull().margin) {
            int place = first.origin() + offset;
            boolean always = known.open().has(place);
            for (int other = 1; always && other < berths.size(); other++) {
                always = berths.get(other).keepsClear(place);
            }
            if (always) {
                water.add(place);
            }
        }
    }
}
