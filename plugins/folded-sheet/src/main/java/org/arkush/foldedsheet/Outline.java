package org.arkush.foldedsheet;

import java.util.List;
import org.arkush.api.Immutables;
import org.arkush.api.sheet.Drawing;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.locationtech.jts.geom.Geometry;

/** The line that a rubber band would take round a drawing: its convex hull. */
public final class Outline {
    private Outline() {}

    /** The outline, filled in, and then the strokes, which all lie within it. None for an empty drawing. */
    public static List<Shape> around(Drawing drawing) {
        if (drawing.isEmpty()) {
            return List.of();
        }
        List<Point> corners = Geometries.pointsOf(hullOf(drawing));
        Shape outline = corners.size() < 3 ? new Shape.Line(corners, Shape.Area.PEN) : new Shape.Area(corners);
        return Immutables.joined(List.of(outline), drawing.lines(Shape.Area.PEN));
    }

    /** Whether the outline takes up at least this share of any box that the drawing is stretched to fill. */
    public static boolean covers(double share, Drawing drawing) {
        Geometry hull = hullOf(drawing);
        return hull.getArea() > 0 && hull.getArea() / hull.getEnvelopeInternal().getArea() >= share - Contact.SLACK;
    }

    private static Geometry hullOf(Drawing drawing) {
        return Geometries.path(drawing.points()).convexHull();
    }
}
