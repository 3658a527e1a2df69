package org.arkush.foldedsheet;

import static org.arkush.foldedsheet.Geometries.path;
import static org.arkush.foldedsheet.Geometries.polygon;

import java.util.List;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.locationtech.jts.geom.Geometry;

/**
 * Tests whether shapes touch. A shape is treated as a point, line or polygon plus a radius, so no curve is
 * approximated.
 */
public final class Contact {

    /** A tolerance, so that shapes that only just meet touch in spite of floating-point rounding. */
    static final double SLACK = 1e-7;

    private record Body(Geometry core, double radius) {
        boolean touches(Body other) {
            return core.isWithinDistance(other.core, radius + other.radius + SLACK);
        }
    }

    private Contact() {}

    /** Whether any shape of the one list touches any of the other. */
    public static boolean between(List<? extends Shape> some, List<? extends Shape> others) {
        List<Body> bodies = others.stream().map(Contact::bodyOf).toList();
        return some.stream()
                .map(Contact::bodyOf)
                .anyMatch(body -> bodies.stream().anyMatch(body::touches));
    }

    public static boolean between(Shape shape, Box box) {
        return bodyOf(shape).touches(new Body(polygon(box.corners()), 0));
    }

    /** The point to aim at in order to touch a shape: its centre of gravity. */
    public static Point middleOf(Shape shape) {
        return Geometries.pointsOf(bodyOf(shape).core.getCentroid()).get(0);
    }

    private static Body bodyOf(Shape shape) {
        if (shape instanceof Shape.Disc disc) {
            return new Body(path(List.of(disc.centre())), disc.diameter() / 2);
        } else if (shape instanceof Shape.Line line) {
            return new Body(path(line.points()), line.width() / 2);
        }
        return new Body(polygon(((Shape.Area) shape).corners()), Shape.Area.PEN / 2);
    }
}
