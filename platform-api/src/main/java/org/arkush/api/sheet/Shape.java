package org.arkush.api.sheet;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A patch of paper that ink covers. Each is drawn to its exact extent, so a game can judge by what players see. */
public sealed interface Shape {
    /** Returns this shape with each of its points moved. */
    Shape moved(UnaryOperator<Point> move);

    /** A stroke through the points, with round ends and joints. With no width it is drawn as a hairline. */
    record Line(List<Point> points, double width) implements Shape {
        public Line {
            points = List.copyOf(points);
        }

        @Override
        public Line moved(UnaryOperator<Point> move) {
            return new Line(points.stream().map(move).toList(), width);
        }
    }

    /** A disc, inked all through or only outlined and tinted. */
    record Disc(Point centre, double diameter, boolean solid) implements Shape {
        @Override
        public Disc moved(UnaryOperator<Point> move) {
            return new Disc(move.apply(centre), diameter, solid);
        }
    }

    /** A tinted polygon, with an outline that reaches half of {@link #PEN} beyond its corners. */
    record Area(List<Point> corners) implements Shape {
        public static final double PEN = 0.6;

        public Area {
            corners = List.copyOf(corners);
        }

        @Override
        public Area moved(UnaryOperator<Point> move) {
            return new Area(corners.stream().map(move).toList());
        }
    }

    /** Returns a line through the points x1, y1, x2, y2 and so on. */
    static Line line(double width, double... coordinates) {
        return new Line(pairs(coordinates), width);
    }

    /** Returns an area with the corners x1, y1, x2, y2 and so on. */
    static Area area(double... coordinates) {
        return new Area(pairs(coordinates));
    }

    static Disc ring(double x, double y, double diameter) {
        return new Disc(new Point(x, y), diameter, false);
    }

    /** Moves shapes from around the origin to around the point. The result is a view, and copies no shape. */
    static List<Shape> allAt(Point point, List<? extends Shape> shapes) {
        return new PlacedShapes(shapes, point, false);
    }

    /** Moves shapes as {@link #allAt} does, with left and right swapped. */
    static List<Shape> allMirroredAt(Point point, List<? extends Shape> shapes) {
        return new PlacedShapes(shapes, point, true);
    }

    private static List<Point> pairs(double... coordinates) {
        return IntStream.range(0, coordinates.length / 2)
                .mapToObj(pair -> new Point(coordinates[2 * pair], coordinates[2 * pair + 1]))
                .toList();
    }
}
