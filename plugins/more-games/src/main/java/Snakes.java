// en: name = Snakes
// en: about = Grow your line one step at a time, and shut your opponent in before you run out of room.
// en: rules.play = On {0}×{0} points, take turns to lengthen your own line from its head by one step up, down, left or
// en: right, to a point that neither line has reached. The edge is allowed.
// en: rules.outcome = Whoever cannot lengthen their line loses.
// en: option.size = Points each way
// en: verb.crawl = crawl C2 — lengthen your line to a point beside its head
// en: crawl = Crawl
// en: crawl.how = Choose a free point beside the head of your line.
// en: crawl.told = {0} crawls to {1}.
// en: crawl.refused = “{0}” cannot be played. Choose a free point just above, below, left or right of your head.
// en: head = {0}: head
// en: guide.1.crawl = Lengthen your line from its head to a free point: up, down, left or right.
// en: guide.2.end = Fence off more room than your opponent has. Whoever cannot crawl on loses.
// uk: name = Змійки
// uk: about = Подовжуйте свою лінію крок за кроком і замкніть суперника, поки вам самим є куди повзти.
// uk: rules.play = На полі з {0}×{0} точок по черзі подовжуйте свою лінію від голови на крок угору, вниз, ліворуч або
// uk: праворуч — у точку, де ще не було жодної лінії. Краєм поля повзти можна.
// uk: rules.outcome = Хто не може подовжити свою лінію, той програв.
// uk: option.size = Точок уздовж краю
// uk: verb.crawl = crawl C2 — подовжити свою лінію до точки біля її голови
// uk: crawl = Повзти
// uk: crawl.how = Виберіть вільну точку біля голови своєї змійки.
// uk: crawl.told = {0} повзе на {1}.
// uk: crawl.refused = Хід «{0}» неможливий. Виберіть вільну точку над головою своєї змійки, під нею або збоку.
// uk: head = {0}: голова
// uk: guide.1.crawl = Подовжте свою лінію від голови до вільної точки: вгору, вниз, ліворуч або праворуч.
// uk: guide.2.end = Відгородіть собі більше місця, ніж має суперник. Кому нікуди повзти, той програв.
import java.util.*;
import java.util.function.*;
import org.arkush.api.*;
import org.arkush.api.grid.*;
import org.arkush.api.open.*;
import org.arkush.api.options.*;
import org.arkush.api.scene.*;

public class Snakes extends OpenGame<Snakes.Field> {
    static final Option<Integer> SIZE = Option.range("size", 5, 12).orElse(5);

    /** The chart has a 1 at each point that a line has reached. The lists are in the order of the sides. */
    record Field(Chart reached, List<Cell> tails, List<Cell> heads) {}

    @Override
    public GameInfo info() {
        return GameInfo.of("snakes", List.of("crawl"), SIZE)
                .withCategory(GameCategory.TERRITORY)
                .withAge(5)
                .withMinutes(3);
    }

    /** An extra step only uses up its owner's room. */
    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {}

    @Override
    protected Paper paper(Terms terms) {
        return Paper.lattice(terms.get(SIZE), terms.get(SIZE));
    }

    @Override
    protected Field begin(Paper paper, Terms terms) {
        List<Cell> ends = List.of(new Cell(1, 1), new Cell(terms.get(SIZE) - 2, terms.get(SIZE) - 2));
        List<Cell> tails = firstSide(terms).equals(Seat.ONE) ? ends : List.of(ends.get(1), ends.get(0));
        return new Field(Chart.blank(paper.grid()).with(tails, free -> 1), tails, tails);
    }

    @Override
    protected List<ListedMove> moves(Field now, Seat side) {
        Chart reached = now.reached();
        List<Cell> beside = now.heads().get(side.number() - 1).beside();
        return ListedMove.atEach("crawl", Immutables.only(beside, to -> reached.at(to) == 0));
    }

    @Override
    protected Field after(Field now, Seat side, ListedMove step) {
        List<Cell> heads = new ArrayList<>(now.heads());
        heads.set(side.number() - 1, step.cell());
        return new Field(now.reached().with(step.cell(), 1), now.tails(), List.copyOf(heads));
    }

    @Override
    protected ToDoubleFunction<ListedMove> promise(Field now, Seat side) {
        return step -> moves(after(now, side, step), side).isEmpty() ? -10 : 0;
    }

    @Override
    protected Optional<Cell> pen(Field now, Seat side) {
        return Optional.of(now.heads().get(side.number() - 1));
    }

    @Override
    protected List<GridMark> marks(Field now, OpenMatch match) {
        List<GridMark> marks = new ArrayList<>();
        for (Seat side : List.of(Seat.ONE, Seat.TWO)) {
            marks.addAll(match.linesFrom(now.tails().get(side.number() - 1), side));
            Figure head = side.equals(Seat.ONE) ? Figure.CROSS : Figure.RING;
            marks.add(match.mark(Piece.of(now.heads().get(side.number() - 1)), head, side, "snakes.head"));
        }
        return marks;
    }
}
