package org.arkush.ownarmy;

import java.util.List;
import org.arkush.api.Refusal;
import org.arkush.api.scene.Input;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Drawing;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.api.sheet.Token;
import org.arkush.foldedsheet.Outline;

/** Validates a player's drawing of a unit, and fits it to the unit's box. */
final class Freehand {
    private static final int MAX_STROKES = 12;

    /** Without this minimum, a thin drawing would be almost impossible to hit. */
    private static final double MIN_COVERAGE = 1.0 / 3;

    private Freehand() {}

    static Input.Strokes padFor(Token kind, List<Shape> weakSpot) {
        Box box = kind.box();
        Box pad = new Box(0, 0, box.width(), box.height());
        List<Shape> under = Shape.allAt(new Point(-box.left(), -box.top()), weakSpot);
        return new Input.Strokes(
                kind.id(),
                pad,
                MAX_STROKES,
                under,
                true,
                dice -> Creatures.any(dice).filling(pad));
    }

    static Drawing read(String typed) {
        Drawing drawing = Drawing.read(typed);
        if (drawing.isEmpty()) {
            throw new Refusal("own-army.empty");
        } else if (drawing.strokes().size() > MAX_STROKES) {
            throw new Refusal("own-army.too-many-strokes", drawing.strokes().size(), MAX_STROKES);
        } else if (!Outline.covers(MIN_COVERAGE, drawing)) {
            throw new Refusal("own-army.too-thin");
        }
        return drawing;
    }

    /** Stretches the drawing until its ink, including the pen's width, meets all four sides of the kind's box. */
    static Drawing fitted(Drawing drawing, Token kind) {
        return drawing.filling(kind.box().roomFor(Box.sized(Shape.Area.PEN, Shape.Area.PEN)));
    }
}
