// en: name = Lizards and snakes
// en: about = Three lizards against two quicker snakes. Fence off room for your animals, and leave the others none.
// en: rules.play = The first player has three lizards, drawn as crosses, and the second two snakes, drawn as noughts.
// en: Put them on the points one by one, in turn. Then the snakes make four steps in a turn and the lizards three,
// en: shared among the animals at will. A step leads to any of the eight neighbours that nobody has reached. It may not
// en: cross a line or run along the edge.
// en: rules.outcome = Whoever has no step to make loses, even in the middle of a turn.
// en: verb.put = put E5 — put an animal on a free point
// en: verb.crawl = crawl E5 F6 — move the animal on E5 to a neighbouring point
// en: put = Put
// en: put.how = Choose a free point for one of your animals.
// en: put.told = {0} puts an animal on {1}.
// en: put.refused = “{0}” cannot be played. An animal goes on a free point, and only until all of yours are out.
// en: crawl = Crawl
// en: crawl.how = Choose one of your animals, and the point that it crawls to.
// en: crawl.told = {0} crawls from {1} to {2}.
// en: crawl.refused = “{0}” cannot be played. Once all your animals are out, one of them crawls to a free neighbouring
// en: point, but not across a line or along the edge.
// en: guide.1.put = Put three lizards (crosses) and two snakes (noughts) on the points, one by one and in turn.
// en: guide.2.crawl = The snakes make four steps in a turn, and the lizards three. No line may touch or cross another.
// en: guide.3.end = Fence off room for your own animals. Whoever runs out of steps loses.
// uk: name = Ящірки та змії
// uk: about = Три ящірки проти двох прудкіших змій. Відгородіть місце своїм тваринам і не лишіть його чужим.
// uk: rules.play = У першого гравця три ящірки (хрестики), у другого — дві змії (нулики). По черзі ставте їх на точки
// uk: по одній. Далі змії роблять за хід чотири кроки, а ящірки — три, і ділити їх між тваринами можна як завгодно.
// uk: Крок веде в будь-яку з восьми сусідніх точок, де ще ніхто не був. Перетинати лінію чи повзти вздовж краю не
// uk: можна.
// uk: rules.outcome = Кому нікуди ступити, навіть посеред ходу, той програв.
// uk: verb.put = put E5 — поставити тварину на вільну точку
// uk: verb.crawl = crawl E5 F6 — пересунути тварину з E5 на сусідню точку
// uk: put = Поставити
// uk: put.how = Виберіть вільну точку для однієї зі своїх тварин.
// uk: put.told = {0} ставить тварину на {1}.
// uk: put.refused = Хід «{0}» неможливий. Тварину ставлять на вільну точку, і лише доки не виставлено всіх своїх.
// uk: crawl = Повзти
// uk: crawl.how = Виберіть свою тварину й точку, куди вона повзе.
// uk: crawl.told = {0} повзе з {1} на {2}.
// uk: crawl.refused = Хід «{0}» неможливий. Коли всіх ваших тварин виставлено, одна з них повзе на вільну сусідню
// uk: точку, але не через лінію й не вздовж краю.
// uk: guide.1.put = По черзі поставте на точки трьох ящірок (хрестики) і двох змій (нулики), по одній.
// uk: guide.2.crawl = Змії роблять за хід чотири кроки, а ящірки — три. Лінії не можуть ні торкатися, ні перетинатися.
// uk: guide.3.end = Відгороджуйте місце для своїх тварин. Кому забракне кроків, той програв.
import java.util.*;
import org.arkush.api.*;
import org.arkush.api.grid.*;
import org.arkush.api.open.*;
import org.arkush.api.options.*;

public class LizardsAndSnakes extends OpenGame<LizardsAndSnakes.Field> {
    /**
     * A point holds the number of the side whose animal is on it, or 3 once that animal has crawled on. The
     * other chart has a 1 at the middle of each step, on a grid twice as fine, where two diagonals would cross.
     */
    record Field(Chart points, Chart middles, Seat lizards) {
        boolean isPutting(Seat side) {
            return points.cellsWhere(value -> value == side.number()).size() < (side.equals(lizards) ? 3 : 2);
        }
    }

    @Override
    public GameInfo info() {
        return GameInfo.of("lizards-and-snakes", List.of("put", "crawl"))
                .withCategory(GameCategory.TERRITORY)
                .withAge(7)
                .withMinutes(10);
    }

    /** An extra move only uses up its owner's room. */
    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {}

    @Override
    protected Paper paper(Terms terms) {
        return Paper.crossings(9, 9);
    }

    @Override
    protected Field begin(Paper paper, Terms terms) {
        return new Field(Chart.blank(paper.grid()), Chart.blank(Grid.latin(17, 17)), firstSide(terms));
    }

    @Override
    protected List<ListedMove> moves(Field now, Seat side) {
        if (now.isPutting(side)) {
            return ListedMove.atEach("put", now.points().cellsWhere(value -> value == 0));
        }
        List<ListedMove> steps = new ArrayList<>();
        for (Cell from : now.points().cellsWhere(value -> value == side.number())) {
            for (Cell to : now.points().grid().around(from)) {
                Cell middle = from.shifted(to.column(), to.row());
                boolean alongTheEdge = middle.column() % 16 == 0 || middle.row() % 16 == 0;
                if (now.points().at(to) == 0 && now.middles().at(middle) == 0 && !alongTheEdge) {
                    steps.add(ListedMove.step("crawl", from, to));
                }
            }
        }
        return steps;
    }

    @Override
    protected Field after(Field now, Seat side, ListedMove move) {
        Chart points = now.points().with(move.cell(), 3).with(move.lastCell(), side.number());
        Cell middle =
                move.cell().shifted(move.lastCell().column(), move.lastCell().row());
        return new Field(points, now.middles().with(middle, 1), now.lizards());
    }

    @Override
    protected int movesInTurn(Field now, Seat side) {
        return now.isPutting(side) ? 1 : side.equals(now.lizards()) ? 3 : 4;
    }
}
