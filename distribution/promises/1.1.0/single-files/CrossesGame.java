// A game to start from. Its texts come first, and one language is enough.
// en: name = Crosses
// en: about = Mark cells in turn, until there is no room.
// en: rules.play = On a board of {0}×{0}, take turns to mark a cell that touches no mark.
// en: rules.outcome = Whoever has no room loses.
// en: option.size = Size
// en: verb.mark = mark CELL — mark a cell
// en: mark = Mark
// en: mark.how = Mark a cell that touches no mark.
// uk: name = Crosses
// uk: about = По черзі позначайте клітинки, доки є місце.
// uk: rules.play = На полі {0}×{0} по черзі позначайте клітинку, що не торкається жодної позначки.
// uk: rules.outcome = Кому забракло місця, той програв.
// uk: option.size = Розмір
// uk: verb.mark = mark КЛІТИНКА — позначити клітинку
// uk: mark = Позначити
// uk: mark.how = Позначте клітинку, що не торкається жодної позначки.
// version: 1.0.0

import java.util.*;
import org.arkush.api.*;
import org.arkush.api.grid.*;
import org.arkush.api.open.*;
import org.arkush.api.options.*;

/** A position is the cells that are still free. */
public class CrossesGame extends OpenGame<List<Cell>> {
    static final Option<Integer> SIZE = Option.range("size", 2, 12).orElse(6);

    @Override public GameInfo info() { return GameInfo.of("crosses", List.of("mark"), SIZE); }

    @Override protected Paper paper(Terms terms) { return Paper.cells(terms.get(SIZE), terms.get(SIZE)); }

    @Override protected List<Cell> begin(Paper paper, Terms terms) { return paper.grid().cells(); }

    @Override protected List<ListedMove> moves(List<Cell> free, Seat side) {
        return free.stream().map(cell -> ListedMove.of("mark", cell)).toList();
    }

    @Override protected List<Cell> after(List<Cell> free, Seat side, ListedMove move) {
        List<Cell> around = move.cell().around();
        return free.stream().filter(cell -> !cell.equals(move.cell()) && !around.contains(cell)).toList();
    }
}
