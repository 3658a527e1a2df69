// en: name = Treasure
// en: about = Bury your chests, and dig for your opponent’s. Each hole tells how far away the nearest chest is.
// en: rules.hiding = Each player buries {0} chests on an island of 8×8 cells.
// en: rules.hiding.alone = The computer buries {0} chests on an island of 8×8 cells.
// en: rules.play = Dig a cell to learn how many steps across and down it is from the nearest chest, found or not.
// en: rules.outcome = The first to dig up every chest wins. Both get the same number of turns.
// en: rules.outcome.alone = Dig up every chest with as few holes as you can.
// en: option.chests = Chests to bury
// en: verb.bury = bury A1 C5 … — bury your chests; “bury random” buries them for you
// en: verb.dig = dig C3 — dig a cell
// en: bury = Bury
// en: bury.how = Choose {0} cells for your chests.
// en: dig = Dig
// en: dig.how = Choose a cell to dig.
// en: has-hidden = {0} has buried the chests.
// en: event.dig = {0} digs at {1}. Steps to the nearest chest: {2}.
// en: event.found = {0} digs up a chest at {1}!
// en: field = {0}’s holes
// en: own-field = Your chests
// en: left = To find: {0}. Holes: {1}.
// uk: name = Скарб
// uk: about = Закопайте свої скрині й шукайте чужі. Кожна яма підказує, як далеко до найближчої скрині.
// uk: rules.hiding = Кожен закопує скрині на острові з 8×8 клітинок. Усього їх {0}.
// uk: rules.hiding.alone = Комп’ютер закопує скрині на острові з 8×8 клітинок. Усього їх {0}.
// uk: rules.play = Яма показує, скільки кроків упоперек і вздовж до найближчої скрині, навіть уже знайденої.
// uk: rules.outcome = Перемагає той, хто першим викопає всі скрині. Ходів в обох порівну.
// uk: rules.outcome.alone = Знайдіть усі скрині, викопавши якнайменше ям.
// uk: option.chests = Скільки скринь закопати
// uk: verb.bury = bury A1 C5 … — закопати свої скрині; «bury random» закопає їх за вас
// uk: verb.dig = dig C3 — копати в клітинці
// uk: bury = Закопати
// uk: bury.how = Виберіть клітинки для скринь. Усього їх {0}.
// uk: dig = Копати
// uk: dig.how = Виберіть клітинку, де копати.
// uk: has-hidden = {0} закопує скрині.
// uk: event.dig = {0} копає в {1}. Кроків до найближчої скрині: {2}.
// uk: event.found = {0} знаходить скриню в {1}!
// uk: field = Ями: {0}
// uk: own-field = Ваші скрині
// uk: left = Лишилося знайти: {0}. Ям: {1}.
import java.util.*;
import org.arkush.api.*;
import org.arkush.api.grid.*;
import org.arkush.api.open.*;
import org.arkush.api.options.*;
import org.arkush.api.secret.*;

/** An answer is the number of steps to the nearest chest. */
public class Treasure extends HiddenCellsGame<Integer> {
    static final Option<Integer> CHESTS = Option.range("chests", 2, 6).orElse(3);
    static final Paper ISLAND = Paper.cells(8, 8);

    @Override public GameInfo info() {
        return GameInfo.of("treasure", List.of("dig", "bury"), CHESTS).alsoAlone().withCategory(GameCategory.SEEKING);
    }

    @Override protected Paper paper(Terms terms) { return ISLAND; }

    @Override protected HiddenCells secret(Seat owner, Terms terms) {
        return HiddenCells.of("bury", ISLAND.grid(), terms.get(CHESTS));
    }

    @Override protected List<ListedMove> moves(Seeker<Integer> digger) {
        return digger.untried(ISLAND.everywhere("dig"));
    }

    @Override protected Integer answer(Piece chests, ListedMove dig, Seeker<Integer> digger) {
        int nearest = Integer.MAX_VALUE;
        for (Cell chest : chests.cells()) {
            int steps = Math.abs(chest.column() - dig.cell().column()) + Math.abs(chest.row() - dig.cell().row());
            nearest = Math.min(nearest, steps);
        }
        return nearest;
    }

    @Override protected boolean finds(Probe<Integer> hole) { return hole.answer() == 0; }
}
