package org.arkush.seabattle.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.MarkedPiece;
import org.arkush.api.rules.Term;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.Tally;
import org.arkush.seabattle.BattleView;
import org.arkush.seabattle.Note;
import org.arkush.seabattle.SeaBattle;
import org.arkush.seabattle.internal.fleet.Design;
import org.arkush.seabattle.internal.fleet.Fleet;
import org.arkush.seabattle.internal.layout.Deduction;

/**
 * The marks that a sea's shots and notes produce. They depend on nothing else, so viewers who know the same share them.
 *
 * @param answers the notes' marks, and a question mark on each shot that has no note
 * @param hints a dash on each untried cell that can hold no ship
 * @param wounded whether a ship is known to be hit and not sunk
 */
record SeaMarks(List<GridMark> answers, List<GridMark> hints, boolean wounded, Tally shipsLeft) {
    private static final Figure PENCIL_DASH = new Figure.Doodle("-", "M3.8 5.6L6.2 4.4", false);
    private static final Text MUST_BE_EMPTY = Text.of("sea-battle.must-be-empty");

    /** One hint mark for each cell, in reading order. The term is only a cache, so its argument is ignored. */
    private static final Term<Boolean, List<GridMark>> DASHES = Term.<Boolean, List<GridMark>>of(
                    "sea-battle.dashes",
                    (always, terms) -> SeaBattle.grid(terms).cells().stream()
                            .map(cell -> GridMark.on(cell, PENCIL_DASH, Ink.HINT, MUST_BE_EMPTY))
                            .toList())
            .shared();

    /** Caches the latest results: a move leaves some seas as they were, but all are drawn again for every viewer. */
    private static final Term<CacheKey, SeaMarks> OF_SEA =
            Term.of("sea-battle.sketch", (told, terms) -> drawn(told.chart(), terms));

    /** The cache key: what a viewer knows of a sea. The count of shots is a quick way to tell most keys apart. */
    private record CacheKey(int count, Seat owner, List<Cell> shots, List<Note> notes, List<MarkedPiece> ownWrecks) {
        BattleView.Chart chart() {
            return new BattleView.Chart(owner, shots, notes, ownWrecks);
        }
    }

    static SeaMarks of(BattleView.Chart chart, Terms terms) {
        List<MarkedPiece> ownWrecks = chart.ownShips().stream()
                .filter(ship -> chart.wrecks().contains(ship.place()))
                .toList();
        return terms.ask(
                OF_SEA.remembering(2 * terms.seats().size() - 1),
                new CacheKey(chart.shots().size(), chart.owner(), chart.shots(), chart.notes(), ownWrecks));
    }

    private static SeaMarks drawn(BattleView.Chart chart, Terms terms) {
        Grid grid = SeaBattle.grid(terms);
        if (chart.notes().isEmpty()) {
            return new SeaMarks(answers(chart, grid), List.of(), false, shipsLeft(chart, terms));
        }
        Deduction deduction = new Deduction(chart, terms);
        List<GridMark> dashes = terms.ask(DASHES, true);
        List<GridMark> hints = new ArrayList<>();
        deduction.untriedWater().forEach(cell -> hints.add(dashes.get(grid.indexOf(cell))));
        return new SeaMarks(answers(chart, grid), hints, !deduction.wounds().isEmpty(), shipsLeft(chart, terms));
    }

    private static List<GridMark> answers(BattleView.Chart chart, Grid grid) {
        List<GridMark> marks = new ArrayList<>(chart.notes().size());
        BitSet answered = new BitSet(grid.area());
        for (Note note : chart.notes()) {
            for (GridMark mark : note.marks()) {
                marks.add(mark);
                for (Cell cell : mark.place().cells()) {
                    if (grid.contains(cell)) {
                        answered.set(grid.indexOf(cell));
                    }
                }
            }
        }
        for (Cell shot : chart.shots()) {
            if (!answered.get(grid.indexOf(shot))) {
                marks.add(GridMark.on(shot, new Figure.Writing("?"), Ink.NEUTRAL, Text.of("sea-battle.unanswered")));
            }
        }
        return marks;
    }

    private static Tally shipsLeft(BattleView.Chart chart, Terms terms) {
        List<Design> left = new ArrayList<>(Fleet.leftOn(chart, terms).ships());
        Text label = Text.of("sea-battle.ships-left", left.size());
        List<Tally.Bar> bars = new ArrayList<>();
        for (Design ship : Fleet.of(chart.owner(), terms).ships()) {
            boolean sunk = !left.remove(ship);
            bars.add(ship.own()
                    .map(own -> Tally.Bar.shaped(own.shape(), sunk))
                    .orElseGet(() -> new Tally.Bar(ship.size(), sunk)));
        }
        return new Tally(label, bars);
    }
}
