package sprouts;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.arkush.api.Immutables;
import org.arkush.api.sheet.Point;

/**
 * Eases crowded lines and spots apart, so that a finger can always draw between them. Ink that has room stays where it
 * is. One point moves at a time, and by less than its distance from other ink, so nothing ever crosses anything.
 */
final class Spacing {
    /** The room that is wanted between any two pieces of ink. */
    private static final double GAP = 9;

    private static final double FARTHEST_PUSH = GAP + 2 * Sheet.SPOT_RADIUS;
    private static final List<Segment> FRAME = Segment.along(Immutables.plus(Sheet.BOX.corners(), new Point(0, 0)));

    /** Lines that meet cannot be far apart there, so they want only this share of their distance along the ink. */
    private static final double SPREAD = 0.6;

    private static final int FEWEST_KNOTS = 4;
    private static final int MOST_ROUNDS = 60;
    private static final int ROUNDS_OF_SMOOTHING = 30;

    /** This keeps a move on a crowded sheet within a contained plugin's time. The next move goes on from there. */
    private static final int MOST_VISITS = 6_000;

    private static final double LONGEST_STEP = 1;
    private static final double NOT_WORTH_A_STEP = 0.15;
    private static final double SAFE_SHARE = 0.45;

    /** A point of the ink, tied to its neighbours along the lines. */
    private static final class Knot {
        final boolean isSpot;
        final List<Knot> neighbours = new ArrayList<>();
        final double radius;
        Point at;

        /** Whether it had room when it was last looked at, and nothing near it has moved since. */
        boolean atRest;

        Knot(Point at, boolean isSpot, double radius) {
            this.radius = radius;
            this.at = at;
            this.isSpot = isSpot;
        }

        void retie(Knot old, Knot instead) {
            neighbours.set(neighbours.indexOf(old), instead);
        }
    }

    /** Adds up how far a point should move to have its room. */
    private static final class Push {
        private final Point at;
        private double right;
        private double down;
        private double weights;

        Push(Point at) {
            this.at = at;
        }

        void from(Point other, double room) {
            double distance = Segment.distance(at, other);
            if (distance > 0 && distance < room) {
                double weight = (room - distance) / distance;
                right += weight * weight * (at.x() - other.x());
                down += weight * weight * (at.y() - other.y());
                weights += weight;
            }
        }

        /** Half of the way, since what it is pushed from moves too. */
        Point mean() {
            return weights == 0 ? new Point(0, 0) : new Point(right / weights / 2, down / weights / 2);
        }
    }

    private final List<Knot> spots;
    private final List<List<Knot>> lines = new ArrayList<>();
    private final List<Knot> all = new ArrayList<>();

    private Spacing(Sheet sheet) {
        spots = IntStream.range(0, sheet.spots().size())
                .mapToObj(
                        spot -> new Knot(sheet.spots().get(spot), true, sheet.lives(spot) > 0 ? Sheet.SPOT_RADIUS : 0))
                .toList();
        all.addAll(spots);
        for (Line line : sheet.lines()) {
            List<Knot> knots = new ArrayList<>();
            line.points().subList(1, line.points().size() - 1).forEach(point -> knots.add(new Knot(point, false, 0)));
            all.addAll(knots);
            knots.add(0, spots.get(line.from()));
            knots.add(spots.get(line.to()));
            for (int end = 1; end < knots.size(); end++) {
                knots.get(end - 1).neighbours.add(knots.get(end));
                knots.get(end).neighbours.add(knots.get(end - 1));
            }
            lines.add(knots);
        }
    }

    static Sheet eased(Sheet sheet) {
        Spacing spacing = new Spacing(sheet);
        int visits = 0;
        for (int round = 0; round < MOST_ROUNDS && visits < MOST_VISITS; round++) {
            List<Knot> restless = Immutables.only(spacing.all, knot -> !knot.atRest);
            if (restless.isEmpty()) {
                break;
            }
            restless.forEach(knot -> spacing.move(knot, false));
            visits += restless.size();
            spacing.lines.forEach(spacing::evenOut);
        }
        List<Line> lines = new ArrayList<>();
        sheet.lines().forEach(line -> lines.add(line.through(pointsOf(spacing.lines.get(lines.size())))));
        return new Sheet(pointsOf(spacing.spots), List.copyOf(lines));
    }

    /** Takes the zigzags out of a line that is to be added to the sheet, and moves nothing else. */
    static Line smoothed(Line line, Sheet sheet) {
        Spacing spacing = new Spacing(new Sheet(sheet.spots(), Immutables.plus(sheet.lines(), line)));
        List<Knot> knots = spacing.lines.get(sheet.lines().size());
        for (int round = 0; round < ROUNDS_OF_SMOOTHING; round++) {
            knots.subList(1, knots.size() - 1).forEach(knot -> spacing.move(knot, true));
            spacing.evenOut(knots);
        }
        return line.through(pointsOf(knots));
    }

    private static List<Point> pointsOf(List<Knot> knots) {
        return knots.stream().map(knot -> knot.at).toList();
    }

