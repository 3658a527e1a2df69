// en: name = TwixT
// en: about = Link your pegs by knight''s moves from one side of the board to the other, and cut your opponent off.
// en: rules.play = On {0}×{0} points, take turns to put a peg on a free point that is not on your opponent''s sides.
// en: It is linked to each peg of yours a knight''s move away, unless the link would cross one of your opponent''s.
// en: rules.outcome = The first player joins top and bottom, and the second left and right. Whoever does so wins.
// en: If the player to move has no point left, it is a draw.
// en: option.size = Points each way
// en: verb.peg = peg C3 — put a peg on a free point
// en: peg = Peg
// en: peg.how = Choose a point. Pegs link up when they are two points apart one way, and one the other.
// en: peg.told = {0} puts a peg on {1}.
// en: peg.refused = “{0}” cannot be played. Choose a free point that is neither a corner nor on your opponent''s sides.
// en: side = {0}: side
// en: guide.1.peg = Put a peg. It links itself to your pegs that are a knight''s move away, but never across your
// en: opponent''s link.
// en: guide.2.end = Join the two sides that are drawn in your colour with one chain of links, and you win.
// uk: name = Твікст
// uk: about = З’єднайте свої кілочки ходом коня від краю до краю поля й перетніть шлях суперникові.
// uk: rules.play = На полі з {0}×{0} точок по черзі ставте кілочок у вільну точку, тільки не на краї суперника.
// uk: Він з’єднується з кожним вашим кілочком за хід коня від нього, якщо ланка не перетне ланки суперника.
// uk: rules.outcome = Перший гравець з’єднує верх і низ, а другий — лівий і правий краї. Хто з’єднав, той переміг.
// uk: Якщо гравцеві нікуди поставити кілочок, це нічия.
// uk: option.size = Точок уздовж краю
// uk: verb.peg = peg C3 — поставити кілочок у вільну точку
// uk: peg = Кілочок
// uk: peg.how = Виберіть точку. Кілочки з’єднуються, коли між ними два кроки в один бік і один убік.
// uk: peg.told = {0} ставить кілочок на {1}.
// uk: peg.refused = Хід «{0}» неможливий. Виберіть вільну точку не в куті й не на краю суперника.
// uk: side = {0}: край
// uk: guide.1.peg = Поставте кілочок. Він сам з’єднається з вашими кілочками за хід коня, але не через ланку суперника.
// uk: guide.2.end = З’єднайте одним ланцюжком два краї свого кольору, і ви перемогли.
// twixt-full.toml: name.en = "TwixT on the full board"
// twixt-full.toml: name.uk = "Твікст на великому полі"
// twixt-full.toml: description.en = "The long game, on 24×24 points."
// twixt-full.toml: description.uk = "Довга гра на полі з 24×24 точок."
// twixt-full.toml: base = "twixt"
// twixt-full.toml: minutes = 40
// twixt-full.toml: options.size = 24
import java.util.*;
import java.util.function.*;
import org.arkush.api.*;
import org.arkush.api.grid.*;
import org.arkush.api.open.*;
import org.arkush.api.options.*;
import org.arkush.api.scene.*;

public class Twixt extends ConnectionGame {
    static final Option<Integer> SIZE = Option.range("size", 5, 24).orElse(12);
    static final List<Cell> LEAPS = List.of(new Cell(-2, 1), new Cell(2, 1), new Cell(-1, 2), new Cell(1, 2));

    @Override
    public GameInfo info() {
        return GameInfo.of("twixt", List.of("peg"), SIZE)
                .withCategory(GameCategory.ROWS)
                .withAge(9)
                .withMinutes(15);
    }

    @Override
    protected Paper paper(Terms terms) {
        return Paper.crossings(terms.get(SIZE), terms.get(SIZE));
    }

    @Override
    protected Network network(Paper paper, boolean first, Terms terms) {
        int last = terms.get(SIZE) - 1;
        ToIntFunction<Cell> along = first ? Cell::row : Cell::column;
        List<Cell> points = Immutables.only(paper.grid().cells(), at -> (first ? at.column() : at.row()) % last != 0);
        List<Piece> links = new ArrayList<>();
        points.forEach(at -> LEAPS.forEach(leap -> links.add(Piece.of(at, at.shifted(leap.column(), leap.row())))));
        List<Cell> from = Immutables.only(points, at -> along.applyAsInt(at) == 0);
        List<Cell> to = Immutables.only(points, at -> along.applyAsInt(at) == last);
        return Network.of(paper.grid(), points, links, from, to);
    }

    @Override
    protected List<GridMark> marks(Networks now, OpenMatch match) {
        List<GridMark> marks = new ArrayList<>();
        for (Seat side : List.of(Seat.ONE, Seat.TWO)) {
            for (List<Cell> border : List.of(now.of(side).from(), now.of(side).to())) {
                String symbol = border.get(0).row() == border.get(1).row() ? "=" : "|";
                marks.add(match.mark(new Piece(border), new Figure.Outline(symbol, false), side, "twixt.side"));
            }
        }
        return Immutables.joined(marks, super.marks(now, match));
    }
}
