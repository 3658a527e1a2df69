// en: name = Black hole
// en: about = Write your numbers into the circles, and keep the big ones away from the one that will be left empty.
// en: rules.play = Take turns to write your own next number, from 1 upwards, into a free circle.
// en: rules.outcome = The last free circle is the black hole. The lowest sum of one’s own numbers that touch it wins.
// en: verb.write = write C2 — write your next number into a circle; the letter is the row
// en: write = Write
// en: write.how = Choose a free circle for your {0}.
// en: write.told = {0} writes in {1}.
// en: write.refused = “{0}” cannot be played. Name a free circle.
// en: score = {0}: {1} at the hole
// en: hole = black hole
// en: guide.1.write = Take turns to write a number into a free circle: first your 1, then your 2, and so on.
// en: guide.2.end = The last free circle is the black hole. Add up your own numbers that touch it. The lowest sum wins.
// uk: name = Чорна діра
// uk: about = Вписуйте свої числа в кружечки й тримайте великі подалі від того, що лишиться порожнім.
// uk: rules.play = По черзі вписуйте у вільний кружечок своє наступне число, починаючи з 1.
// uk: rules.outcome = Останній вільний кружечок — чорна діра. Перемагає найменша сума власних чисел, що її торкаються.
// uk: verb.write = write C2 — вписати своє наступне число в кружечок; літера означає ряд
// uk: write = Вписати
// uk: write.how = Виберіть вільний кружечок для свого числа {0}.
// uk: write.told = {0} вписує число в {1}.
// uk: write.refused = Хід «{0}» неможливий. Назвіть вільний кружечок.
// uk: score = {0}: {1} біля діри
// uk: hole = чорна діра
// uk: guide.1.write = По черзі вписуйте число у вільний кружечок: спершу свою 1, тоді 2 і так далі.
// uk: guide.2.end = Останній вільний кружечок — чорна діра. Додайте свої числа, що її торкаються. Перемагає найменша
// uk: сума.
import java.util.*;
import org.arkush.api.*;
import org.arkush.api.grid.*;
import org.arkush.api.open.*;
import org.arkush.api.scene.*;

/** A circle holds 0, or the number that is written in it plus {@link #SIDE} times the number of its side. */
public class BlackHole extends ScoringGame<Chart> {
    static final int SIDE = 50;
    static final Figure HOLE = new Figure.Doodle("@", "M1 5a4 4 0 1 0 8 0a4 4 0 1 0-8 0", true);

    @Override
    public GameInfo info() {
        return GameInfo.of("black-hole", List.of("write"))
                .withSeats(2, 3)
                .withCategory(GameCategory.PUZZLES)
                .withAge(7)
                .withMinutes(5);
    }

    @Override
    protected Paper paper(Terms terms) {
        return Paper.triangle(4 + terms.seats().size());
    }

    @Override
    protected Chart begin(Paper paper, Terms terms) {
        return Chart.blank(paper.grid());
    }

    @Override
    protected List<ListedMove> moves(Chart now, Seat side) {
        List<Cell> free = hole(now).isPresent() ? List.of() : now.cellsWhere(value -> value == 0);
        String next = Integer.toString(
                now.cellsWhere(value -> value / SIDE == side.number()).size() + 1);
        return free.stream()
                .map(cell -> ListedMove.of("write", cell).writing(next))
                .toList();
    }

    @Override
    protected Chart after(Chart now, Seat side, ListedMove move) {
        return now.with(move.cell(), SIDE * side.number() + Integer.parseInt(move.word()));
    }

    @Override
    protected boolean fewestWin() {
        return true;
    }

    @Override
    protected int score(Chart now, Seat side) {
        List<Cell> touching = hole(now).map(now.grid()::neighbours).orElse(List.of());
        List<Cell> own = Immutables.only(touching, circle -> now.at(circle) / SIDE == side.number());
        return own.stream().mapToInt(circle -> now.at(circle) % SIDE).sum();
    }

    @Override
    protected List<GridMark> marks(Chart now, OpenMatch match) {
        Optional<GridMark> hole = hole(now).map(circle -> GridMark.on(circle, HOLE, Ink.NEUTRAL, say("hole")));
        return Immutables.joined(super.marks(now, match), hole.stream().toList());
    }

    private static Optional<Cell> hole(Chart now) {
        List<Cell> free = now.cellsWhere(value -> value == 0);
        return free.size() == 1 ? Optional.of(free.get(0)) : Optional.empty();
    }
}
