package sprouts;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.arkush.api.Immutables;
import org.arkush.api.sheet.Point;

/**
 * The sheet cut into triangles, so that all the ink lies along their sides. A line can be drawn between two places
 * exactly if a chain of triangles leads there without crossing ink, however narrow the way is.
 */
final class Mesh {
    /** Blank paper gets a point this often, so that no triangle is huge. */
    private static final int SPACING = 20;

    private static final double CLEAR_OF_INK = 6;

    /** Sides are added in batches, each of which is this much longer than the last. */
    private static final double BATCH = 8;

    /** A side that passes a point more nearly than this goes through it. */
    private static final double THINNEST = 1e-8;

    /** One side of one triangle. The neighbouring triangle's side runs the other way. */
    static final class Side {
        final Point from;
        final boolean inked;
        Side opposite = this;

        /** The next side that leaves the same point, going round it. */
        Side turn = this;

        List<Side> triangle = List.of();

        /** Triangles have the same number here if no ink parts them. */
        int region = -1;

        private Side(Point from, boolean inked) {
            this.from = from;
            this.inked = inked;
        }

        Segment segment() {
            return new Segment(from, opposite.from);
        }

        /** The next side of the same triangle. */
        Side next() {
            return opposite.turn;
        }

        Point centre() {
            return new Segment(segment().at(0.5), next().opposite.from).at(1 / 3.0);
        }

        /** Returns how far the triangle's centre is from its nearest side. */
        double room() {
            return triangle.stream()
                    .mapToDouble(side -> side.segment().distanceTo(centre()))
                    .min()
                    .orElseThrow();
        }
    }

    private final Map<Point, List<Side>> sidesFrom = new LinkedHashMap<>();
    private final SegmentIndex drawn = new SegmentIndex();

    Mesh(Sheet sheet) {
        sheet.spots().forEach(spot -> sidesFrom.put(spot, new ArrayList<>()));
        sheet.ink().stream().filter(segment -> segment.length() > 0).forEach(segment -> add(segment, true));
        List<Point> inked = List.copyOf(sidesFrom.keySet());
        int framePoints = addFrame();
        for (int x = SPACING; x < Sheet.BOX.width(); x += SPACING) {
            for (int y = SPACING; y < Sheet.BOX.height(); y += SPACING) {
                Point point = new Point(x, y);
                if (inked.stream().allMatch(other -> Segment.distance(point, other) > CLEAR_OF_INK)) {
                    sidesFrom.put(point, new ArrayList<>());
                }
            }
        }
        // Euler's formula gives the number of sides.
        triangulate(3 * sidesFrom.size() - 3 - framePoints);
        sides().forEach(side ->
                side.triangle = List.of(side, side.next(), side.next().next()));
        numberRegions();
    }

    List<Side> sidesFrom(Point point) {
        return Objects.requireNonNull(sidesFrom.get(point));
    }

    List<Side> sides() {
        return sidesFrom.values().stream().flatMap(List::stream).toList();
    }

    /** The sheet's edge counts as ink. Returns the number of its points. */
    private int addFrame() {
        List<Point> corners = Sheet.BOX.corners();
        int before = drawn.size();
        for (int corner = 0; corner < corners.size(); corner++) {
            Segment edge = new Segment(corners.get(corner), corners.get((corner + 1) % corners.size()));
            double parts = edge.length() / SPACING;
            for (int part = 0; part < parts; part++) {
                add(new Segment(edge.at(part / parts), edge.at((part + 1) / parts)), true);
            }
        }
        return drawn.size() - before;
    }

    /** Adds every side that crosses no other, the shortest first. Long ones are tried only where a gap is left. */
    private void triangulate(int sidesInAll) {
        List<Point> open = List.copyOf(sidesFrom.keySet());
        for (double shortest = 0; drawn.size() < sidesInAll && shortest < 2 * Sheet.BOX.width(); shortest += BATCH) {
            for (Segment side : pairsAmong(open, shortest, shortest + BATCH)) {
                if (!drawn.anyTouches(side, THINNEST)) {
                    add(side, false);
                }
            }
            open.forEach(point -> linkRound(sidesFrom(point)));
            open = Immutables.only(open, point -> !isRingedByTriangles(point));
        }
    }

    private boolean isRingedByTriangles(Point point) {
        List<Side> sides = sidesFrom(point);
        return sides.size() > 2
                && sides.stream().allMatch(side -> side.next().next().next().equals(side));
    }

    private static List<Segment> pairsAmong(List<Point> points, double shortest, double longest) {
        List<Segment> pairs = new ArrayList<>();
        for (int one = 0; one < points.size(); one++) {
            for (int other = 0; other < one; other++) {
                double length = Segment.distance(points.get(one), points.get(other));
                if (length > shortest && length <= longest) {
                    pairs.add(new Segment(points.get(one), points.get(other)));
                }
            }
        }
        pairs.sort(comparingDouble(Segment::length));
        return pairs;
    }

    private void add(Segment segment, boolean inked) {
        Side there = new Side(segment.from(), inked);
        Side back = new Side(segment.to(), inked);
        there.opposite = back;
        back.opposite = there;
        List.of(there, back)
                .forEach(side -> sidesFrom
                        .computeIfAbsent(side.from, any -> new ArrayList<>())
                        .add(side));
        drawn.add(segment);
    }

    private static void linkRound(List<Side> sides) {
        sides.sort(comparingDouble(side ->
                StrictMath.atan2(side.opposite.from.y() - side.from.y(), side.opposite.from.x() - side.from.x())));
        for (int index = 0; index < sides.size(); index++) {
            sides.get(index).turn = sides.get((index + 1) % sides.size());
        }
    }

    private void numberRegions() {
        int region = 0;
        for (Side first : sides()) {
            Deque<Side> open = new ArrayDeque<>(List.of(first));
            while (!open.isEmpty()) {
                Side side = open.pop();
                if (side.region < 0) {
                    side.region = region;
                    open.push(side.next());
                    open.push(side.inked ? side : side.opposite);
                }
            }
            region++;
        }
    }
}
