package org.arkush.wordgames.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;

/**
 * Hangman's two pictures, standing on the origin. Each is drawn for the share of the allowed mistakes made so far, from
 * 0 to 1.
 */
final class Pictures {
    private static final double PEN = 0.9;

    private Pictures() {}

    /** The snowman sinks into a puddle, and loses its arms, its nose and at last all but its hat. */
    static List<Shape> snowman(double melted) {
        double size = 1 - 0.7 * melted;
        double puddle = 12 + 26 * melted;
        List<Shape> shapes = new ArrayList<>(List.of(
                melted == 0
                        ? Shape.line(PEN, -26, 0.5, 26, 0)
                        : Shape.area(
                                -puddle,
                                1,
                                -puddle / 2,
                                -1.5,
                                puddle / 2,
                                -1,
                                puddle,
                                1.5,
                                puddle / 3,
                                4,
                                -puddle / 2,
                                3.5)));
        double top = melted >= 1 ? 0 : -62 * size;
        if (melted < 1) {
            shapes.addAll(List.of(
                    Shape.ring(0, -13 * size, 27 * size),
                    Shape.ring(0, -36.5 * size, 21 * size),
                    Shape.ring(0, -54.5 * size, 16 * size)));
            Stream.of(new Point(-3, -56.5), new Point(3, -56.5), new Point(0, -40), new Point(0, -33))
                    .forEach(coal ->
                            shapes.add(new Shape.Disc(new Point(coal.x() * size, coal.y() * size), 1.9, true)));
        }
        if (melted < 0.8) {
            shapes.add(Shape.area(0, -54.5 * size, 11 * size, -52 * size + 5 * melted, 0, -51.5 * size));
        }
        for (int side = -1; side <= 1 && melted < 0.6; side += 2) {
            double droop = 40 * melted;
            shapes.add(Shape.line(
                    PEN,
                    side * 10 * size,
                    -39 * size,
                    side * 23 * size,
                    -48 * size + droop,
                    side * 27 * size,
                    -47 * size + droop));
        }
        shapes.add(Shape.area(-7, top + 1, -5, top - 10, 5, top - 10 + 3 * melted, 7, top + 1));
        return shapes;
    }

    static List<Shape> gallows(double drawn) {
        List<Shape> man = List.of(
                Shape.ring(14, -52, 13),
                Shape.line(PEN, 14, -45.5, 14, -24),
                Shape.line(PEN, 14, -41, 4, -31),
                Shape.line(PEN, 14, -41, 24, -31),
                Shape.line(PEN, 14, -24, 6, -9),
                Shape.line(PEN, 14, -24, 22, -9));
        List<Shape> frame = List.of(
                Shape.line(PEN, -32, 0, 0, 0),
                Shape.line(PEN, -18, 0, -17.5, -70, 14, -69.5, 14, -58.5),
                Shape.line(PEN, -17.6, -58, -6, -69.7));
        return Immutables.joined(
                frame,
                man.subList(
                        0, drawn >= 1 ? man.size() : Math.min(man.size() - 1, (int) Math.ceil(drawn * man.size()))));
    }
}
