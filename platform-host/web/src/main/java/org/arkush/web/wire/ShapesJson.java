package org.arkush.web.wire;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.SheetMark;
import org.arkush.api.scene.SheetPanel;
import org.arkush.api.sheet.PlacedShapes;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.api.sheet.Token;
import org.arkush.web.json.Fields;
import org.arkush.web.json.Items;

/** Shapes as clients get them. A large drawing is sent once with its sheet, and a stamp stands in each place of it. */
final class ShapesJson {
    /** Up to here, which takes in all that the bundled games draw themselves, a client need know nothing of stamps. */
    private static final int MOST_POINTS_IN_FULL = 80;

    private ShapesJson() {}

    static Object inFull(List<Shape> shapes) {
        return new Items<>(shapes, Values::variant);
    }

    /** For the shapes that {@link #drawingsOf} goes through. */
    static Object inFullOrStamped(List<Shape> shapes) {
        return stamped(shapes).<Object>map(placed -> List.of(stamp(placed))).orElseGet(() -> inFull(shapes));
    }

    /** The drawings that the stamps on a sheet and in its prompts refer to. */
    static Object drawingsOf(SheetPanel sheet, List<Prompt> prompts) {
        Stream<SheetMark> marks =
                Stream.concat(sheet.marks().stream(), sheet.lastFold().stream().flatMap(fold -> fold.ink().stream()));
        List<List<Shape>> drawings = Stream.concat(
                        marks.map(SheetMark::shapes), prompts.stream().flatMap(ShapesJson::shapesIn))
                .flatMap(shapes -> stamped(shapes).stream())
                .map(PlacedShapes::drawing)
                .distinct()
                .toList();
        return new Items<>(drawings, drawing -> Fields.of("id", idOf(drawing), "shapes", inFull(drawing)));
    }

    private static Stream<List<Shape>> shapesIn(Prompt prompt) {
        if (prompt.input() instanceof Input.Tokens tokens) {
            return tokens.kinds().stream().map(Token::shapes);
        }
        return prompt.input() instanceof Input.Spot spot ? Stream.of(spot.pen()) : Stream.empty();
    }

    private static Optional<PlacedShapes> stamped(List<Shape> shapes) {
        return shapes instanceof PlacedShapes placed && countPoints(placed.drawing()) > MOST_POINTS_IN_FULL
                ? Optional.of(placed)
                : Optional.empty();
    }

    private static Fields stamp(PlacedShapes placed) {
        return Fields.of(
                "type", "stamp", "drawing", idOf(placed.drawing()), "at", placed.at(), "mirrored", placed.mirrored());
    }

    /** It rests on the drawing alone, so a patch need not touch the stamps when other drawings come and go. */
    private static String idOf(List<Shape> drawing) {
        Hasher hasher = Hashing.murmur3_128().newHasher();
        for (Shape shape : drawing) {
            hasher.putInt(shape.hashCode());
            // A record's own hash code is too weak to tell similar drawings apart.
            pointsOf(shape).forEach(point -> hasher.putDouble(point.x()).putDouble(point.y()));
        }
        return Long.toHexString(hasher.hash().asLong());
    }

    private static int countPoints(List<Shape> drawing) {
        return drawing.stream().mapToInt(shape -> pointsOf(shape).size()).sum();
    }

    private static List<Point> pointsOf(Shape shape) {
        if (shape instanceof Shape.Disc disc) {
            return List.of(disc.centre());
        }
        return shape instanceof Shape.Line line ? line.points() : ((Shape.Area) shape).corners();
    }
}
