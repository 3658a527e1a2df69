package org.arkush.terminal.art;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.SheetMark;
import org.arkush.api.scene.SheetPanel;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.core.words.Printable;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;

/**
 * A sheet as a picture in Braille patterns, which have two by four dots to a character. It has no ruler, on purpose.
 */
final class SheetArt {
    private static final int WIDEST = 110;
    private static final int[][] DOT_BITS = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    private static final int BLANK_PATTERN = 0x2800;

    private final int columns;
    private final boolean creased;
    private final double dotSize;
    private final int[][] dots;
    private final int[][] letters;
    private final Ink[][] inks;

    SheetArt(SheetPanel sheet, int width) {
        // An odd count puts the crease in the middle of a column.
        this.columns = (Math.max(21, Math.min(WIDEST, width - 2)) - 1) | 1;
        this.creased = sheet.creased();
        this.dotSize = sheet.width() / (2 * columns);
        int rows = (int) Math.ceil(sheet.height() / dotSize / 4);
        this.dots = new int[rows][columns];
        this.letters = new int[rows][columns];
        this.inks = new Ink[rows][columns];
        sheet.marks().forEach(mark -> mark.shapes().forEach(shape -> draw(shape, mark.ink())));
        sheet.marks().forEach(mark -> mark.captions().forEach(caption -> write(caption, mark.ink())));
    }

    List<AttributedString> rows() {
        String edge = "─".repeat(columns / 2);
        List<AttributedString> rows =
                new ArrayList<>(List.of(new AttributedString("┌" + edge + (creased ? "┬" : "─") + edge + "┐")));
        for (int row = 0; row < dots.length; row++) {
            AttributedStringBuilder line = new AttributedStringBuilder().append('│');
            for (int column = 0; column < columns; column++) {
                int character = letters[row][column] != 0 ? letters[row][column] : BLANK_PATTERN + dots[row][column];
                if (character == BLANK_PATTERN) {
                    line.append(creased && column == columns / 2 ? '┊' : ' ');
                } else {
                    line.styled(InkStyles.of(inks[row][column]), Character.toString(character));
                }
            }
            rows.add(line.append('│').toAttributedString());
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
        int x = (int) Math.floor(point.x() / dotSize);
        int y = (int) Math.floor(point.y() / dotSize);
        if (x >= 0 && y >= 0 && x < 2 * columns && y < 4 * dots.length) {
            dots[y / 4][x / 2] |= DOT_BITS[y % 4][x % 2];
            inks[y / 4][x / 2] = ink;
        }
    }

    /** A caption moves down a row where it would cover another. */
    private void write(SheetMark.Caption caption, Ink ink) {
        int[] text = Printable.of(caption.typed()).codePoints().limit(columns).toArray();
        int first = Math.max(0, Math.min(columns - text.length, (int)
                Math.round(caption.centre().x() / dotSize / 2 - text.length / 2.0)));
        int row = Math.max(0, Math.min(dots.length - 1, (int) (caption.centre().y() / dotSize / 4)));
        if (row + 1 < dots.length
                && Arrays.stream(letters[row], first, first + text.length).anyMatch(letter -> letter != 0)) {
            row++;
        }
        System.arraycopy(text, 0, letters[row], first, text.length);
        Arrays.fill(inks[row], first, first + text.length, ink);
    }
}
