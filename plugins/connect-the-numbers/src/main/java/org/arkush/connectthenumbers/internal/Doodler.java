package org.arkush.connectthenumbers.internal;

import static java.util.Comparator.comparingDouble;

import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Bot;
import org.arkush.api.Dice;
import org.arkush.api.Move;
import org.arkush.api.Terms;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.api.sheet.Drawing;
import org.arkush.api.sheet.Point;
import org.arkush.connectthenumbers.ConnectTheNumbers;
import org.arkush.connectthenumbers.Connections;
import org.pf4j.Extension;

/** Finds a way round what is drawn, and follows it with a wobbly hand. The lower levels wobble more, and often do not look. */
@Extension
public final class Doodler implements Bot<Connections> {
    /** The way is found on a mesh of this many millimetres. */
    private static final double MESH = 2.5;

    private static final Grid SPOTS =
            Grid.latin((int) (Connecting.SHEET.width() / MESH), (int) (Connecting.SHEET.height() / MESH));
    private static final int MOST_POINTS = 200;

    /** A step with less room than this is priced as a touch, and one with less than the next as a risk. */
    private static final double TIGHT = 0.6;

    private static final double EASY = 6;
    private static final double A_TOUCH = 400;

    @Override
    public String game() {
        return ConnectTheNumbers.ID;
    }

    @Override
    public Move choose(Connections page, Level level, Terms terms, List<Prompt> prompts, Dice dice) {
        if (!(prompts.get(0).input() instanceof Input.Freehand line)) {
            return prompts.get(0).suggest(dice);
        }
        Touches touches = new Touches(page);
        boolean looks = dice.fraction() < level.among(0.15, 0.55, 0.9, 1.0);
        List<Point> way =
                smoothed(way(line.from().centre(), line.to().centre(), looks ? touches::roomAt : anywhere -> EASY));
        double wobble = level.among(4.0, 2.6, 1.8, 1.2);
        List<Point> drawn = wobbled(
                way,
                level == Level.HARD
                        ? point -> Math.min(wobble, Math.max(0, touches.roomAt(point)) / 3)
                        : point -> wobble,
                dice);
        return new Move(prompts.get(0).verb(), Drawing.of(List.of(drawn)).path());
    }

    /** By Dijkstra's method. */
    private static List<Point> way(Point from, Point to, ToDoubleFunction<Point> room) {
        record Reach(Cell spot, Cell before, double cost) {}
        double[] price = SPOTS.cells().stream()
                .mapToDouble(spot -> room.applyAsDouble(pointOf(spot)))
                .map(free -> free < TIGHT ? A_TOUCH : 1 + 8 * Math.max(0, 1 - free / EASY) / free)
                .toArray();
        Cell[] cameFrom = new Cell[price.length];
        Queue<Reach> ahead = new PriorityQueue<>(comparingDouble(Reach::cost).thenComparing(Reach::spot));
        ahead.add(new Reach(spotOf(to), spotOf(to), 0));
        while (cameFrom[SPOTS.indexOf(spotOf(from))] == null) {
            Reach reach = ahead.remove();
            if (cameFrom[SPOTS.indexOf(reach.spot())] == null) {
                cameFrom[SPOTS.indexOf(reach.spot())] = reach.before();
                for (Cell next : SPOTS.around(reach.spot())) {
                    double length = next.column() == reach.spot().column()
                                    || next.row() == reach.spot().row()
                            ? 1
                            : 1.41;
                    ahead.add(new Reach(next, reach.spot(), reach.cost() + length * price[SPOTS.indexOf(next)]));
                }
            }
        }
        return Stream.iterate(spotOf(from), spot -> !spot.equals(spotOf(to)), spot -> cameFrom[SPOTS.indexOf(spot)])
                .map(Doodler::pointOf)
                .toList();
    }

    private static List<Point> smoothed(List<Point> way) {
        return IntStream.range(0, way.size())
                .mapToObj(place -> way.subList(Math.max(0, place - 1), Math.min(way.size(), place + 2)))
                .map(near -> new Point(
                        near.stream().mapToDouble(Point::x).sum() / near.size(),
                        near.stream().mapToDouble(Point::y).sum() / near.size()))
                .toList();
    }

    /** It is steady at both ends. */
    private static List<Point> wobbled(List<Point> way, ToDoubleFunction<Point> wobble, Dice dice) {
        double phase = 7 * dice.fraction();
        int stride = 1 + way.size() / MOST_POINTS;
        return IntStream.range(0, way.size())
                .filter(place -> place % stride == 0 || place == way.size() - 1)
                .mapToObj(place -> {
                    double reach = wobble.applyAsDouble(way.get(place))
                            * Math.min(1, Math.min(place, way.size() - 1 - place) / 4.0);
                    return Connecting.SHEET.nearestTo(way.get(place)
                            .shifted(
                                    reach * StrictMath.sin(phase + 0.43 * place),
                                    reach * StrictMath.sin(2 * phase + 0.31 * place)));
                })
                .toList();
    }

    private static Cell spotOf(Point point) {
        return new Cell((int) (point.x() / MESH), (int) (point.y() / MESH));
    }

    private static Point pointOf(Cell spot) {
        return new Point((spot.column() + 0.5) * MESH, (spot.row() + 0.5) * MESH);
    }
}
