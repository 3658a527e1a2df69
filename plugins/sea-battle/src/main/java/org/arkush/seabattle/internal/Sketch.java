package org.arkush.seabattle.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.Tally;
import org.arkush.seabattle.BattleView;
import org.arkush.seabattle.Note;
import org.arkush.seabattle.SeaBattle;
import org.arkush.seabattle.internal.layout.Deduction;
import org.jspecify.annotations.Nullable;

/** What a sea's shots and notes come to on paper. It rests on nothing else, so viewers who know the same share one. */
final class Sketch {
    private static final Figure PENCIL_DASH = new Figure.Doodle("-", "M3.8 5.6L6.2 4.4", false);
    private static final ByCell<GridMark> HINTS =
            new ByCell<>(cell -> GridMark.on(cell, PENCIL_DASH, Ink.HINT, Text.of("sea-battle.must-be-empty")));
    private static final ByCell<GridMark> UNANSWERED = new ByCell<>(
            cell -> GridMark.on(cell, new Figure.Writing("?"), Ink.NEUTRAL, Text.of("sea-battle.unanswered")));
    /** A move changes one sea, and both are then drawn for every viewer. A match's sketches go when its terms do. */
    private static final Map<Terms, Map<Seat, Sketch>> LATEST = Collections.synchronizedMap(new WeakHashMap<>());

    private final BattleView.Chart chart;
    private final List<GridMark> answers;
    private final Tally shipsLeft;
    private volatile @Nullable List<GridMark> hints;

    private Sketch(BattleView.Chart chart, Terms terms) {
        this.chart = chart;
        this.answers = answers(chart, SeaBattle.grid(terms));
        this.shipsLeft = shipsLeft(chart, terms);
    }

    @SuppressWarnings("ReferenceEquality") // A sea that has not changed keeps its very lists.
    static Sketch of(BattleView.Chart chart, Terms terms) {
        Map<Seat, Sketch> seas = LATEST.computeIfAbsent(terms, match -> new ConcurrentHashMap<>(2));
        Sketch sketch = seas.get(chart.owner());
        if (sketch == null || sketch.chart.notes() != chart.notes() || sketch.chart.shots() != chart.shots()) {
            sketch = new Sketch(
                    new BattleView.Chart(chart.owner(), true, List.of(), chart.shots(), chart.notes()), terms);
            seas.put(chart.owner(), sketch);
        }
        return sketch;
    }

    /** The notes' marks, and a question mark on each shot that none tells of. */
    List<GridMark> answers() {
        return answers;
    }

    Tally shipsLeft() {
        return shipsLeft;
    }

    /** A dash on each untried cell that can hold no ship. */
    List<GridMark> hints(Terms terms) {
        List<GridMark> known = hints;
        if (known == null) {
            known = new ArrayList<>();
            for (Cell cell : chart.notes().isEmpty() ? List.<Cell>of() : new Deduction(chart, terms).untriedWater()) {
                known.add(HINTS.at(cell));
            }
            hints = known;
        }
        return known;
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
                marks.add(UNANSWERED.at(shot));
            }
        }
        return marks;
    }

    private static Tally shipsLeft(BattleView.Chart chart, Terms terms) {
        List<Integer> left = new ArrayList<>(chart.sizesLeft(terms));
        Text label = Text.of("sea-battle.ships-left", left.size());
        List<Tally.Bar> bars = new ArrayList<>();
        for (Integer size : FleetRules.sizesOf(chart.owner(), terms)) {
            bars.add(new Tally.Bar(size, !left.remove(size)));
        }
        return new Tally(label, bars);
    }
}
