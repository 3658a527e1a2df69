package org.arkush.paperwar.internal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;
import org.arkush.api.scene.SheetMark;
import org.arkush.api.scene.SheetPanel;
import org.arkush.api.scene.Tally;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.foldedsheet.Army;
import org.arkush.foldedsheet.Placed;
import org.arkush.foldedsheet.Sheet;
import org.arkush.paperwar.Dot;
import org.arkush.paperwar.PaperWar;
import org.arkush.paperwar.Unit;
import org.arkush.paperwar.War;
import org.arkush.paperwar.WarView;

/** Draws one viewer's view of a war. */
final class WarScene {
    private final War war;
    private final Viewer viewer;
    private final double dotSize;
    private final Terms terms;

    WarScene(WarView view, Terms terms) {
        this.war = view.war();
        this.viewer = view.viewer();
        this.dotSize = view.dotSize();
        this.terms = terms;
    }

    Scene draw() {
        boolean begun = war.muster().isDone();
        List<Unit> units = begun ? war.units() : WarState.deployed(war.muster());
        List<SheetMark> marks = Stream.of(
                        units.stream().flatMap(this::unit), war.dots().stream().flatMap(this::dot), latest())
                .flatMap(each -> each)
                .toList();
        List<Text> listing = new ArrayList<>();
        List<Prompt> prompts = new ArrayList<>();
        viewer.seat().ifPresent(seat -> {
            listing.addAll(ownCoordinates(seat, units));
            if (begun) {
                prompts.add(firing(seat));
            } else {
                Army army = war.armyOf(seat, terms);
                listing.addAll(war.muster().forTyping(army));
                prompts.addAll(war.muster().prompts(army));
            }
        });
        List<SheetPanel.Roster> rosters =
                begun ? terms.seats().stream().map(this::roster).toList() : List.of();
        return new Scene(
                List.of(Sheet.panel(viewer, marks, rosters, listing, lastFold())),
                war.shotsLeft() > 1 && !viewer.afterTheEnd()
                        ? List.of(Text.of("paper-war.shots-left", war.shotsLeft()))
                        : List.of(),
                prompts);
    }

    private Prompt firing(Seat seat) {
        return Prompt.of(
                        PaperWarGame.FIRE,
                        Text.of("paper-war.fire"),
                        Input.Spot.of(Sheet.PANEL, Sheet.half(seat), disc(new Point(0, 0), dotSize)))
                .inPlainSight();
    }

    private Stream<SheetMark> unit(Unit unit) {
        if (unit.destroyed()) {
            return wreck(unit.place());
        }
        return unit.hits() == 0 ? doodle(unit.place()) : Stream.concat(doodle(unit.place()), Stream.of(damage(unit)));
    }

    private Stream<SheetMark> wreck(Placed place) {
        Box box = place.box();
        List<Shape> cross = List.of(
                Shape.line(0.9, box.left(), box.top(), box.right(), box.bottom()),
                Shape.line(0.9, box.right(), box.top(), box.left(), box.bottom()));
        return Stream.of(
                SheetMark.of(
                        war.muster().looks().shapesOf(place),
                        Ink.HINT,
                        Text.of("paper-war.mark.wreck", place.token().name(), Sheet.roughly(place.at()))),
                SheetMark.of(cross, Ink.HIT, Text.of("paper-war.mark.crossed-out")));
    }

    private Stream<SheetMark> doodle(Placed place) {
        List<Shape> shapes = war.muster().looks().shapesOf(place);
        // The outline is drawn in a faint ink, since in the strokes' own ink it would spoil the drawing.
        int outlines = Targets.isOutlined(place, war, terms) ? 1 : 0;
        Text name = place.token().name();
        Text where = Sheet.roughly(place.at());
        return Stream.of(
                        SheetMark.of(shapes.subList(0, outlines), Ink.HINT, Text.of("paper-war.mark.outline", name)),
                        SheetMark.of(
                                shapes.subList(outlines, shapes.size()),
                                Sheet.inkOf(place.side(), viewer),
                                Text.of("paper-war.mark.unit", name, where)),
                        SheetMark.of(
                                place.carry(terms.ask(PaperWar.WEAK_SPOT, place.token())),
                                Ink.HIT,
                                Text.of("paper-war.mark.weak-spot")))
                .filter(mark -> !mark.shapes().isEmpty());
    }

