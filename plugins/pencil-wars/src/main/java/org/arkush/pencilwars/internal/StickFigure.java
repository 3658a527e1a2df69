package org.arkush.pencilwars.internal;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Seat;
import org.arkush.api.options.Option;
import org.arkush.api.options.Options;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Drawing;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.pencilwars.Wound;

/**
 * The figure of all of a side's soldiers, measured from the centre of the head.
 *
 * @param head the head's diameter
 */
public record StickFigure(double head) {
    static final Option<Double> HEAD_SIZE = Option.length("head.size", 6, 28).orElse(19.0);
    static final StickFigure USUAL = new StickFigure(HEAD_SIZE.standard());

    /** The pen width for the parts that usually cannot be wounded. */
    static final double THIN = 0.7;

    private static final double LIMB = 3;

    public static StickFigure of(Seat side, Options options) {
        return new StickFigure(options.get(HEAD_SIZE, side));
    }

    public Box box() {
        return new Box(-16, -radius(), 16, 45.5);
    }

    public List<Shape> whole() {
        return Stream.of(Wound.Part.values())
                .flatMap(part -> shapesOf(part).stream())
                .toList();
    }

    /** Scales a drawing from the default head to this one. */
    Drawing fitted(Drawing hat) {
        double scale = head / USUAL.head;
        return hat.moved(point -> new Point(point.x() * scale, point.y() * scale));
    }

    double radius() {
        return head / 2;
    }

    List<Shape> shapesOf(Wound.Part part) {
        return switch (part) {
            case HEAD -> List.of(Shape.ring(0, 0, head));
            case ARM -> List.of(Shape.line(LIMB, -2, 16, -14, 22), Shape.line(LIMB, 2, 16, 14, 22));
            case LEG -> List.of(Shape.line(LIMB, -2, 31, -9, 44), Shape.line(LIMB, 2, 31, 9, 44));
            case BODY ->
                List.of(
                        Shape.line(THIN, 0, radius(), 0, 28),
                        Shape.line(THIN, -2, 16, 2, 16),
                        Shape.line(THIN, -2, 31, 0, 28, 2, 31));
        };
    }

    /** A disc that covers the part, and whose centre is a good point to aim at. */
    Shape.Disc around(Wound.Part part) {
        return switch (part) {
            case HEAD -> Shape.ring(0, 0, head);
            case ARM -> Shape.ring(0, 18, 33);
            case LEG -> Shape.ring(0, 35, 29);
            case BODY -> Shape.ring(0, 18, 31);
        };
    }
}
