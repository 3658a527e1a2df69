package org.arkush.seabattle.internal;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;
import org.arkush.api.scene.Tally;
import org.arkush.seabattle.BattleView;
import org.arkush.seabattle.SeaBattle;
import org.arkush.seabattle.internal.layout.Dealer;
import org.arkush.seabattle.internal.layout.Deduction;

/** Draws one viewer's view of a battle. */
final class SeaScene {
    private static final Figure SHIP = new Figure.Outline("■", false);
    private static final Figure PENCIL_DASH = new Figure.Doodle("-", "M3.8 5.6L6.2 4.4", false);

    private final BattleView view;
    private final Viewer viewer;
    private final Terms terms;
    private final Grid grid;

    SeaScene(BattleView view, Terms terms) {
        this.view = view;
        this.viewer = view.viewer();
        this.terms = terms;
        this.grid = SeaBattle.grid(terms);
    }

    Scene draw() {
        Seat near = viewer.seat().orElse(Seat.ONE);
        if (viewer.sitsAt(near) && !view.chartOf(near).placed() && !viewer.afterTheEnd()) {
            return Scene.of(panel(view.chartOf(near))).with(placing(near));
        }
        Scene scene = Scene.of(panel(view.chartOf(near)), panel(view.chartOf(near.opponent())));
        boolean countsShots = !terms.isStandard(SeaBattle.SHOTS_IN_TURN) || view.shotsLeft() > 1;
        if (view.shooter().isPresent() && countsShots && !viewer.afterTheEnd()) {
            scene = scene.withStatus(Text.of("sea-battle.shots-left", view.shotsLeft()));
        }
        return view.shooter().filter(viewer::sitsAt).isPresent() ? scene.with(firing(near)) : scene;
    }

    private Prompt placing(Seat seat) {
        List<Integer> sizes = FleetRules.sizesOf(seat, terms);
        List<List<Piece>> ships = sizes.stream()
                .map(size -> terms.ask(SeaBattle.HULLS, size).listed())
                .toList();
        Input fleet = new Input.Pieces(
                SeaBattle.panelOf(seat),
                grid,
                ships,
                terms.get(SeaBattle.TOUCHING),
                dice -> new Dealer(sizes, terms).deal(dice));
        return Prompt.of(SeaBattleGame.PLACE, Text.of("sea-battle.place"), fleet);
    }

    private Prompt firing(Seat shooter) {
        Set<Cell> spent = terms.ask(SeaBattle.SHOOTS_TWICE, shooter)
                ? Set.of()
                : Set.copyOf(view.chartOf(shooter.opponent()).shots());
        List<Cell> open =
                grid.cells().stream().filter(cell -> !spent.contains(cell)).toList();
        return Prompt.of(
                        SeaBattleGame.FIRE,
                        Text.of("sea-battle.fire"),
                        new Input.Cells(SeaBattle.panelOf(shooter.opponent()), grid, open, 1))
                .inPlainSight();
    }

    private GridPanel panel(BattleView.Chart chart) {
        List<GridMark> told =
                chart.notes().stream().flatMap(note -> note.marks().stream()).toList();
        List<GridMark> marks = new ArrayList<>(hints(chart));
        Ink ink = viewer.seat().isEmpty() || viewer.sitsAt(chart.owner()) ? Ink.OWN : Ink.ENEMY;
        chart.ships().forEach(ship -> marks.add(new GridMark(ship, SHIP, ink, Text.of("sea-battle.ship"))));
        marks.addAll(told);
        marks.addAll(unanswered(chart, told));
        if (view.lastFiredAt().filter(chart.owner()::equals).isPresent()
                && !chart.shots().isEmpty()) {
            marks.add(GridMark.on(
                    chart.shots().get(chart.shots().size() - 1),
                    new Figure.Highlight(),
                    Ink.NEUTRAL,
                    Text.of("sea-battle.last-shot")));
        }
        Text title = viewer.sitsAt(chart.owner())
                ? Text.of("sea-battle.own-sea")
                : Text.of("sea-battle.sea-of", chart.owner());
        return new GridPanel(SeaBattle.panelOf(chart.owner()), title, grid, marks, List.of(shipsLeft(chart)));
    }

    private List<GridMark> hints(BattleView.Chart chart) {
        if (viewer.mayKnowSecretsOf(chart.owner()) || chart.notes().isEmpty()) {
            return List.of();
        }
        List<Cell> water = new ArrayList<>(new Deduction(chart, terms).water());
        water.removeAll(Set.copyOf(chart.shots()));
        return water.stream()
                .map(cell -> GridMark.on(cell, PENCIL_DASH, Ink.HINT, Text.of("sea-battle.must-be-empty")))
                .toList();
    }

    private static List<GridMark> unanswered(BattleView.Chart chart, List<GridMark> told) {
        Set<Cell> marked =
                told.stream().flatMap(mark -> mark.place().cells().stream()).collect(toSet());
        return chart.shots().stream()
                .filter(cell -> !marked.contains(cell))
                .map(cell -> GridMark.on(cell, new Figure.Writing("?"), Ink.NEUTRAL, Text.of("sea-battle.unanswered")))
                .toList();
    }

    private Tally shipsLeft(BattleView.Chart chart) {
        List<Integer> left = chart.sizesLeft(terms);
        Text label = Text.of("sea-battle.ships-left", left.size());
        List<Integer> unlisted = new ArrayList<>(left);
        return new Tally(
                label,
                FleetRules.sizesOf(chart.owner(), terms).stream()
                        .map(size -> new Tally.Bar(size, !unlisted.remove(size)))
                        .toList());
    }
}
