package sprouts;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.sheet.Drawing;
import org.arkush.api.sheet.Point;
import org.jspecify.annotations.Nullable;
import sprouts.Mesh.Side;
import sprouts.Position.Link;

/** Finds the way for one line, from triangle to triangle. */
final class Router {
    /** A triangle costs this divided by its room, so that a line would rather go round than squeeze through. */
    private static final double DREAD_OF_NARROWS = 5;

    /** The triangle of a side has been reached at this cost. */
    private record Way(Side side, double cost, @Nullable Way before) {}

    private final Regions regions;
    private final Seat by;

    /** Sides that the line must not cross, though they have no ink. */
    private final Set<Side> fences = new HashSet<>();

    private final Set<Side> fencedCorners = new HashSet<>();

    Router(Regions regions, Seat by) {
        this.regions = regions;
        this.by = by;
    }

    /** Returns the shortest line between two spots that share a region, or a small loop at one. */
    Line join(int from, int to) {
        List<Side> starts = regions.mesh().sidesFrom(regions.sheet().spots().get(from));
        List<Side> ends = regions.mesh().sidesFrom(regions.sheet().spots().get(to));
        return from == to ? emptyLoop(starts) : between(starts, ends).orElseThrow();
    }

    /** Returns a line that makes this move, or nothing if the triangles are too few to find one. It draws no empty loop. */
    Optional<Line> draw(Link link) {
        List<List<Side>> region = regions.all().get(link.region());
        List<Side> own = region.get(link.fromBoundary());
        Side from = regions.start(link);
        Side to = regions.end(link);
        if (!link.cuts()) {
            return between(regions.sidesIn(from), regions.sidesIn(to));
        }
        List<List<Side>> inside = new ArrayList<>();
        List<List<Side>> outside = new ArrayList<>();
        for (int index = 0; index < region.size(); index++) {
            if (index != link.fromBoundary()) {
                (link.encloses(index) ? inside : outside).add(region.get(index));
            }
        }
        // Each of the other boundaries is fenced to the stretch that it must stay with, so no line can part them.
        int start = own.indexOf(from);
        int end = own.indexOf(to);
        List<Side> rest = Immutables.joined(own.subList(end + 1, own.size()), own.subList(0, start));
        if (start < end) {
            return fence(own.subList(start + 1, end), inside) && fence(rest, outside)
                    ? between(regions.sidesIn(from), regions.sidesIn(to))
                    : Optional.empty();
        }
        return fence(List.of(from), inside) ? loopRoundTheFence(from, rest, outside) : Optional.empty();
    }

    private Optional<Line> loopRoundTheFence(Side corner, List<Side> rest, List<List<Side>> outside) {
        List<Side> sides = regions.sidesIn(corner);
        List<Side> fenced = Immutables.only(sides, fences::contains);
        if (fenced.size() != 1 || !fence(rest.isEmpty() ? List.of(corner) : rest, outside)) {
            return Optional.empty();
        }
        sides.forEach(this::close);
        return between(fenced, List.of(fenced.get(0).turn));
    }

    /** Ties each boundary to the stretch, or to one that is already tied, and returns whether all could be. */
    private boolean fence(List<Side> stretch, List<List<Side>> boundaries) {
        Set<Side> tied = new LinkedHashSet<>(stretch);
        List<List<Side>> loose = new ArrayList<>(boundaries);
        while (!loose.isEmpty()) {
            List<Side> path = pathToAnyOf(loose, tied);
            if (path.isEmpty()) {
                return false;
            }
            // A loop's own spot gets only one fence, for the loop to leave on one side of it and return on the other.
            if (stretch.size() == 1 && regions.spotAt(stretch.get(0)) >= 0) {
                tied.remove(stretch.get(0));
            }
            for (Side side : path) {
                close(side);
                tied.add(cornerOf(side.opposite));
                fencedCorners.add(cornerOf(side.opposite));
            }
            List<List<Side>> reached = Immutables.only(loose, boundary -> !Collections.disjoint(boundary, tied));
            reached.forEach(tied::addAll);
            loose.removeAll(reached);
        }
        return true;
    }

    /** Returns the fewest sides that lead over blank paper from some corners to one of the boundaries, or none. */
    private List<Side> pathToAnyOf(List<List<Side>> boundaries, Set<Side> corners) {
        Map<Side, List<Side>> paths = new HashMap<>();
        corners.forEach(corner -> paths.put(corner, List.of()));
        Deque<Side> open = new ArrayDeque<>(corners);
        while (!open.isEmpty()) {
            Side corner = open.poll();
            for (Side side : Immutables.only(regions.sidesIn(corner), each -> !each.inked)) {
                Side reached = cornerOf(side.opposite);
                List<Side> path = Immutables.plus(paths.getOrDefault(corner, List.of()), side);
                if (boundaries.stream().anyMatch(boundary -> boundary.contains(reached))) {
                    return path;
                } else if (isBlank(reached) && paths.putIfAbsent(reached, path) == null) {
                    open.add(reached);
                }
            }
        }
        return List.of();
    }

    private boolean isBlank(Side corner) {
        return !corner.inked && regions.spotAt(corner) < 0 && !fencedCorners.contains(corner);
    }

    private Side cornerOf(Side side) {
        return Regions.cornerOf(side, regions.mesh());
    }

    private void close(Side side) {
        fences.add(side);
        fences.add(side.opposite);
    }

    /** Dijkstra's search, from the triangle of any of the first sides to that of any of the second. */
    private Optional<Line> between(List<Side> starts, List<Side> ends) {
        Point from = starts.get(0).from;
        Point to = ends.get(0).from;
        Queue<Way> open = new PriorityQueue<>(comparingDouble(Way::cost));
        starts.forEach(side -> open.add(new Way(side, costOf(from, side), null)));
        Set<Side> passed = new HashSet<>();
        while (!open.isEmpty()) {
            Way way = open.remove();
            if (!Collections.disjoint(way.side().triangle, ends)) {
                return Optional.of(lineAlong(way, from, to));
            } else if (passed.addAll(way.side().triangle)) {
                for (Side side : Immutables.only(way.side().triangle, each -> !each.inked && !fences.contains(each))) {
                    open.add(new Way(side.opposite, way.cost() + costOf(side.centre(), side.opposite), way));
                }
            }
        }
        return Optional.empty();
    }

    private static double costOf(Point from, Side entered) {
        return Segment.distance(from, entered.centre()) + DREAD_OF_NARROWS / entered.room();
    }

    private Line lineAlong(Way last, Point from, Point to) {
        List<Point> points = new ArrayList<>(List.of(to));
        for (Way way = last; way != null; way = way.before()) {
            points.add(way.side().centre());
            points.add(way.before() == null ? from : way.side().segment().at(0.5));
        }
        Collections.reverse(points);
        return Spacing.smoothed(lineThrough(points), regions.sheet());
    }

    /** It stays within the roomiest triangle at the spot, until {@link Spacing} blows it up. */
    private Line emptyLoop(List<Side> sides) {
        Side side = Collections.max(sides, comparingDouble(Side::room));
        Segment across = side.next().segment();
        Point out = new Segment(side.centre(), across.from()).at(0.9);
        Point back = new Segment(side.centre(), across.to()).at(0.9);
        return lineThrough(Drawing.read("M" + side.from + " C" + out + " " + back + " " + side.from)
                .points());
    }

    private Line lineThrough(List<Point> points) {
        List<Point> spots = regions.sheet().spots();
        return new Line(spots.indexOf(points.get(0)), spots.indexOf(points.get(points.size() - 1)), points, by)
                .subdivided();
    }
}
