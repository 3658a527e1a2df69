package org.arkush.dots;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Piece;
import org.arkush.api.open.OpenMatch;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;

/** Draws a page: the areas that score, the dots, and a cross over each dot that grounding has lost. */
final class PageMarks {
    /** One figure for each side: a full dot and a hollow one, so that they differ without colour. */
    private static final List<Figure> DOTS = List.of(
            new Figure.Doodle("X", "M2.8 5a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0", true),
            new Figure.Doodle(
                    "O",
                    "M2.7 5a2.3 2.3 0 1 0 4.6 0a2.3 2.3 0 1 0-4.6 0M3.4 5a1.6 1.6 0 1 0 3.2 0a1.6 1.6 0 1 0-3.2 0",
                    false));

    private static final List<Figure> DEAD_DOTS = List.of(
            new Figure.Doodle("x", "M3.8 5a1.2 1.2 0 1 0 2.4 0a1.2 1.2 0 1 0-2.4 0", true),
            new Figure.Doodle("o", "M3.6 5a1.4 1.4 0 1 0 2.8 0a1.4 1.4 0 1 0-2.8 0", false));

    private static final Figure LOST = new Figure.Doodle("#", "M1.5 1.5L8.5 8.5M8.5 1.5L1.5 8.5", false);

    private PageMarks() {}

    static List<GridMark> of(Page page, OpenMatch match) {
        Set<Cell> lost = lostByGrounding(page, match);
        Stream<GridMark> areas = page.areasWithout(lost).stream()
                .map(area -> match.mark(
                        area.inside(),
                        Figure.Path.through(
                                Immutables.plus(area.ring(), area.ring().get(0)), Figure.Path.Pen.FILLING, "░"),
                        area.side(),
                        "dots.area"));
        Stream<GridMark> dots = page.points().cellsWhere(point -> point % Page.OWNED > 0).stream()
                .map(cell -> {
                    int point = page.points().at(cell);
                    Seat side = new Seat(point % Page.OWNED);
                    return point < Page.OWNED
                            ? match.mark(Piece.of(cell), DOTS.get(side.number() - 1), side)
                            : match.mark(Piece.of(cell), DEAD_DOTS.get(side.number() - 1), side, "dots.dead");
                });
        Stream<GridMark> crosses = lost.stream()
                .sorted()
                .map(dot ->
                        match.mark(Piece.of(dot), LOST, new Seat(page.points().at(dot)).opponent(), "dots.lost"));
        return Stream.concat(Stream.concat(areas, dots), crosses).toList();
    }

    private static Set<Cell> lostByGrounding(Page page, OpenMatch match) {
        return match.made().stream()
                .filter(made -> made.move().verb().equals(Dots.GROUND))
                .findAny()
                .map(ground -> page.looseDotsOf(ground.side()))
                .orElse(Set.of());
    }
}