    /** Moves a knot away from what crowds it. A taut one is also pulled straight when nothing does. */
    private void move(Knot knot, boolean taut) {
        List<Knot> near = nearTo(knot);
        Point step = pushOn(knot, near);
        boolean pushed = lengthOf(step) > NOT_WORTH_A_STEP;
        if (!pushed && !taut) {
            knot.atRest = true;
            return;
        } else if (!knot.isSpot) {
            Point middle = new Segment(knot.neighbours.get(0).at, knot.neighbours.get(1).at).at(0.5);
            double pull = taut ? 0.5 : 0.2;
            step = step.shifted((middle.x() - knot.at.x()) * pull, (middle.y() - knot.at.y()) * pull);
        }
        double length = lengthOf(step);
        double allowed = Math.min(LONGEST_STEP, SAFE_SHARE * clearanceOf(knot, near));
        double share = length > allowed ? allowed / length : 1;
        knot.at = knot.at.shifted(step.x() * share, step.y() * share);
        knot.atRest = length <= NOT_WORTH_A_STEP;
        near.forEach(other -> other.atRest &= knot.atRest);
    }

    /** Returns the mean of the pushes from the ink nearby and from the sheet's edge. The nearest count for most. */
    private static Point pushOn(Knot knot, List<Knot> near) {
        Map<Knot, Double> alongTheInk = new HashMap<>();
        measure(knot, 0, alongTheInk);
        Push push = new Push(knot.at);
        for (Knot other : near) {
            double along = alongTheInk.getOrDefault(other, Double.MAX_VALUE);
            double room = Math.min(SPREAD * along, GAP + knot.radius + other.radius);
            push.from(other.at, knot.isSpot && other.isSpot ? GAP + knot.radius + other.radius : room);
            for (Knot end : other.neighbours) {
                if (!end.equals(knot) && along <= alongTheInk.getOrDefault(end, Double.MAX_VALUE)) {
                    push.from(new Segment(other.at, end.at).nearestTo(knot.at), room);
                }
            }
        }
        FRAME.forEach(edge -> push.from(edge.nearestTo(knot.at), GAP));
        return push.mean();
    }

    /** Notes how far it is along the ink to each knot for which that can matter. */
    private static void measure(Knot knot, double along, Map<Knot, Double> distances) {
        if (SPREAD * along < FARTHEST_PUSH && along < distances.getOrDefault(knot, Double.MAX_VALUE)) {
            distances.put(knot, along);
            knot.neighbours.forEach(next -> measure(next, along + Segment.distance(knot.at, next.at), distances));
        }
    }

    /** Returns how far a knot can move before any two pieces of ink could meet. */
    private static double clearanceOf(Knot knot, List<Knot> near) {
        Point at = knot.at;
        double least =
                FRAME.stream().mapToDouble(edge -> edge.distanceTo(at)).min().orElseThrow();
        for (Knot other : near) {
            least = Math.min(least, Segment.distance(at, other.at));
            for (Knot end : other.neighbours) {
                least = end.equals(knot) ? least : Math.min(least, new Segment(other.at, end.at).distanceTo(at));
            }
            for (Knot end : knot.neighbours) {
                least = end.equals(other) ? least : Math.min(least, new Segment(at, end.at).distanceTo(other.at));
            }
        }
        return least;
    }

    private List<Knot> nearTo(Knot knot) {
        List<Knot> near = new ArrayList<>();
        for (Knot other : all) {
            if (Math.abs(other.at.x() - knot.at.x()) < FARTHEST_PUSH
                    && Math.abs(other.at.y() - knot.at.y()) < FARTHEST_PUSH
                    && !other.equals(knot)) {
                near.add(other);
            }
        }
        return near;
    }

    /** Splits the segments of a line that have grown long, and merges those that have shrunk. */
    private void evenOut(List<Knot> line) {
        for (int index = 1; index < line.size(); index++) {
            Knot before = line.get(index - 1);
            Knot knot = line.get(index);
            if (Segment.distance(before.at, knot.at) > Line.LONGEST_SEGMENT + LONGEST_STEP) {
                Knot added = new Knot(new Segment(before.at, knot.at).at(0.5), false, 0);
                added.neighbours.addAll(List.of(before, knot));
                before.retie(knot, added);
                knot.retie(before, added);
                line.add(index, added);
                all.add(added);
            } else if (!knot.isSpot && line.size() > FEWEST_KNOTS && isNeedless(knot)) {
                before.retie(knot, line.get(index + 1));
                line.get(index + 1).retie(knot, before);
                line.remove(index);
                all.remove(knot);
            }
        }
    }

    /** A knot can go if its neighbours are close, and nothing lies in the triangle that the shortcut takes off. */
    private boolean isNeedless(Knot knot) {
        Segment shortcut = new Segment(knot.neighbours.get(0).at, knot.neighbours.get(1).at);
        boolean crowded = shortcut.length() < Line.LONGEST_SEGMENT
                || knot.neighbours.stream().anyMatch(next -> Segment.distance(knot.at, next.at) < LONGEST_STEP);
        return crowded
                && nearTo(knot).stream()
                        .filter(other -> !knot.neighbours.contains(other))
                        .allMatch(other -> shortcut.distanceTo(other.at) > 2 * shortcut.distanceTo(knot.at));
    }

    private static double lengthOf(Point step) {
        return Segment.distance(new Point(0, 0), step);
    }
}
