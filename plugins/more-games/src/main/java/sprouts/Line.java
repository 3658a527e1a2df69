package sprouts;

import java.util.ArrayList;
import java.util.List;
import org.arkush.api.Seat;
import org.arkush.api.sheet.Point;

/** A line from the centre of one spot to that of another, or of the same. Spots are counted from 0. */
record Line(int from, int to, List<Point> points, Seat by) {
    /** Short segments let a line bend, and let a search for ink look only nearby. */
    static final double LONGEST_SEGMENT = 5;

    private static final int FEWEST_SEGMENTS = 6;

    double length() {
        return segments().stream().mapToDouble(Segment::length).sum();
    }

    List<Segment> segments() {
        return Segment.along(points);
    }

    Line through(List<Point> others) {
        return new Line(from, to, others, by);
    }

    /** Returns the same line in short segments. */
    Line subdivided() {
        double longest = Math.min(LONGEST_SEGMENT, length() / FEWEST_SEGMENTS);
        List<Point> all = new ArrayList<>(points.subList(0, 1));
        for (Segment segment : segments()) {
            double parts = Math.ceil(segment.length() / longest);
            for (int part = 1; part <= parts; part++) {
                all.add(segment.at(part / parts));
            }
        }
        return through(all);
    }

    /** Returns the index of the point that is nearest to halfway along. */
    int middle() {
        double left = length() / 2;
        int index = 0;
        for (Segment segment : segments()) {
            if (left < segment.length() / 2) {
                break;
            }
            left -= segment.length();
            index++;
        }
        return index;
    }
}
