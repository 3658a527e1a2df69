// en: name = Morpion
// en: about = A puzzle for one. Add a mark, draw a line of five through it, and keep going for as long as you can.
// en: rules.play = Add a mark, and draw a straight line of {0} marked points through it: level, upright or diagonal.
// en: Two lines of the same direction may share {1, select, true {an end, and no more} other {no point at all}}.
// en: rules.outcome = The game ends when no line can be drawn. Your score is the number of lines.
// en: option.line = Points in a line
// en: option.touching = Lines of one direction may share an end
// en: verb.cross = cross M13 K15:O11 — add a mark and draw this line through it; the mark alone will do where one line
// en: fits
// en: cross = Draw
// en: cross.how = Choose a point that completes a line. If it completes several, also choose an end of one.
// en: cross.told = {0} marks {1}, and draws a line from {2} to {3}.
// en: cross.refused = “{0}” cannot be played. The new mark must complete a straight line of marks that runs over no
// en: other line.
// en: score = Lines: {1}
// en: mark = mark
// en: guide.1.cross = Add a mark that completes a straight line of marks, and draw the line.
// en: guide.2.end = Lines may cross, but not run over one another. Every new mark can open the way to more. Draw as
// en: many as you can.
// uk: name = Морпіон
// uk: about = Головоломка для одного. Додайте позначку, проведіть через неї лінію з п’яти й протримайтеся якнайдовше.
// uk: rules.play = Додайте позначку й проведіть через неї пряму лінію з {0} позначених точок: по горизонталі, вертикалі
// uk: чи діагоналі. Дві лінії одного напрямку {1, select, true {можуть мати спільним лише кінець} other {не можуть мати
// uk: спільних точок}}.
// uk: rules.outcome = Гра закінчується, коли не можна провести жодної лінії. Ваш результат — кількість ліній.
// uk: option.line = Точок у лінії
// uk: option.touching = Лінії одного напрямку можуть мати спільний кінець
// uk: verb.cross = cross M13 K15:O11 — додати позначку й провести через неї цю лінію; якщо лінія одна, досить самої
// uk: позначки
// uk: cross = Провести
// uk: cross.how = Виберіть точку, що довершує лінію. Якщо таких ліній кілька, виберіть ще й кінець потрібної.
// uk: cross.told = {0} позначає {1} і проводить лінію від {2} до {3}.
// uk: cross.refused = Хід «{0}» неможливий. Нова позначка має довершити пряму лінію позначок, що не лягає на іншу
// uk: лінію.
// uk: score = Ліній: {1}
// uk: mark = позначка
// uk: guide.1.cross = Додайте позначку, яка довершує пряму лінію позначок, і проведіть цю лінію.
// uk: guide.2.end = Лінії можуть перетинатися, але не лягати одна на одну. Кожна нова позначка відкриває шлях
// uk: наступним. Проведіть якнайбільше ліній.
import java.util.*;
import org.arkush.api.*;
import org.arkush.api.grid.*;
import org.arkush.api.open.*;
import org.arkush.api.options.*;
import org.arkush.api.scene.*;

public class Morpion extends ScoringGame<Morpion.Page> {
    static final Option<Integer> LINE = Option.range("line", 4, 5).orElse(5);
    static final Option<Boolean> TOUCHING = Option.flag("touching").orElse(true);

    /** A line has {@code length} points, and two of one direction may have {@code shared} points in common. */
    record Page(Chart marks, List<ListedMove> drawn, List<ListedMove> open, int length, int shared) {
        Page with(Cell mark, List<ListedMove> lines) {
            Chart next = marks.with(mark, 1);
            List<ListedMove> moves = new ArrayList<>(open);
            next.gaps(mark, length).forEach(gap -> moves.add(ListedMove.filling("cross", gap)));
            moves.removeIf(move -> move.cell().equals(mark) || move.overlap(lines) > shared);
            return new Page(next, lines, List.copyOf(moves), length, shared);
        }
    }

    @Override
    public GameInfo info() {
        return GameInfo.of("morpion", List.of("cross"), LINE, TOUCHING)
                .withSeats(1, 1)
                .withCategory(GameCategory.PUZZLES)
                .withAge(8)
                .withMinutes(15);
    }

    @Override
    protected Paper paper(Terms terms) {
        return Paper.crossings(30, 30);
    }

    /** The cross is measured from its middle, in halves of a cell. */
    @Override
    protected Page begin(Paper paper, Terms terms) {
        int arm = terms.get(LINE) - 2;
        Page page = new Page(Chart.blank(paper.grid()), List.of(), List.of(), arm + 2, terms.get(TOUCHING) ? 1 : 0);
        for (Cell point : paper.grid().cells()) {
            int x = Math.abs(2 * point.column() - 26 - arm);
            int y = Math.abs(2 * point.row() - 26 - arm);
            page = Math.max(Math.max(x, y), 3 * Math.min(x, y)) == 3 * arm ? page.with(point, List.of()) : page;
        }
        return page;
    }

    @Override
    protected List<ListedMove> moves(Page now, Seat side) {
        return now.open();
    }

    @Override
    protected Page after(Page now, Seat side, ListedMove line) {
        return now.with(line.cell(), Immutables.plus(now.drawn(), line));
    }

    @Override
    protected int score(Page now, Seat side) {
        return now.drawn().size();
    }

    @Override
    protected List<GridMark> marks(Page now, OpenMatch match) {
        var marked = now.marks().cellsWhere(mark -> mark == 1).stream();
        var dots = marked.map(point -> GridMark.on(point, Figure.DOT, Ink.NEUTRAL, say("mark")));
        return Immutables.joined(super.marks(now, match), dots.toList());
    }
}
