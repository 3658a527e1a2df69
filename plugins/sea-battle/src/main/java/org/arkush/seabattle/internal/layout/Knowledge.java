package org.arkush.seabattle.internal.layout;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.arkush.api.Terms;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Piece;
import org.arkush.seabattle.BattleView;
import org.arkush.seabattle.Clue;
import org.arkush.seabattle.Note;
import org.arkush.seabattle.internal.fleet.Design;
import org.arkush.seabattle.internal.fleet.Fleet;
import org.arkush.seabattle.internal.fleet.Spacing;

/** What is certain about each cell of a sea, and the clues that are not used up yet. */
final class Knowledge {
    private final Waters waters;
    private final Area open;
    private final Area wounds;
    private final Area wrecks;
    private final Area shots;
    private final Area vital;
    private final Area notVital;

    /** For each spacing that a ship afloat has, the cells that the wrecks keep it from. */
    private final Map<Spacing, Area> barred = new HashMap<>();

    private List<Riddle> riddles = new ArrayList<>();

    Knowledge(BattleView.Chart chart, Fleet afloat, Terms terms) {
        this.waters = Waters.of(terms);
        this.open = waters.everywhere();
        this.wounds = waters.nowhere();
        this.wrecks = waters.nowhere();
        this.vital = waters.nowhere();
        this.notVital = waters.nowhere();
        this.shots = waters.areaOf(chart.shots());
        readWrecks(chart, afloat, terms);
        for (Note note : chart.notes()) {
            for (Clue clue : note.clues()) {
                read(clue);
            }
        }
    }

    /** The cells that may or may not hold a ship. */
    Area open() {
        return open;
    }

    /** The cells that hold a ship which is not known to be sunk. */
    Area wounds() {
        return wounds;
    }

    /** The cells that a ship afloat of this spacing may lie on. */
    Area roomFor(Spacing spacing) {
        Area room = open.copy();
        room.include(wounds, 0);
        room.drop(requireNonNull(barred.get(spacing)), 0);
        return room;
    }

    Area shots() {
        return shots;
    }

    /** The cells that are known to be a ship's vital ones. */
    Area vital() {
        return vital;
    }

    Area notVital() {
        return notVital;
    }

    /** The cells that can hold no ship, afloat or sunk. */
    Area water() {
        Area water = waters.everywhere();
        List.of(open, wounds, wrecks).forEach(other -> water.drop(other, 0));
        return water;
    }

    List<Riddle> riddles() {
        return riddles;
    }

    /** Settles those of the cells that are open, and says whether there were any. */
    boolean learnWater(Area cells) {
        int before = open.size();
        open.drop(cells, 0);
        return open.size() < before;
    }

    /** Settles the cells of every riddle that leaves no choice, until none does. */
    void solveRiddles() {
        int before;
        do {
            before = open.size();
            List<Riddle> unsolved = riddles;
            riddles = new ArrayList<>();
            unsolved.forEach(this::solve);
        } while (open.size() < before);
    }

    /** A cell beside a wreck is water only if every ship afloat is kept from it. */
    private void readWrecks(BattleView.Chart chart, Fleet afloat, Terms terms) {
        Fleet whole = Fleet.of(chart.owner(), terms);
        Map<Spacing, Area> bySpacing = new HashMap<>();
        for (Piece wreck : chart.wrecks()) {
            Area cells = waters.areaOf(wreck.cells());
            wrecks.include(cells, 0);
            bySpacing
                    .computeIfAbsent(
                            whole.designOf(chart.identify(wreck), terms).spacing(), any -> waters.nowhere())
                    .include(cells, 0);
        }
        Area barredToAll = waters.everywhere();
        for (Design ship : afloat.ships()) {
            barredToAll.keep(barred.computeIfAbsent(ship.spacing(), spacing -> keptFrom(spacing, bySpacing)), 0);
        }
        open.drop(barredToAll, 0);
    }

    private Area keptFrom(Spacing spacing, Map<Spacing, Area> wrecksBySpacing) {
        Area kept = waters.nowhere();
        wrecksBySpacing.forEach((theirs, cells) -> kept.include(waters.withMargins(cells, theirs.towards(spacing)), 0));
        return kept;
    }

    /** Most clues are about one cell, and are settled without a riddle. */
    private void read(Clue clue) {
        if (clue.vitalOnly()) {
            (clue.least() > 0 ? vital : notVital).include(waters.areaOf(clue.cells()), 0);
            return;
        } else if (clue.cells().size() != 1) {
            Area cells = waters.areaOf(clue.cells());
            int sunk = cells.countShared(wrecks);
            solve(new Riddle(cells, clue.least() - sunk, clue.most() - sunk));
            return;
        }
        Cell cell = clue.cells().get(0);
        int place = waters.placeOf(cell);
        if (waters.grid().contains(cell) && open.has(place) && (clue.most() <= 0 || clue.least() > 0)) {
            open.remove(place);
            if (clue.most() > 0) {
                wounds.add(place);
            }
        }
    }

    private void solve(Riddle riddle) {
        Area cells = riddle.cells();
        int found = cells.countShared(wounds);
        int least = riddle.least() - found;
        int most = riddle.most() - found;
        cells.keep(open, 0);
        if (most <= 0) {
            open.drop(cells, 0);
        } else if (least >= cells.size()) {
            open.drop(cells, 0);
            wounds.include(cells, 0);
        } else if (least > 0 || most < cells.size()) {
            riddles.add(new Riddle(cells, least, most));
        }
    }
}