    private SheetMark damage(Unit unit) {
        Box box = unit.place().box();
        int toDestroy = terms.ask(PaperWar.HITS_TO_DESTROY, unit.place().token());
        Point corner = Sheet.half(unit.place().side())
                .roomFor(Box.sized(16, 8))
                .nearestTo(new Point(unit.place().at().x(), box.bottom() + 4));
        return SheetMark.of(List.of(), Ink.HIT, Text.of("paper-war.mark.damage", unit.hits(), toDestroy))
                .captioned(corner, unit.hits() + "/" + toDestroy, 7);
    }

    private Stream<SheetMark> dot(Dot dot) {
        Ink ink = dot.struck() ? Ink.HIT : Sheet.inkOf(dot.shooter(), viewer);
        return Stream.of(
                drawn(dot),
                SheetMark.of(
                        List.of(new Shape.Disc(dot.printed(), dot.size(), dot.struck())),
                        ink,
                        Text.of("paper-war.mark.print", Sheet.roughly(dot.printed()))));
    }

    private SheetMark drawn(Dot dot) {
        return SheetMark.of(
                disc(dot.drawn(), dot.size()),
                Sheet.inkOf(dot.shooter(), viewer),
                Text.of("paper-war.mark.dot", Sheet.roughly(dot.drawn())));
    }

    /** A pencil ring around each side's last print. */
    private Stream<SheetMark> latest() {
        return terms.seats().stream()
                .flatMap(seat -> lastDotOf(seat).stream())
                .map(dot -> SheetMark.of(
                        List.of(new Shape.Disc(dot.printed(), dot.size() + 7, false)),
                        Ink.HINT,
                        Text.of("paper-war.mark.last", dot.shooter(), Sheet.roughly(dot.printed()))));
    }

    private Optional<SheetPanel.Fold> lastFold() {
        return war.dots().stream()
                .reduce((earlier, later) -> later)
                .map(dot -> new SheetPanel.Fold(
                        war.dots().size(), Sheet.sideOf(dot.shooter()), false, List.of(drawn(dot))));
    }

    private SheetPanel.Roster roster(Seat side) {
        List<Unit> army = war.units().stream()
                .filter(unit -> unit.place().side().equals(side))
                .toList();
        Tally left = new Tally(
                Text.of("paper-war.units-left", war.living(side).size()),
                army.stream().map(unit -> new Tally.Bar(1, unit.destroyed())).toList());
        return new SheetPanel.Roster(Text.nameOf(side), Sheet.inkOf(side, viewer), List.of(left));
    }

    private List<Text> ownCoordinates(Seat seat, List<Unit> units) {
        String own = units.stream()
                .filter(unit -> unit.place().side().equals(seat) && !unit.destroyed())
                .map(unit -> unit.place().toString())
                .collect(joining("; "));
        Stream<Text> army = own.isEmpty() ? Stream.empty() : Stream.of(Text.of("paper-war.own-units", own));
        return Stream.concat(
                        army,
                        lastDotOf(seat)
                                .map(dot ->
                                        Text.of("paper-war.own-dot", dot.drawn().toString()))
                                .stream())
                .toList();
    }

    private Optional<Dot> lastDotOf(Seat seat) {
        return war.dotsOf(seat).stream().reduce((earlier, later) -> later);
    }

    private static List<Shape> disc(Point centre, double size) {
        return List.of(new Shape.Disc(centre, size, true));
    }
}
