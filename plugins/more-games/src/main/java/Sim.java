// en: name = Sim
// en: about = Join six points with lines, and never make a triangle of your own. There are no draws.
// en: rules.play = Six points stand round a circle. Take turns to join two of them that are not joined yet.
// en: rules.outcome = Whoever completes a triangle of their own lines, with its corners at three of the points, loses.
// en: verb.join = join A C — draw a line between two points
// en: join = Join
// en: join.how = Choose two points to join.
// en: join.told = {0} joins {1} and {2}.
// en: join.refused = “{0}” cannot be played. Name two points that are not joined yet.
// en: event.triangle = {0} has made a triangle.
// en: guide.1.join = Take turns to join two of the six points, each in your own colour. Lines may cross.
// en: guide.2.triangle = Three of your own lines between three points make a triangle, and you lose.
// uk: name = Сім
// uk: about = З’єднуйте шість точок лініями й не складіть власного трикутника. Нічиїх не буває.
// uk: rules.play = Шість точок стоять по колу. По черзі з’єднуйте дві з них, які ще не з’єднані.
// uk: rules.outcome = Хто замкне трикутник із власних ліній з вершинами в трьох точках, той програв.
// uk: verb.join = join A C — провести лінію між двома точками
// uk: join = З’єднати
// uk: join.how = Виберіть дві точки, щоб їх з’єднати.
// uk: join.told = {0} з’єднує {1} і {2}.
// uk: join.refused = Хід «{0}» неможливий. Назвіть дві точки, які ще не з’єднані.
// uk: event.triangle = {0} замикає трикутник.
// uk: guide.1.join = По черзі з’єднуйте дві з шести точок, кожен своїм кольором. Лінії можуть перетинатися.
// uk: guide.2.triangle = Три ваші лінії між трьома точками — це трикутник, і ви програли.
import java.util.*;
import org.arkush.api.*;
import org.arkush.api.grid.*;
import org.arkush.api.open.*;
import org.arkush.api.options.*;
import org.arkush.api.scene.*;

public class Sim extends OpenGame<Sim.Lines> {
    static final Paper PAPER = Paper.ring("A", "B", "C", "D", "E", "F");

    /** Column a and row b of the chart hold the number of the side that has joined points a and b. */
    record Lines(List<ListedMove> free, Chart owners, Optional<Piece> triangle, Seat last) {}

    @Override
    public GameInfo info() {
        return GameInfo.of("sim", List.of("join"))
                .withCategory(GameCategory.PUZZLES)
                .withAge(7)
                .withMinutes(3);
    }

    /** An extra move is no help here. */
    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {}

    @Override
    protected Paper paper(Terms terms) {
        return PAPER;
    }

    @Override
    protected Lines begin(Paper paper, Terms terms) {
        return new Lines(paper.everyPair("join"), Chart.blank(Grid.latin(6, 6)), Optional.empty(), Seat.TWO);
    }

    @Override
    protected List<ListedMove> moves(Lines now, Seat side) {
        return now.triangle().isEmpty() ? now.free() : List.of();
    }

    @Override
    protected Lines after(Lines now, Seat side, ListedMove line) {
        int a = PAPER.grid().indexOf(line.cell());
        int b = PAPER.grid().indexOf(line.lastCell());
        Chart owners = now.owners().with(List.of(new Cell(a, b), new Cell(b, a)), nobody -> side.number());
        Optional<Piece> triangle = Optional.empty();
        for (int c = 0; c < 6; c++) {
            if (owners.at(a, c) == side.number() && owners.at(b, c) == side.number()) {
                triangle = Optional.of(
                        Piece.of(line.cell(), line.lastCell(), PAPER.grid().cellAt(c)));
            }
        }
        return new Lines(Immutables.minus(now.free(), line), owners, triangle, side);
    }

    @Override
    protected Status.Over whenStuck(Lines now, Seat side, List<Seat> playing) {
        return new Status.Over(Immutables.minus(playing, now.triangle().isEmpty() ? side : now.last()));
    }

    @Override
    protected List<Event> report(Lines before, Lines after, Seat seat, Move written) {
        Optional<String> corners = after.triangle().map(PAPER.grid()::name);
        var triangle = corners.stream().map(names -> event("triangle", seat, "at", names));
        return Immutables.joined(super.report(before, after, seat, written), triangle.toList());
    }

    @Override
    protected Optional<GridMark> highlight(Lines now, OpenMatch match) {
        var tint = now.triangle().map(corners -> match.mark(corners, Figure.Path.around(corners.cells()), now.last()));
        return tint.or(() -> super.highlight(now, match));
    }
}
