package org.arkush.api.scene;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Internal;
import org.arkush.api.Text;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;

/**
 * Something drawn on a sheet.
 *
 * @param label says what and roughly where it is, for screen readers
 */
public record SheetMark(List<Shape> shapes, @Internal List<Caption> captions, Ink ink, Text label) {
    /** A few characters, kept upright however the sheet is turned. The size is their height in millimetres. */
    @Internal
    public record Caption(Point centre, String text, double size) {}

    @Internal
    public SheetMark {
        shapes = List.copyOf(shapes);
        captions = List.copyOf(captions);
    }

    public static SheetMark of(List<Shape> shapes, Ink ink, Text label) {
        return new SheetMark(shapes, List.of(), ink, label);
    }

    public SheetMark captioned(Point centre, String text, double size) {
        return new SheetMark(
                shapes,
                Stream.concat(captions.stream(), Stream.of(new Caption(centre, text, size)))
                        .toList(),
                ink,
                label);
    }
}
