package org.arkush.api.open;

import java.util.ArrayList;
import java.util.List;
import org.arkush.api.grid.Piece;
import org.arkush.api.open.ListedMove.Form;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;

/** Draws the moves of a match whose game has no drawing of its own. */
final class UsualMarks {
    private UsualMarks() {}

    static List<GridMark> of(OpenMatch match) {
        List<OpenMatch.Made> made = match.made();
        List<GridMark> marks = new ArrayList<>();
        for (OpenMatch.Made each : made) {
            ListedMove move = each.move();
            if (move.form() == Form.STEP) {
                marks.replaceAll(mark -> mark.place().equals(Piece.of(move.cell()))
                        ? GridMark.on(move.lastCell(), mark.figure(), mark.ink(), mark.label())
                        : mark);
            }
            if (!move.cells().isEmpty()) {
                Figure figure = figureOf(move, each.side().equals(made.get(0).side()));
                marks.add(match.mark(new Piece(move.cells()), figure, each.side()));
            }
        }
        return List.copyOf(marks);
    }

    private static Figure figureOf(ListedMove move, boolean ofTheFirstSide) {
        if (move.form() == Form.WORD_ALONE) {
            return Figure.CROSS;
        } else if (move.cells().size() > 1) {
            return new Figure.Link();
        } else if (!move.word().isEmpty()) {
            return new Figure.Writing(move.word());
        }
        return ofTheFirstSide ? Figure.CROSS : Figure.RING;
    }
}
