package org.arkush.terminal.art;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.grid.Cell;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.GridPanel;
import org.arkush.engine.words.Words;
import org.jline.utils.AttributedString;

/** A grid panel in characters. Whose a line or a number is can be seen without colour. */
interface BoardArt {
    /** Chooses the way of drawing that suits the panel, for a terminal of this width. */
    static BoardArt of(GridPanel panel, int width) {
        if (!panel.grid().isRegular()) {
            return new PlacesArt(panel, width);
        }
        return LatticeArt.suits(panel) ? new LatticeArt(panel, width) : new GridArt(panel, width);
    }

    /** Empty unless the mark is a line that has to be drawn. */
    static List<Cell> cornersOf(GridMark mark) {
        if (mark.figure() instanceof Figure.Link) {
            return List.of(
                    mark.place().cells().get(0),
                    mark.place().cells().get(mark.place().size() - 1));
        }
        return mark.figure() instanceof Figure.Path path && path.symbol().isEmpty()
                ? path.points().stream()
                        .map(point -> new Cell((int) Math.round(point.x()), (int) Math.round(point.y())))
                        .toList()
                : List.of();
    }

    List<AttributedString> rows();

    /** What the lines and symbols mean. */
    Stream<AttributedString> legend(Words words);
}
