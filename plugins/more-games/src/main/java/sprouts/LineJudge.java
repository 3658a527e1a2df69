package sprouts;

import java.util.ArrayList;
import java.util.List;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.sheet.Box;
import org.arkush.api.sheet.Drawing;
import org.arkush.api.sheet.Point;

/** Accepts or refuses a line that was drawn by hand. A refusal names the place, which the page then rings. */
record LineJudge(Sheet sheet) {
    static final double PEN = 1.3;

    private static final int MOST_POINTS = 300;
    private static final int LONGEST_LINE = 500;

    /** How far from the line's end the pen may come down again. */
    private static final int WIDEST_GAP = 12;

    /** A point this near to the one before is a tremble of the hand. */
    private static final double TREMBLE = 2;

    /** A line begins or ends at a spot if it comes this near to its centre. */
    private static final double REACH = Sheet.SPOT_RADIUS + 2;

    Line read(String typed, Seat by) {
        Drawing drawing = Drawing.read(typed);
        if (drawing.points().size() > MOST_POINTS) {
            throw new Refusal("sprouts.too-many-points", MOST_POINTS);
        } else if (drawing.points().size() < 2) {
            throw new Refusal("sprouts.no-line");
        }
        List<Point> points = drawing.asOneLine(WIDEST_GAP).orElseThrow(() -> new Refusal("sprouts.jumps"));
        int from = spotAt(points.get(0));
        int to = spotAt(points.get(points.size() - 1));
        requireRoom(from, to);
        Line line = new Line(from, to, tidied(points, from, to), by);
        if (line.length() > LONGEST_LINE) {
            throw new Refusal("sprouts.too-long", LONGEST_LINE);
        } else if (from == to && line.points().size() < 4) {
            throw new Refusal("sprouts.tiny-loop", sheet.spots().get(from));
        }
        requireClear(line);
        return line;
    }

    void requireRoom(int from, int to) {
        for (int spot : List.of(from, to)) {
            if (sheet.lives(spot) < (from == to ? 2 : 1)) {
                throw new Refusal("sprouts.full", sheet.spots().get(spot), spot + 1);
            }
        }
    }

    private int spotAt(Point end) {
        int spot = sheet.nearestSpot(end);
        if (!end.isWithin(REACH, sheet.spots().get(spot))) {
            throw new Refusal("sprouts.loose-end", end);
        }
        return spot;
    }

    /** Whatever the pen did inside its own two spots, the line runs from centre to centre. */
    private List<Point> tidied(List<Point> points, int from, int to) {
        Point end = sheet.spots().get(to);
        List<Point> kept = new ArrayList<>(List.of(sheet.spots().get(from)));
        for (Point point : points) {
            if (!point.isWithin(kept.size() == 1 ? REACH : TREMBLE, kept.get(kept.size() - 1))) {
                kept.add(point);
            }
        }
        while (kept.size() > 1 && kept.get(kept.size() - 1).isWithin(REACH, end)) {
            kept.remove(kept.size() - 1);
        }
        kept.add(end);
        return kept;
    }

    private void requireClear(Line line) {
        for (Point point : line.points()) {
            if (!Sheet.BOX.roomFor(Box.sized(PEN, PEN)).contains(point)) {
                throw new Refusal("sprouts.off-the-sheet", Sheet.BOX.nearestTo(point));
            }
        }
        List<Segment> ink = new ArrayList<>(sheet.ink());
        List<Segment> segments = line.segments();
        for (int index = 0; index < segments.size(); index++) {
            Segment segment = segments.get(index);
            for (int spot = 0; spot < sheet.spots().size(); spot++) {
                Point centre = sheet.spots().get(spot);
                boolean isOwnEnd =
                        (index == 0 && spot == line.from()) || (index == segments.size() - 1 && spot == line.to());
                if (!isOwnEnd && segment.distanceTo(centre) < Sheet.SPOT_RADIUS) {
                    throw new Refusal("sprouts.touches-spot", centre, spot + 1);
                }
            }
            for (Segment other : ink) {
                if (segment.touches(other, PEN / 2)) {
                    Point place = segment.nearestTo(other);
                    throw new Refusal("sprouts.touches-line", new Point(Math.rint(place.x()), Math.rint(place.y())));
                }
            }
            ink.add(segment);
        }
    }
}
