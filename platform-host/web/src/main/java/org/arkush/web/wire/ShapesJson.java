package org.arkush.web.wire;

import com.fasterxml.jackson.annotation.JsonValue;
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

/** The shapes of a mark, a token or a pen. A large drawing is sent once with its sheet, and here only as a stamp. */
record ShapesJson(List<Shape> shapes) {
    /** The bundled games draw nothing larger themselves, so a client can show them without knowing of stamps. */
    private static final int MOST_POINTS_IN_FULL = 80;

    record Drawing(String id, List<ShapeJson> shapes) {}

    @JsonValue
    List<ShapeJson> json() {
        return stamped(shapes)
                .map(placed ->
                        List.<ShapeJson>of(new ShapeJson.Stamp(idOf(placed.drawing()), placed.at(), placed.mirrored())))
                .orElseGet(() -> ShapeJson.allOf(shapes));
    }

    /** The drawings that the stamps on a sheet and in its prompts refer to. */
    static List<Drawing> drawingsOf(SheetPanel sheet, List<Prompt> prompts) {
        Stream<SheetMark> marks =
                Stream.concat(sheet.marks().stream(), sheet.lastFold().stream().flatMap(fold -> fold.ink().stream()));
        return Stream.concat(marks.map(SheetMark::shapes), prompts.stream().flatMap(ShapesJson::shapesIn))
                .flatMap(shapes -> stamped(shapes).stream())
                .map(PlacedShapes::drawing)
                .distinct()
                .map(drawing -> new Drawing(idOf(drawing), ShapeJson.allOf(drawing)))
                .toList();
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

    /** The id depends on the drawing alone, so a patch need not touch the stamps when other drawings come and go. */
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
