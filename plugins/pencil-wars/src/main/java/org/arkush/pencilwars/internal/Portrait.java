package org.arkush.pencilwars.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.SheetMark;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.foldedsheet.Placed;
import org.arkush.foldedsheet.Sheet;
import org.arkush.pencilwars.PencilWars;
import org.arkush.pencilwars.Soldier;
import org.arkush.pencilwars.Wound;

/** One soldier as it is drawn on the sheet. */
record Portrait(Soldier soldier) {
    /** A smaller head has no room for letters, so they stand beside it. */
    private static final double LEAST_LETTERED_HEAD = 15;

    /** A longer id is written across the body. */
    private static final int LONGEST_ID_ON_A_HEAD = 3;

    Stream<SheetMark> marks(Viewer viewer) {
        List<Shape> sound = new ArrayList<>(soldier.troop().gear());
        List<Shape> hurt = new ArrayList<>();
        for (Wound.Part part : Wound.Part.values()) {
            boolean useless =
                    (part == Wound.Part.ARM && soldier.armTurns() > 0) || (part == Wound.Part.LEG && soldier.lame());
            (useless ? hurt : sound).addAll(soldier.figure().shapesOf(part));
        }
        Text label = Text.of("pencil-wars.mark.soldier", soldier.recruit().name(), Sheet.roughly(soldier.at()));
        return Stream.of(
                lettered(SheetMark.of(onTheSheet(sound), Sheet.inkOf(soldier.side(), viewer), label)),
                withTurnsOut(SheetMark.of(onTheSheet(hurt), Ink.HIT, condition())));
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

    /** Turned to face the fold. */
    private List<Shape> onTheSheet(List<Shape> shapes) {
        Placed placed = soldier.placed();
        return shapes.stream().map(shape -> shape.moved(placed::carry)).toList();
    }

    private SheetMark lettered(SheetMark mark) {
        Point at = soldier.at();
        String health = "♥" + soldier.health();
        double head = soldier.figure().head();
        double scale = Math.min(1, head / StickFigure.USUAL.head());
        if (head >= LEAST_LETTERED_HEAD && soldier.id().length() <= LONGEST_ID_ON_A_HEAD) {
            return mark.captioned(at.shifted(0, -3.2 * scale), soldier.id(), 7.5 * scale)
                    .captioned(at.shifted(0, 4 * scale), health, 6 * scale);
        }
        return mark.captioned(
                        at.shifted(0, 27),
                        soldier.id(),
                        Math.min(7, 80.0 / soldier.id().length()))
                .captioned(head >= LEAST_LETTERED_HEAD ? at : at.shifted(head / 2 + 5, 0), health, 7);
    }

    /** Wounds are lettered as well as red, so that they do not rest on colour. */
    private SheetMark withTurnsOut(SheetMark mark) {
        return plastered(
                plastered(mark, soldier.at().shifted(11, 12.5), soldier.armTurns()),
                soldier.at().shifted(0, 42),
                soldier.legTurns());
    }

    private static SheetMark plastered(SheetMark mark, Point where, int turns) {
        return turns <= 0 ? mark : mark.captioned(where, turns == PencilWars.UNLIMITED ? "✚" : "✚" + turns, 6);
    }
}
