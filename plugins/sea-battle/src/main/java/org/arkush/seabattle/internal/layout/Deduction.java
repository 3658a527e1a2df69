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
 * Works out from a chart's clues where the remaining ships can lie, by constraint propagation. Every cell that it calls
 * water is water. It considers one ship at a time, so a search over whole fleets might find a few more.
 */
public final class Deduction {
    private final PaddedGrid board;
    private final KnownCells known;
    private final List<ShipGroup> groups;

    public Deduction(BattleView.Chart chart, Terms terms) {
        this.board = PaddedGrid.of(terms);
        Fleet afloat = Fleet.leftOn(chart, terms);
        this.known = new KnownCells(chart, afloat, terms);
        this.groups = ShipGroup.of(afloat, terms);
        boolean everyShapeIsListed = groups.stream().allMatch(ShipGroup::everyShapeIsListed);
        do {
            known.propagateConstraints();
            groups.forEach(group -> group.narrowTo(known));
        } while (everyShapeIsListed && findsMoreWater());
    }

    /** The cells that nobody has fired at, and that can hold no ship. */
    public List<Cell> untriedWater() {
        CellSet water = known.water();
        water.drop(known.shots(), 0);
        return board.cellsOf(water);
    }

    /** The cells that hold a ship which is not known to be sunk. */
    public List<Cell> wounds() {
        return board.cellsOf(known.wounds());
    }

    /** The cells that may or may not hold a ship. */
    public List<Cell> open() {
        return board.cellsOf(known.open());
    }

    /**
     * The probability density: how likely a ship is on each cell, ignoring that ships exclude one another. While a ship
     * is wounded, only its possible cells score.
     */
    public ToDoubleFunction<Cell> density() {
        PlacementOdds odds = PlacementOdds.from(BeliefPropagation.run(groups, known, board, false), known, board);
        double[] density = new double[board.length()];
        PlacementOdds.spread(known.wounds().isEmpty() ? odds.hidden() : odds.wounded(), density);
        return cell -> density[board.placeOf(cell)];
    }

    /** The value of a shot at each cell, allowing for ships excluding one another and for later shots. */
    public ToDoubleFunction<Cell> worth() {
        PlacementOdds odds = PlacementOdds.from(BeliefPropagation.run(groups, known, board, true), known, board);
        double[] worth = ShotPlanner.worth(odds, board.length());
        return cell -> worth[board.placeOf(cell)];
    }

    /** Scores for aiming at vital cells. Present if every remaining ship has one, or if a wounded ship may have one. */
    public Optional<VitalCellTargeting> vitalCellTargeting() {
        if (groups.stream().noneMatch(ShipGroup::hasVitalCells)) {
            return Optional.empty();
        }
        PlacementOdds odds = PlacementOdds.from(BeliefPropagation.run(groups, known, board, false), known, board);
        if (groups.stream().allMatch(ShipGroup::hasVitalCells)) {
            return Optional.of(new VitalCellTargeting(Immutables.joined(odds.wounded(), odds.hidden()), board));
        }
        return Optional.of(odds.wounded())
                .filter(wounded -> wounded.stream()
                        .anyMatch(each -> each.chance() > 0 && each.placement().hasVitalCells()))
                .map(wounded -> new VitalCellTargeting(wounded, board));
    }

    private boolean findsMoreWater() {
        CellSet water = board.noCells();
        known.wounds().forEach(wound -> addKeptClear(placementsThrough(wound), water));
        CellSet unreachable = board.allCells();
        groups.forEach(group -> group.removeReachFrom(unreachable));
        water.include(unreachable, 0);
        return known.learnWater(water);
    }

    /** The placements that the ship on this wounded cell may have. */
    private List<Placement> placementsThrough(int wound) {
        List<Placement> placements = new ArrayList<>();
        List<ShipGroup> suspects = new ArrayList<>();
        for (ShipGroup group : groups) {
            if (placements.addAll(group.placementsThrough(wound))) {
                suspects.add(group);
            }
        }
        if (suspects.size() == 1 && suspects.get(0).ships() == 1) {
            // The last ship of that design is here, so it is nowhere else.
            suspects.get(0).pinTo(wound);
        }
        return placements;
    }

    /** Adds the open cells that are in the margin of every one of these placements. */
    private void addKeptClear(List<Placement> placements, CellSet water) {
        if (placements.isEmpty()) {
            return;
        }
        Placement first = placements.get(0);
        for (int offset : first.hull().margin) {
            int place = first.origin() + offset;
            boolean always = known.open().has(place);
            for (int other = 1; always && other < placements.size(); other++) {
                always = placements.get(other).keepsClear(place);
            }
            if (always) {
                water.add(place);
            }
        }
    }
}
