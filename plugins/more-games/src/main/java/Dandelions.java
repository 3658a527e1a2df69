// en: name = Dandelions
// en: about = One player plants dandelions, and the other is the wind that tries not to seed the whole meadow.
// en: rules.play = On a meadow of {0}×{0} cells, the first player plants a flower on any cell that has none. The second
// en: then blows in one of the eight directions, each only once, and every flower seeds all the cells that way.
// en: rules.outcome = The dandelions win as soon as every cell has a flower or a seed. The wind wins if a cell is still
// en: bare after it has blown seven times.
// en: option.size = Cells each way
// en: verb.plant = plant C3 — plant a flower
// en: verb.blow = blow NE — blow towards N (up), NE, E, SE, S, SW, W or NW
// en: plant = Plant
// en: plant.how = Choose a cell with no flower. It may have a seed.
// en: plant.told = {0} plants a flower on {1}.
// en: plant.refused = “{0}” cannot be played. Only the dandelions plant, and only where there is no flower yet.
// en: blow = Blow
// en: blow.how = Choose which way the seeds fly. Keep at least one cell bare.
// en: blow.told = {0} blows towards {1}.
// en: blow.refused = “{0}” cannot be played. Only the wind blows, and only once each way.
// en: winds = Winds left: {0}
// en: flower = {0}: flower
// en: seed = {0}: seed
// en: guide.1.plant = The first player plants a flower, and wants flowers and seeds to cover the meadow.
// en: guide.2.blow = The wind blows a way that it has not blown yet. Every flower drops seeds that way, up to the edge.
// en: guide.3.end = If a cell is still bare after seven winds, the wind has won.
// uk: name = Кульбаби
// uk: about = Один гравець садить кульбаби, а другий — вітер, який намагається не засіяти весь луг.
// uk: rules.play = На лузі з {0}×{0} клітинок перший гравець садить квітку в клітинку, де квітки ще немає. Другий дме в
// uk: один із восьми боків, у кожен лише раз, і кожна квітка засіває всі клітинки в тому напрямку.
// uk: rules.outcome = Кульбаби перемагають, щойно в кожній клітинці є квітка або насінина. Вітер перемагає, якщо після
// uk: сьомого подуву лишилася порожня клітинка.
// uk: option.size = Клітинок уздовж краю
// uk: verb.plant = plant C3 — посадити квітку
// uk: verb.blow = blow NE — подути в бік N (угору), NE, E, SE, S, SW, W або NW
// uk: plant = Посадити
// uk: plant.how = Виберіть клітинку без квітки. Насінина не заважає.
// uk: plant.told = {0} садить квітку на {1}.
// uk: plant.refused = Хід «{0}» неможливий. Садять лише кульбаби, і лише там, де квітки ще немає.
// uk: blow = Подути
// uk: blow.how = Виберіть, куди полетить насіння. Збережіть хоч одну клітинку порожньою.
// uk: blow.told = {0} дме в бік {1}.
// uk: blow.refused = Хід «{0}» неможливий. Дме лише вітер, і в кожен бік лише раз.
// uk: winds = Лишилися вітри: {0}
// uk: flower = {0}: квітка
// uk: seed = {0}: насінина
// uk: guide.1.plant = Перший гравець садить квітку. Його мета — вкрити весь луг квітками й насінням.
// uk: guide.2.blow = Вітер дме туди, куди ще не дув. Кожна квітка сіє насіння в той бік аж до краю.
// uk: guide.3.end = Якщо після семи подувів лишилася порожня клітинка, переміг вітер.
import java.util.*;
import org.arkush.api.*;
import org.arkush.api.grid.*;
import org.arkush.api.open.*;
import org.arkush.api.options.*;
import org.arkush.api.scene.*;

public class Dandelions extends OpenGame<Dandelions.Meadow> {
    static final Option<Integer> SIZE = Option.range("size", 5, 7).orElse(5);
    static final Figure FLOWER = new Figure.Doodle("*", "M5 1V9M1 5H9M2.2 2.2L7.8 7.8M7.8 2.2L2.2 7.8", false);

    /** A cell holds 0 while it is bare, 1 for a seed and 2 for a flower. */
    record Meadow(Chart cells, List<ListedMove> winds, Seat planter) {}

    @Override
    public GameInfo info() {
        return GameInfo.of("dandelions", List.of("plant", "blow"), SIZE)
                .withCategory(GameCategory.PUZZLES)
                .withAge(6)
                .withMinutes(4);
    }

    @Override
    protected Paper paper(Terms terms) {
        return Paper.cells(terms.get(SIZE), terms.get(SIZE));
    }

    @Override
    protected Meadow begin(Paper paper, Terms terms) {
        return new Meadow(Chart.blank(paper.grid()), ListedMove.eachWay("blow"), firstSide(terms));
    }

    @Override
    protected List<ListedMove> moves(Meadow now, Seat side) {
        List<Cell> room = now.cells().cellsWhere(cell -> cell < 2);
        return side.equals(now.planter()) ? ListedMove.atEach("plant", room) : now.winds();
    }

    @Override
    protected Meadow after(Meadow now, Seat side, ListedMove move) {
        if (side.equals(now.planter())) {
            return new Meadow(now.cells().with(move.cell(), 2), now.winds(), side);
        }
        Chart cells = now.cells();
        for (Cell flower : cells.cellsWhere(cell -> cell == 2)) {
            cells = cells.with(cells.grid().beyond(flower, Direction.valueOf(move.word())), cell -> Math.max(cell, 1));
        }
        return new Meadow(cells, Immutables.minus(now.winds(), move), now.planter());
    }

    @Override
    protected Optional<Status.Over> outcome(Meadow now, OpenMatch match) {
        boolean covered = now.cells().cellsWhere(cell -> cell == 0).isEmpty();
        Seat ahead = covered ? now.planter() : now.planter().opponent();
        return covered || now.winds().size() == 1 ? Optional.of(Status.wonBy(ahead)) : Optional.empty();
    }

    @Override
    protected List<Tally> tallies(Meadow now, OpenMatch match, Terms terms) {
        var left = now.winds().stream().map(ListedMove::word).toList();
        return List.of(new Tally(say("winds", left), List.of()));
    }

    @Override
    protected List<GridMark> marks(Meadow now, OpenMatch match) {
        Seat wind = now.planter().opponent();
        return Immutables.joined(
                match.marks(now.cells().cellsWhere(c -> c == 1), Figure.DOT, wind, "dandelions.seed"),
                match.marks(now.cells().cellsWhere(c -> c == 2), FLOWER, now.planter(), "dandelions.flower"));
    }
}
