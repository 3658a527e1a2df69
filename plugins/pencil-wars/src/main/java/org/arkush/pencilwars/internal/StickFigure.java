package org.arkush.pencilwars.internal;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Shape;
import org.arkush.pencilwars.Wound;

/** The one figure that every soldier is, measured from the centre of its head. */
public final class StickFigure {
    public static final Box BOX = new Box(-16, -9.5, 16, 45.5);
    static final double HEAD_RADIUS = 9.5;

    private static final double LIMB = 3;
    /** It is immune, so it is drawn thin. */
    static final List<Shape> BODY = List.of(
            Shape.line(0.7, 0, HEAD_RADIUS, 0, 28),
            Shape.line(0.7, -2, 16, 2, 16),
            Shape.line(0.7, -2, 31, 0, 28, 2, 31));

    private StickFigure() {}

    static List<Shape> shapesOf(Wound.Part part) {
        return switch (part) {
            case HEAD -> List.of(Shape.ring(0, 0, 2 * HEAD_RADIUS));
            case ARM -> List.of(Shape.line(LIMB, -2, 16, -14, 22), Shape.line(LIMB, 2, 16, 14, 22));
            case LEG -> List.of(Shape.line(LIMB, -2, 31, -9, 44), Shape.line(LIMB, 2, 31, 9, 44));
        };
    }

    public static List<Shape> whole() {
        return Stream.concat(BODY.stream(), Stream.of(Wound.Part.values()).flatMap(part -> shapesOf(part).stream()))
                .toList();
    }
}
