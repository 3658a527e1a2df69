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

/**
 * Finds a path round what is already drawn, and follows it with a wobbly hand. Lower levels wobble more, and often
 * ignore the obstacles.
 */
@Extension
public final class PathfindingBot implements Bot<Connections> {
    /** The cell size of the pathfinding grid, in millimetres. */
    private static final double CELL_SIZE = 2.5;

    private static final Grid GRID = Grid.latin((int) (ConnectTheNumbersGame.SHEET.width() / CELL_SIZE), (int)
            (ConnectTheNumbersGame.SHEET.height() / CELL_SIZE));
    private static final int MAX_POINTS = 200;

    /** A step with less clearance than this costs as much as a touch. Up to {@link #SAFE_CLEARANCE} it costs extra. */
    private static final double MIN_CLEARANCE = 0.6;

    private static final double SAFE_CLEARANCE = 6;
    private static final double TOUCH_COST = 400;

    @Override
    public String game() {
        return ConnectTheNumbers.ID;
    }

    @Override
    public Move choose(Connections page, Level level, Terms terms, List<Prompt> prompts, Dice dice) {
        if (!(prompts.get(0).input() instanceof Input.Freehand line)) {
            return prompts.get(0).suggest(dice);
        }
        TouchDetector touches = new TouchDetector(page);
        boolean avoidsObstacles = dice.fraction() < level.among(0.15, 0.55, 0.9, 1.0);
        List<Point> path = smoothed(path(
                line.from().centre(),
                line.to().centre(),
                avoidsObstacles ? touches::clearanceAt : anywhere -> SAFE_CLEARANCE));
        double wobble = level.among(4.0, 2.6, 1.8, 1.2);
        List<Point> drawn = wobbled(
                path,
                level == Level.HARD
                        ? point -> Math.min(wobble, Math.max(0, touches.clearanceAt(point)) / 3)
                        : point -> wobble,
                dice);
        return new Move(prompts.get(0).verb(), Drawing.of(List.of(drawn)).path());
    }

    /** The cheapest path, by Dijkstra's algorithm. */
    private static List<Point> path(Point from, Point to, ToDoubleFunction<Point> clearance) {
        record Node(Cell cell, Cell before, double cost) {}
        double[] price = GRID.cells().stream()
                .mapToDouble(cell -> clearance.applyAsDouble(pointOf(cell)))
                .map(free -> free < MIN_CLEARANCE ? TOUCH_COST : 1 + 8 * Math.max(0, 1 - free / SAFE_CLEARANCE) / free)
                .toArray();
        Cell[] cameFrom = new Cell[price.length];
        Queue<Node> frontier = new PriorityQueue<>(comparingDouble(Node::cost).thenComparing(Node::cell));
        frontier.add(new Node(cellOf(to), cellOf(to), 0));
        while (cameFrom[GRID.indexOf(cellOf(from))] == null) {
            Node reach = frontier.remove();
            if (cameFrom[GRID.indexOf(reach.cell())] == null) {
                cameFrom[GRID.indexOf(reach.cell())] = reach.before();
                for (Cell next : GRID.around(reach.cell())) {
                    double length = next.column() == reach.cell().column()
                                    || next.row() == reach.cell().row()
                            ? 1
                            : 1.41;
                    frontier.add(new Node(next, reach.cell(), reach.cost() + length * price[GRID.indexOf(next)]));
                }
            }
        }
        return Stream.iterate(cellOf(from), cell -> !cell.equals(cellOf(to)), cell -> cameFrom[GRID.indexOf(cell)])
                .map(PathfindingBot::pointOf)
                .toList();
    }

    private static List<Point> smoothed(List<Point> path) {
        return IntStream.range(0, path.size())
                .mapToObj(place -> path.subList(Math.max(0, place - 1), Math.min(path.size(), place + 2)))
                .map(near -> new Point(
                        near.stream().mapToDouble(Point::x).sum() / near.size(),
                        near.stream().mapToDouble(Point::y).sum() / near.size()))
                .toList();
    }

    /** Adds a sine-wave wobble, which fades out towards both ends. */
    private static List<Point> wobbled(List<Point> path, ToDoubleFunction<Point> wobble, Dice dice) {
        double phase = 7 * dice.fraction();
        int stride = 1 + path.size() / MAX_POINTS;
        return IntStream.range(0, path.size())
                .filter(place -> place % stride == 0 || place == path.size() - 1)
                .mapToObj(place -> {
                    double reach = wobble.applyAsDouble(path.get(place))
                            * Math.min(1, Math.min(place, path.size() - 1 - place) / 4.0);
                    return ConnectTheNumbersGame.SHEET.nearestTo(path.get(place)
                            .shifted(
                                    reach * StrictMath.sin(phase + 0.43 * place),
                                    reach * StrictMath.sin(2 * phase + 0.31 * place)));
                })
                .toList();
    }

    private static Cell cellOf(Point point) {
        return new Cell((int) (point.x() / CELL_SIZE), (int) (point.y() / CELL_SIZE));
    }

    private static Point pointOf(Cell cell) {
        return new Point((cell.column() + 0.5) * CELL_SIZE, (cell.row() + 0.5) * CELL_SIZE);
    }
}
