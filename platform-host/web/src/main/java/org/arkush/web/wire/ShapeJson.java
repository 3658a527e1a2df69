package org.arkush.web.wire;

import com.google.common.collect.Lists;
import java.util.List;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;

/** What is drawn on a sheet. */
sealed interface ShapeJson extends Tagged {
    record Line(List<Point> points, double width) implements ShapeJson {}

    record Disc(Point centre, double diameter, boolean solid) implements ShapeJson {}

    record Area(List<Point> corners) implements ShapeJson {}

    /** Stands for all the shapes of one of the sheet's drawings. */
    record Stamp(String drawing, Point at, boolean mirrored) implements ShapeJson {}

    static List<ShapeJson> allOf(List<Shape> shapes) {
        return Lists.transform(shapes, ShapeJson::of);
    }

    private static ShapeJson of(Shape shape) {
        if (shape instanceof Shape.Disc disc) {
            return new Disc(disc.centre(), disc.diameter(), disc.solid());
        }
        return shape instanceof Shape.Line line
                ? new Line(line.points(), line.width())
                : new Area(((Shape.Area) shape).corners());
    }
}
