package org.arkush.web.wire;

import java.util.List;
import org.arkush.api.scene.Figure;
import org.arkush.api.sheet.Point;

/** What is drawn in the cells of a grid's mark. */
sealed interface FigureJson extends Tagged {
    record Doodle(String symbol, String path, boolean filled) implements FigureJson {}

    record Outline(String symbol, boolean hatched) implements FigureJson {}

    record Frame(String caption) implements FigureJson {}

    record Patch(String caption) implements FigureJson {}

    record Writing(String symbol) implements FigureJson {}

    record Path(List<Point> points, Figure.Path.Pen pen) implements FigureJson {}

    record Pin() implements FigureJson {}

    record Link() implements FigureJson {}

    record Highlight() implements FigureJson {}

    static FigureJson of(Figure figure) {
        if (figure instanceof Figure.Doodle doodle) {
            return new Doodle(doodle.symbol(), doodle.path(), doodle.filled());
        } else if (figure instanceof Figure.Outline outline) {
            return new Outline(outline.symbol(), outline.hatched());
        } else if (figure instanceof Figure.Frame frame) {
            return new Frame(frame.caption());
        } else if (figure instanceof Figure.Patch patch) {
            return new Patch(patch.caption());
        } else if (figure instanceof Figure.Writing writing) {
            return new Writing(writing.symbol());
        } else if (figure instanceof Figure.Path path) {
            return new Path(path.points(), path.pen());
        } else if (figure instanceof Figure.Pin) {
            return new Pin();
        } else if (figure instanceof Figure.Link) {
            return new Link();
        } else if (figure instanceof Figure.Highlight) {
            return new Highlight();
        }
        throw new IllegalArgumentException("No JSON for " + figure);
    }
}
