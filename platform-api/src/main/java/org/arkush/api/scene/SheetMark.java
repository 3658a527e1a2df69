package org.arkush.api.scene;

import java.util.List;
import org.arkush.api.Immutables;
import org.arkush.api.Internal;
import org.arkush.api.Text;
import org.arkush.api.sheet.PlacedShapes;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;

/**
 * Something drawn on a sheet.
 *
 * @param label says what and roughly where it is, for screen readers
 */
public record SheetMark(List<Shape> shapes, @Internal List<Caption> captions, Ink ink, Text label) {
    /**
     * A few characters, written over all the shapes. The size is their height in millimetres.
     *
     * @param typed what the terminal writes
     */
    @Internal
    public record Caption(Point centre, Text text, String typed, double size) {}

    @Internal
    public SheetMark {
        shapes = PlacedShapes.copyOf(shapes);
        captions = List.copyOf(captions);
    }

    public static SheetMark of(List<Shape> shapes, Ink ink, Text label) {
        return new SheetMark(shapes, List.of(), ink, label);
    }

    /** Adds a caption that is the same in every language. The size is its height in millimetres. */
    public SheetMark captioned(Point centre, String text, double size) {
        return named(centre, Text.verbatim(text), text, size);
    }

    /**
     * Adds a caption in the player's language. The terminal shows {@code typed}, the word for it in a move, instead.
     *
     * <p>On a folded sheet, the browser takes any caption of more than three characters for the name of the mark's
     * shapes, and writes it beside them where it covers least.
     */
    public SheetMark named(Point centre, Text name, String typed, double size) {
        return new SheetMark(shapes, Immutables.plus(captions, new Caption(centre, name, typed, size)), ink, label);
    }
}
