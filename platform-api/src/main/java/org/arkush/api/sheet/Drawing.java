package org.arkush.api.sheet;

import static java.util.stream.Collectors.joining;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.arkush.api.Internal;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;

/**
 * Strokes of a pen, each a line through its points.
 *
 * @param path the same as SVG path data
 */
public record Drawing(List<List<Point>> strokes, String path) {
    public static final Drawing NONE = new Drawing(List.of(), "");

    /** The most points that {@link #read} accepts. A curve counts as eight. */
    public static final int MOST_POINTS = 800;

    private static final int LONGEST_PATH = 4000;

    @Internal
    public Drawing {
        strokes = strokes.stream().map(List::copyOf).toList();
    }

    public static Drawing of(List<List<Point>> strokes) {
        return new Drawing(
                strokes,
                strokes.stream()
                        .map(stroke -> stroke.stream().map(Point::toString).collect(joining(" ", "M", "")))
                        .collect(joining(" ")));
    }

    /**
     * Reads SVG path data, or throws a {@link Refusal}. Straight strokes may also be typed as bare points, with a
     * semicolon where the pen is lifted: {@code 0 0 10 0 10 5; 3 3 4 4}.
     */
    public static Drawing read(String typed) {
        String path = Typed.tidy(typed)
                .replaceAll("[\\p{Pd}\\x{2212}]", "-")
                .replaceFirst("(?<![ ,;])[ ,;]++$", "")
                .replaceAll("(^|; ?)(?=[-+.0-9])", "M");
        if (path.length() > LONGEST_PATH) {
            throw new Refusal("drawing.too-long", LONGEST_PATH);
        }
        return new Drawing(new SvgPathParser(path).strokes(), path);
    }

    public boolean isEmpty() {
        return strokes.isEmpty();
    }

    public List<Point> points() {
        return strokes.stream().flatMap(List::stream).toList();
    }

    /**
     * Joins the strokes into one line that does not double back at the joins. The result is empty if the pen came down
     * more than {@code widestGap} millimetres from where it was lifted.
     */
    public Optional<List<Point>> asOneLine(int widestGap) {
        List<Point> line = List.of();
        for (List<Point> stroke : strokes) {
            if (!line.isEmpty() && !line.get(line.size() - 1).isWithin(widestGap, stroke.get(0))) {
                return Optional.empty();
            }
            line = line.isEmpty() ? stroke : StrokeJoiner.join(line, stroke, widestGap);
        }
        return Optional.of(line);
    }

    /** Returns the strokes as lines of this width. */
    public List<Shape> lines(double width) {
        return strokes.stream()
                .<Shape>map(stroke -> new Shape.Line(stroke, width))
                .toList();
    }

    public Drawing moved(UnaryOperator<Point> move) {
        return of(strokes.stream()
                .map(stroke -> stroke.stream().map(move).toList())
                .toList());
    }

    /** Returns this drawing stretched to touch all four sides of the box. A flat drawing is centred in it. */
    public Drawing filling(Box box) {
        DoubleSummaryStatistics across = points().stream().mapToDouble(Point::x).summaryStatistics();
        DoubleSummaryStatistics down = points().stream().mapToDouble(Point::y).summaryStatistics();
        return moved(point -> new Point(
                box.left() + share(point.x(), across) * box.width(),
                box.top() + share(point.y(), down) * box.height()));
    }

    private static double share(double value, DoubleSummaryStatistics all) {
        return all.getMax() == all.getMin() ? 0.5 : (value - all.getMin()) / (all.getMax() - all.getMin());
    }
}
