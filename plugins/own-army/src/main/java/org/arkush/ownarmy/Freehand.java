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

/** What a drawing of a unit must be, and how it is fitted to its box. */
final class Freehand {
    private static final int MOST_STROKES = 12;

    /** So that a sliver is no advantage. */
    private static final double LEAST_SHARE_OF_THE_BOX = 1.0 / 3;

    private Freehand() {}

    static Input.Strokes padFor(Token kind, List<Shape> weakSpot) {
        Box box = kind.box();
        Box pad = new Box(0, 0, box.width(), box.height());
        List<Shape> under = Shape.allAt(new Point(-box.left(), -box.top()), weakSpot);
        return new Input.Strokes(
                kind.id(),
                pad,
                MOST_STROKES,
                under,
                true,
                dice -> Creatures.any(dice).filling(pad));
    }

    static Drawing read(String typed) {
        Drawing drawing = Drawing.read(typed);
        if (drawing.isEmpty()) {
            throw new Refusal("own-army.empty");
        } else if (drawing.strokes().size() > MOST_STROKES) {
            throw new Refusal("own-army.too-many-strokes", drawing.strokes().size(), MOST_STROKES);
        } else if (!Outline.covers(LEAST_SHARE_OF_THE_BOX, drawing)) {
            throw new Refusal("own-army.too-thin");
        }
        return drawing;
    }

    /** Stretched until the ink, which is wider than the pen's path, meets all four sides of the kind's box. */
    static Drawing fitted(Drawing drawing, Token kind) {
        return drawing.filling(kind.box().roomFor(Box.sized(Shape.Area.PEN, Shape.Area.PEN)));
    }
}
