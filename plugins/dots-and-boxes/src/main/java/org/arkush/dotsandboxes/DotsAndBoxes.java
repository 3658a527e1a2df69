package org.arkush.dotsandboxes;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.EventKind;
import org.arkush.api.GameCategory;
import org.arkush.api.GameInfo;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.grid.Piece;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.OpenGames;
import org.arkush.api.open.OpenMatch;
import org.arkush.api.open.OpenView;
import org.arkush.api.open.Paper;
import org.arkush.api.open.ScoringGame;
import org.arkush.api.options.HeadStart;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Fact;
import org.arkush.api.rules.Facts;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.pf4j.Extension;

/** Join dots in turn; closing a box scores it and earns another move. */
@Extension
public final class DotsAndBoxes extends ScoringGame<Field> {
    /** A line has been drawn, and has closed so many boxes. It is also the verb. */
    @EventKind({"seat", "boxes"})
    public static final String LINE = "line";

    private static final Option<Integer> WIDTH = Option.range("width", 1, 15).orElse(5);
    private static final Option<Integer> HEIGHT = Option.range("height", 1, 15).orElse(5);

    @Override
    public GameInfo info() {
        return GameInfo.of("dots-and-boxes", List.of(LINE), WIDTH, HEIGHT)
                .withSeats(2, 4)
                .withCategory(GameCategory.TERRITORY)
                .withAge(5)
                .withMinutes(10)
                .withQuestionsIn(DotsAndBoxes.class);
    }

    /** Gives spare points in proportion to the field's size, but never so many that the others cannot win. */
    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {
        int boxes = terms.get(WIDTH) * terms.get(HEIGHT);
        int step = Math.max(1, Math.round(boxes / 12f));
        if (boxes > 1) {
            start.give(SPARE_POINTS, Math.min(boxes - 1, step * start.bySize(2, 5, 8)));
        }
    }

    @Override
    public void publish(Facts<OpenMatch, OpenView> facts) {
        super.publish(facts);

        facts.ofTheMatch(Fact.number(
                "boxes_left", seen -> seen.view().match().position(Field.class).boxesLeft()));
        facts.about(OpenGames.EARNS_ANOTHER)
                .example("no-greed", "standard && made_in_turn < 3")
                .example("only-behind", "standard && score <= enemy_score");
        facts.about(OpenGames.OUTCOME).example("race", "standard || score >= 5");
    }

    @Override
    protected Paper paper(Terms terms) {
        return Paper.lattice(terms.get(WIDTH) + 1, terms.get(HEIGHT) + 1)
                .named("field", Text.of("dots-and-boxes.field"));
    }

    @Override
    protected Field begin(Paper paper, Terms terms) {
        return Field.blank(paper, terms.seats().size());
    }

    @Override
    protected List<ListedMove> moves(Field field, Seat side) {
        return field.free();
    }

    @Override
    protected Field after(Field field, Seat side, ListedMove line) {
        return field.with(line, side);
    }

    @Override
    protected boolean earnsAnother(Field before, Field after) {
        return after.boxesLeft() < before.boxesLeft();
    }

    @Override
    protected int score(Field field, Seat side) {
        return field.boxesOf(side).size();
    }

    /** Prefers a line that closes a box, and avoids one that offers a box to the opponent. */
    @Override
    protected ToDoubleFunction<ListedMove> promise(Field field, Seat side) {
        return line -> switch (field.fewestOpenSides(line)) {
            case 1 -> 2.5;
            case 2 -> -2;
            default -> 0;
        };
    }

    @Override
    protected List<Event> report(Field before, Field after, Seat seat, Move written) {
        int closed = before.boxesLeft() - after.boxesLeft();
        String[] ends = written.details().split(":", -1);
        return List.of(Event.of(LINE, seat)
                .with("boxes", closed)
                .told(Audience.EVERYONE, Text.of("dots-and-boxes.drawn", seat, ends[0], closed, ends[1])));
    }

    @Override
    protected Text whyNot(Field field, Seat side, ListedMove line, Move written) {
        boolean joinsNeighbours = line.cells().size() == 2
                && line.cell().beside().contains(line.cells().get(1));
        return joinsNeighbours ? Text.of("dots-and-boxes.drawn-already") : Text.of("dots-and-boxes.not-a-line");
    }

    @Override
    protected List<GridMark> marks(Field field, OpenMatch match) {
        Stream<GridMark> boxes = IntStream.rangeClosed(1, field.players())
                .mapToObj(Seat::new)
                .flatMap(side -> field.boxesOf(side).stream()
                        .map(corner -> match.mark(
                                Piece.of(corner, corner.shifted(1, 1)),
                                new Figure.Patch(
                                        Integer.toString(match.seatOf(side).number())),
                                side,
                                "dots-and-boxes.box")));
        Stream<GridMark> lines = match.made().stream()
                .map(line ->
                        match.mark(new Piece(line.move().cells()), new Figure.Link(), line.side(), "open.line-of"));
        return Stream.concat(boxes, lines).toList();
    }
}
