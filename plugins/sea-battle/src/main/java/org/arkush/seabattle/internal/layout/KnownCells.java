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

/** What is certain about each cell of a sea, and the clues that are not yet resolved. */
final class KnownCells {
    private final PaddedGrid board;
    private final CellSet open;
    private final CellSet wounds;
    private final CellSet wrecks;
    private final CellSet shots;
    private final CellSet vital;
    private final CellSet notVital;

    /** For each spacing that a ship afloat has, the cells that are too close to a wreck for it. */
    private final Map<Spacing, CellSet> barred = new HashMap<>();

    private List<ClueConstraint> constraints = new ArrayList<>();

    KnownCells(BattleView.Chart chart, Fleet afloat, Terms terms) {
        this.board = PaddedGrid.of(terms);
        this.open = board.allCells();
        this.wounds = board.noCells();
        this.wrecks = board.noCells();
        this.vital = board.noCells();
        this.notVital = board.noCells();
        this.shots = board.setOf(chart.shots());
        readWrecks(chart, afloat, terms);
        for (Note note : chart.notes()) {
            for (Clue clue : note.clues()) {
                read(clue);
            }
        }
    }

    /** The cells that may or may not hold a ship. */
    CellSet open() {
        return open;
    }

    /** The cells that hold a ship which is not known to be sunk. */
    CellSet wounds() {
        return wounds;
    }

    /** The cells that a ship afloat of this spacing may lie on. */
    CellSet roomFor(Spacing spacing) {
        CellSet room = open.copy();
        room.include(wounds, 0);
        room.drop(requireNonNull(barred.get(spacing)), 0);
        return room;
    }

    CellSet shots() {
        return shots;
    }

    /** The cells that are known to be a ship's vital ones. */
    CellSet vital() {
        return vital;
    }

    CellSet notVital() {
        return notVital;
    }

    /** The cells that can hold no ship, afloat or sunk. */
    CellSet water() {
        CellSet water = board.allCells();
        List.of(open, wounds, wrecks).forEach(other -> water.drop(other, 0));
        return water;
    }

    List<ClueConstraint> constraints() {
        return constraints;
    }

    /** Marks these cells as water, and returns whether any of them was still open. */
    boolean learnWater(CellSet cells) {
        int before = open.size();
        open.drop(cells, 0);
        return open.size() < before;
    }

    /** Resolves every constraint that leaves no choice, and repeats until nothing changes. */
    void propagateConstraints() {
        int before;
        do {
            before = open.size();
            List<ClueConstraint> unsolved = constraints;
            constraints = new ArrayList<>();
            unsolved.forEach(this::solve);
        } while (open.size() < before);
    }

    /** A cell beside a wreck is known to be water only if no ship afloat may lie there. */
    private void readWrecks(BattleView.Chart chart, Fleet afloat, Terms terms) {
        Fleet whole = Fleet.of(chart.owner(), terms);
        Map<Spacing, CellSet> bySpacing = new HashMap<>();
        for (Piece wreck : chart.wrecks()) {
            CellSet cells = board.setOf(wreck.cells());
            wrecks.include(cells, 0);
            bySpacing
                    .computeIfAbsent(
                            whole.designOf(chart.identify(wreck), terms).spacing(), any -> board.noCells())
                    .include(cells, 0);
        }
        CellSet barredToAll = board.allCells();
        for (Design ship : afloat.ships()) {
            barredToAll.keep(barred.computeIfAbsent(ship.spacing(), spacing -> keptFrom(spacing, bySpacing)), 0);
        }
        open.drop(barredToAll, 0);
    }

    private CellSet keptFrom(Spacing spacing, Map<Spacing, CellSet> wrecksBySpacing) {
        CellSet kept = board.noCells();
        wrecksBySpacing.forEach((theirs, cells) -> kept.include(board.withMargins(cells, theirs.towards(spacing)), 0));
        return kept;
    }

    /** Most clues are about one cell, and need no {@link ClueConstraint}. */
    private void read(Clue clue) {
        if (clue.vitalOnly()) {
            (clue.least() > 0 ? vital : notVital).include(board.setOf(clue.cells()), 0);
            return;
        } else if (clue.cells().size() != 1) {
            CellSet cells = board.setOf(clue.cells());
            int sunk = cells.countShared(wrecks);
            solve(new ClueConstraint(cells, clue.least() - sunk, clue.most() - sunk));
            return;
        }
        Cell cell = clue.cells().get(0);
        int place = board.placeOf(cell);
        if (board.grid().contains(cell) && open.has(place) && (clue.most() <= 0 || clue.least() > 0)) {
            open.remove(place);
            if (clue.most() > 0) {
                wounds.add(place);
            }
        }
    }

    private void solve(ClueConstraint constraint) {
        CellSet cells = constraint.cells();
        int found = cells.countShared(wounds);
        int least = constraint.least() - found;
        int most = constraint.most() - found;
        cells.keep(open, 0);
        if (most <= 0) {
            open.drop(cells, 0);
        } else if (least >= cells.size()) {
            open.drop(cells, 0);
            wounds.include(cells, 0);
        } else if (least > 0 || most < cells.size()) {
            constraints.add(new ClueConstraint(cells, least, most));
        }
    }
}
