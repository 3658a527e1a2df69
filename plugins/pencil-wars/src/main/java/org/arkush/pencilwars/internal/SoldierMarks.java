package org.arkush.pencilwars.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.SheetMark;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.foldedsheet.Sheet;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Soldier;
import org.arkush.pencilwars.Wound;

/** Draws one soldier on the sheet. */
record SoldierMarks(Soldier soldier) {
    private static final double FONT_SIZE = 8.5;

    /** The room that a name takes, with the health after it. */
    private static final Box NAME = Box.sized(42, FONT_SIZE);

    Stream<SheetMark> marks(Viewer viewer) {
        List<Shape> unhurt = new ArrayList<>(soldier.troop().gear());
        List<Shape> hurt = new ArrayList<>();
        for (Wound.Part part : Wound.Part.values()) {
            boolean useless =
                    (part == Wound.Part.ARM && soldier.armTurns() > 0) || (part == Wound.Part.LEG && soldier.lame());
            (useless ? hurt : unhurt).addAll(soldier.figure().shapesOf(part));
        }
        Text label = Text.of("pencil-wars.mark.soldier", soldier.recruit().name(), Sheet.roughly(soldier.at()));
        return Stream.of(
                withName(SheetMark.of(onTheSheet(unhurt), Sheet.inkOf(soldier.side(), viewer), label)),
                withTurnsOut(SheetMark.of(onTheSheet(hurt), Ink.HIT, condition())));
    }

    /** A killed soldier: its figure in pencil, with a cross for each eye. */
    SheetMark remains() {
        double eye = soldier.figure().head() / 11;
        List<Shape> cross = List.of(
                Shape.line(StickFigure.THIN, -eye, -eye, eye, eye), Shape.line(StickFigure.THIN, eye, -eye, -eye, eye));
        List<Shape> shapes = new ArrayList<>(soldier.figure().whole());
        Stream.of(-2 * eye, 2 * eye).forEach(x -> shapes.addAll(Shape.allAt(new Point(x, 0), cross)));
        return SheetMark.of(
                onTheSheet(shapes),
                Ink.HINT,
                Text.of(
                        "pencil-wars.mark.killed",
                        soldier.side(),
                        soldier.recruit().name(),
                        Sheet.roughly(soldier.at())));
    }

    Text condition() {
        return soldier.isAlive()
                ? Text.of(
                        "pencil-wars.condition",
                        soldier.health(),
                        turnsOut("no-attack", soldier.armTurns()),
                        turnsOut("no-move", soldier.legTurns()))
                : Text.of("pencil-wars.dead");
    }

    private static Text turnsOut(String of, int turns) {
        return turns == PencilWars.UNLIMITED
                ? Text.of("pencil-wars.condition." + of + ".for-good")
                : Text.of("pencil-wars.condition." + of, turns);
    }

    /** Moves the shapes to the soldier's place, facing the fold. */
    private List<Shape> onTheSheet(List<Shape> shapes) {
        return soldier.placed().carry(shapes);
    }

    /**
     * Adds the name under the feet, where attacks are not aimed. At the bottom of the sheet it goes across the body.
     */
    private SheetMark withName(SheetMark mark) {
        Box room = Sheet.half(soldier.side()).roomFor(NAME);
        Point under = new Point(soldier.at().x(), soldier.box().bottom() + FONT_SIZE / 2);
        return mark.named(
                room.nearestTo(under.y() <= room.bottom() ? under : soldier.at().shifted(0, 30)),
                Text.of("pencil-wars.caption", soldier.recruit().shortName(), soldier.health()),
                soldier.id() + " ♥" + soldier.health(),
                FONT_SIZE);
    }

    /** Adds a symbol to each wounded limb, so that colour is not the only sign of a wound. */
    private SheetMark withTurnsOut(SheetMark mark) {
        return withWoundSymbol(
                withWoundSymbol(mark, soldier.at().shifted(0, 23), soldier.armTurns()),
                soldier.at().shifted(0, 41),
                soldier.legTurns());
    }

    private static SheetMark withWoundSymbol(SheetMark mark, Point where, int turns) {
        return turns <= 0 ? mark : mark.captioned(where, turns == PencilWars.UNLIMITED ? "✚" : "✚" + turns, 7.5);
    }
}
