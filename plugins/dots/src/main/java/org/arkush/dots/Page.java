package org.arkush.dots;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Chart;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.Paper;

/**
 * A position of dots.
 *
 * @param points for each point, the number of the side whose dot is there, plus {@link #OWNED} times the number of the
 *     side whose area it is in
 * @param open the moves: a dot on each free point, then the pass, then the grounding
 */
record Page(
        Chart points,
        List<ListedMove> open,
        List<Area> areas,
        List<Integer> scores,
        Rules rules,
        int passes,
        Optional<Cell> last) {
    static final int OWNED = 4;

    private static final int PASSES_THAT_END = 2;

    /**
     * What is fixed when the match begins.
     *
     * @param spareLead how many more points the first side began with
     * @param legacy whether the match began before 1.2.0, when spare points alone allowed grounding and a pass did not
     *     end the turn
     */
    record Rules(int spareLead, boolean legacy) {}

    static Page blank(Paper paper, Rules rules) {
        List<ListedMove> all = Immutables.joined(
                paper.everywhere(Dots.DOT), List.of(ListedMove.of(Dots.PASS), ListedMove.of(Dots.GROUND)));
        return new Page(Chart.blank(paper.grid()), all, List.of(), List.of(0, 0), rules, 0, Optional.empty());
    }

    List<ListedMove> movesOf(Seat side) {
        if (endedByPasses() || open.get(0).cells().isEmpty()) {
            return List.of();
        }
        return mayGround(side) ? open : open.subList(0, open.size() - 1);
    }

    boolean endedByPasses() {
        return passes == PASSES_THAT_END;
    }

    boolean leads(Seat side) {
        return leads(side, rules.spareLead());
    }

    boolean passEndsTheTurn() {
        return passes > 0 && !rules.legacy();
    }

    Page with(ListedMove dot, Seat side) {
        Chart dotted = points.with(dot.cell(), side.number());
        List<Area> closed = Area.closedBy(dot.cell(), side, dotted);
        if (closed.isEmpty()) {
            closed =
                    Area.enclosing(dot.cell(), side.opponent(), dotted).stream().toList();
        }
        Page page = new Page(dotted, Immutables.minus(open, dot), areas, scores, rules, 0, Optional.of(dot.cell()));
        for (Area area : closed) {
            page = page.with(area);
        }
        return page;
    }

    Page passed() {
        return new Page(points, open, areas, scores, rules, passes + 1, last);
    }

    /** The side's live dots that are not joined to the edge along the grid's lines. */
    Set<Cell> looseDotsOf(Seat side) {
        Set<Cell> loose = new HashSet<>(points.cellsWhere(point -> point == side.number()));
        Deque<Cell> joined = loose.stream()
                .filter(dot -> Area.isOnTheEdge(dot, points))
                .collect(Collectors.toCollection(ArrayDeque::new));
        while (!joined.isEmpty()) {
            Cell dot = joined.pop();
            if (loose.remove(dot)) {
                joined.addAll(dot.beside());
            }
        }
        return loose;
    }

    /** The areas whose rings contain none of these dots. */
    List<Area> areasWithout(Set<Cell> lost) {
        return Immutables.only(areas, area -> Collections.disjoint(lost, area.ring()));
    }

    /**
     * Ends the match by grounding. The side's loose dots score for the enemy, and its areas with a loose dot do not
     * score.
     */
    Page groundedBy(Seat side) {
        Set<Cell> loose = looseDotsOf(side);
        List<Area> kept = areasWithout(loose);
        List<Integer> finalScores = Stream.of(Seat.ONE, Seat.TWO)
                .map(each -> scoreOf(each, kept) + (each.equals(side) ? 0 : loose.size()))
                .toList();
        return new Page(points, open, areas, finalScores, rules, PASSES_THAT_END, Optional.empty());
    }

    private boolean mayGround(Seat side) {
        return leads(side) && (rules.legacy() || leads(side, 0));
    }

    private boolean leads(Seat side, int spareLead) {
        return (spareLead + scores.get(0) - scores.get(1)) * (side.equals(Seat.ONE) ? 1 : -1) > 0;
    }

    /** Adds a captured area, unless it lies inside another that the same dot has closed. */
    private Page with(Area area) {
        if (area.ring().stream().anyMatch(dot -> points.at(dot) >= OWNED)) {
            return this;
        }
        Chart owned = points.with(
                area.inside().cells(),
                point -> point % OWNED + OWNED * area.side().number());
        List<Area> outermost = Immutables.plus(
                Immutables.only(
                        areas,
                        other -> !area.inside().contains(other.inside().cells().get(0))),
                area);
        return new Page(
                owned,
                Immutables.only(open, move -> move.cells().isEmpty() || owned.at(move.cell()) == 0),
                outermost,
                List.of(scoreOf(Seat.ONE, outermost), scoreOf(Seat.TWO, outermost)),
                rules,
                0,
                last);
    }

    private int scoreOf(Seat side, List<Area> counted) {
        return counted.stream()
                .filter(area -> area.side().equals(side))
                .mapToInt(area -> area.enemyDots(points))
                .sum();
    }
}
