package org.arkush.terminal.art;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.SheetMark;
import org.arkush.api.scene.SheetPanel;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;

/** A sheet as a picture in dots. It has no ruler, on purpose. */
final class SheetArt {
    private static final int WIDEST = 110;

    private final int columns;
    private final boolean creased;
    private final double dotSize;
    private final Canvas canvas;

    SheetArt(SheetPanel sheet, int width) {
        // An odd count puts the crease in the middle of a column.
        this.columns = (Math.max(21, Math.min(WIDEST, width - 2)) - 1) | 1;
        this.creased = sheet.creased();
        this.dotSize = sheet.width() / (2 * columns);
        this.canvas = new Canvas(columns, (int) Math.ceil(sheet.height() / dotSize / 4));
        sheet.marks().forEach(mark -> mark.shapes().forEach(shape -> draw(shape, mark.ink())));
        sheet.marks().forEach(mark -> mark.captions().forEach(caption -> write(caption, mark.ink())));
    }

    List<AttributedString> rows() {
        String edge = "─".repeat(columns / 2);
        String half = " ".repeat(columns / 2);
        List<AttributedString> rows =
                new ArrayList<>(List.of(new AttributedString("┌" + edge + (creased ? "┬" : "─") + edge + "┐")));
        for (AttributedString row : canvas.rows(half + (creased ? "┊" : " ") + half)) {
            rows.add(new AttributedStringBuilder()
                    .append('│')
                    .append(row)
                    .append('│')
                    .toAttributedString());
        }
        rows.add(new AttributedString("└" + edge + (creased ? "┴" : "─") + edge + "┘"));
        return rows;
    }

    private void draw(Shape shape, Ink ink) {
        if (shape instanceof Shape.Line line) {
            trace(line.points(), ink);
        } else if (shape instanceof Shape.Area area) {
            trace(
                    Stream.concat(
                                    area.corners().stream(),
                                    Stream.of(area.corners().get(0)))
                            .toList(),
                    ink);
        } else if (shape instanceof Shape.Disc disc) {
            double radius = disc.diameter() / 2;
            for (double ring = radius; ring >= (disc.solid() ? 0 : radius); ring -= dotSize / 2) {
                trace(circle(disc.centre(), ring), ink);
            }
        }
    }

    private static List<Point> circle(Point centre, double radius) {
        return IntStream.rangeClosed(0, 24)
                .mapToObj(step ->
                        centre.shifted(radius * Math.cos(step * Math.PI / 12), radius * Math.sin(step * Math.PI / 12)))
                .toList();
    }

    private void trace(List<Point> points, Ink ink) {
        Point from = points.get(0);
        for (Point to : points) {
            for (double along = 0; along < from.distanceTo(to); along += dotSize / 2) {
                plot(from.towards(to, along), ink);
            }
            plot(to, ink);
            from = to;
        }
    }

    private void plot(Point point, Ink ink) {
        canvas.plot(point.x() / dotSize, point.y() / dotSize, ink);
    }

    private void write(SheetMark.Caption caption, Ink ink) {
        canvas.write(
                caption.typed(),
                caption.centre().x() / dotSize,
                caption.centre().y() / dotSize,
                ink);
    }
}
