package org.arkush.seabattle.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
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
import org.arkush.api.scene.Panel;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;
import org.arkush.api.scene.Tally;
import org.arkush.seabattle.BattleView;
import org.arkush.seabattle.SeaBattle;

/** Draws one viewer's view of a battle. */
final class SeaScene {
    private static final Figure SHIP = new Figure.Outline("■", false);
    private static final Figure TARGET =
            new Figure.Doodle("+", "M2 5a3 3 0 1 0 6 0a3 3 0 1 0-6 0M5 0.5V9.5M0.5 5H9.5", false);

    /** More pictures than this would take the room of the sea. */
    private static final int MOST_SHOTS_DRAWN = 8;

    private static final Text SHIP_LABEL = Text.of("sea-battle.ship");
    private static final Text HEAD = Text.of("sea-battle.head");
    private static final Text OWN_SEA = Text.of("sea-battle.own-sea");
    private static final Text FIRE = Text.of("sea-battle.fire");
    private static final Text FIRE_AT_ALL = Text.of("sea-battle.fire-at-all");
    private static final Text LAST_SHOT = Text.of("sea-battle.last-shot");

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
            return Scene.of(panel(view.chartOf(near))).with(Placing.prompt(near, terms));
        }
        Scene scene = Scene.of(Stream.concat(Stream.of(near), Immutables.minus(terms.seats(), near).stream())
                .map(owner -> panel(view.chartOf(owner)))
                .toArray(Panel[]::new));
        if (countsShots()) {
            scene = scene.withStatus(Text.of("sea-battle.shots-left", view.shotsLeft()));
        }
        boolean mayFire = view.shooter().filter(viewer::sitsAt).isPresent() && !viewer.afterTheEnd();
        return mayFire ? scene.with(firing(near)) : scene;
    }

    private boolean countsShots() {
        return view.severalShots() && !viewer.afterTheEnd();
    }

    /** The ships that are left, and on a sea that is under fire, a picture for each shot that is left. */
    private List<Tally> tallies(Seat owner, SeaMarks marks) {
        int shots = view.shotsLeft();
        if (!countsShots() || view.shooter().equals(Optional.of(owner)) || isOut(owner) || shots > MOST_SHOTS_DRAWN) {
            return List.of(marks.shipsLeft());
        }
        return List.of(
                marks.shipsLeft(),
                new Tally(Text.of("sea-battle.shots", shots), Collections.nCopies(shots, Tally.Bar.drawnAs(TARGET))));
    }

    /** The cell may be picked on any enemy's sea. One with a wounded ship is offered first. */
    private Prompt firing(Seat shooter) {
        List<BattleView.Chart> seas = view.targetsOf(shooter);
        List<String> panels = seas.stream()
                .sorted(Comparator.comparing(sea -> !SeaMarks.of(sea, terms).wounded()))
                .map(sea -> SeaBattle.panelOf(sea.owner()))
                .toList();
        List<Cell> open = Firing.openOnAny(seas.stream(), terms);
        Prompt prompt = Prompt.of(
                SeaBattleGame.FIRE,
                seas.size() == 1 ? FIRE : FIRE_AT_ALL,
                new Input.Cells(panels.get(0), grid, open, 1).alsoOn(panels));
        boolean betraysOwnShips =
                !open.equals(Firing.openOnAny(seas.stream().map(BattleView.Chart::withoutViewersShips), terms));
        return betraysOwnShips ? prompt : prompt.inPlainSight();
    }

    private GridPanel panel(BattleView.Chart chart) {
        List<GridMark> marks = new ArrayList<>(grid.area());
        SeaMarks seaMarks = SeaMarks.of(chart, terms);
        if (!viewer.mayKnowSecretsOf(chart.owner())) {
            marks.addAll(seaMarks.hints());
        }
        Ink ink = inkOf(chart.owner());
        for (Piece ship : chart.ships()) {
            marks.add(new GridMark(ship, SHIP, ink, SHIP_LABEL));
            chart.identify(ship).marks().forEach(head -> marks.add(GridMark.on(head, Figure.RING, ink, HEAD)));
        }
        marks.addAll(seaMarks.answers());
        if (view.lastTargets().contains(chart.owner()) && !chart.shots().isEmpty()) {
            marks.add(GridMark.on(
                    chart.shots().get(chart.shots().size() - 1), new Figure.Highlight(), Ink.NEUTRAL, LAST_SHOT));
        }
        Text title = viewer.sitsAt(chart.owner()) ? OWN_SEA : Text.of("sea-battle.sea-of", chart.owner());
        return new GridPanel(
                SeaBattle.panelOf(chart.owner()),
                isOut(chart.owner()) ? Text.of("sea-battle.sea-out", title) : title,
                grid,
                marks,
                tallies(chart.owner(), seaMarks));
    }

    /** The viewer's fleet has the first seat's ink, and that seat has the viewer's. */
    private Ink inkOf(Seat owner) {
        Seat near = viewer.seat().orElse(Seat.ONE);
        return owner.equals(near) ? Ink.OWN : Ink.of(owner.equals(Seat.ONE) ? near : owner);
    }

    private boolean isOut(Seat seat) {
        return !view.stillIn().contains(seat);
    }
}
