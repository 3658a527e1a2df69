package org.arkush.dotsandboxes;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.EventKind;
import org.arkush.api.GameInfo;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.grid.Piece;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.OpenGame;
import org.arkush.api.open.OpenGames;
import org.arkush.api.open.OpenMatch;
import org.arkush.api.open.OpenView;
import org.arkush.api.open.Paper;
import org.arkush.api.options.HeadStart;
import org.arkush.api.options.Option;
import org.arkush.api.rules.Fact;
import org.arkush.api.rules.Facts;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.Tally;
import org.pf4j.Extension;

/** Join dots in turn; closing a box scores it and earns another move. */
@Extension
public final class DotsAndBoxes extends OpenGame<Field> {
    /** A line has been drawn, and has closed so many boxes. It is also the verb. */
    @EventKind({"seat", "boxes"})
    public static final String LINE = "line";

    private static final Option<Integer> WIDTH = Option.range("width", 1, 15).orElse(5);
    private static final Option<Integer> HEIGHT = Option.range("height", 1, 15).orElse(5);
    private static final Option<Integer> SPARE_BOXES =
            Option.range("spare-boxes", 0, 99).orElse(0);

    @Override
    public GameInfo info() {
        return GameInfo.of("dots-and-boxes", List.of(LINE), WIDTH, HEIGHT)
                .withSeats(2, 4)
                .withEachSeatsOwn(SPARE_BOXES)
                .withQuestionsIn(DotsAndBoxes.class);
    }

    @Override
    public List<Text> explain(Terms terms) {
        return Stream.concat(
                        super.explain(terms).stream(),
                        terms.seats().stream()
                                .filter(seat -> terms.get(SPARE_BOXES, seat) > 0)
                                .map(seat -> Text.of("dots-and-boxes.rules.spare", seat, terms.get(SPARE_BOXES, seat))))
                .toList();
    }

    /** A share of the field, and never so much that the others cannot win. */
    @Override
    public void giveHeadStart(HeadStart start, Terms terms) {
        int boxes = terms.get(WIDTH) * terms.get(HEIGHT);
        int step = Math.max(1, Math.round(boxes / 12f));
        if (boxes > 1 && !terms.isAmended(OpenGames.OUTCOME)) {
            start.give(SPARE_BOXES, Math.min(boxes - 1, step * start.bySize(2, 5, 8)));
        }
    }

    @Override
    public void publish(Facts<OpenMatch, OpenView> facts) {
        super.publish(facts);
        facts.ofEachSide(Fact.number(
                "boxes", seen -> fieldIn(seen).scoreOf(seen.view().match().sideOf(seen.seat()))));
        facts.ofTheMatch(Fact.number("boxes_left", seen -> fieldIn(seen).boxesLeft()));
        facts.about(OpenGames.EARNS_ANOTHER)
                .example("no-greed", "standard && made_in_turn < 3")
                .example("only-behind", "standard && boxes <= enemy_boxes");
        facts.about(OpenGames.OUTCOME).example("race", "standard || boxes >= 5");
    }

    @Override
    protected Paper paper(Terms terms) {
        return Paper.lattice(terms.get(WIDTH) + 1, terms.get(HEIGHT) + 1)
                .named("field", Text.of("dots-and-boxes.field"));
    }

    @Override
    protected Field begin(Paper paper, Terms terms) {
        return Field.blank(
                paper,
                seatsBySide(terms).stream()
                        .map(seat -> terms.get(SPARE_BOXES, seat))
                        .toList());
    }

    /** Spare boxes stay with the player who was given them. */
    @Override
    protected Field afterSwap(Field field, Seat side, Seat other) {
        return field.swappingSpare(side, other);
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
        return after.boxes().size() > before.boxes().size();
    }

    @Override
    protected Status.Over whenStuck(Field field, Seat side, List<Seat> playing) {
        int most = playing.stream().mapToInt(field::scoreOf).max().orElseThrow();
        List<Seat> best =
                playing.stream().filter(each -> field.scoreOf(each) == most).toList();
        return best.size() == field.players() ? Status.draw() : new Status.Over(best);
    }

    /** Take a box, and give none away. */
    @Override
    protected double promise(Field field, Seat side, ListedMove line) {
        return switch (field.fewestOpenSides(line)) {
            case 1 -> 2.5;
            case 2 -> -2;
            default -> 0;
        };
    }

    @Override
    protected Event report(Field before, Field after, Seat seat, Move written) {
        int closed = after.boxes().size() - before.boxes().size();
        return Event.of(LINE, seat)
                .with("boxes", closed)
                .told(Audience.EVERYONE, Text.of("dots-and-boxes.drawn", seat, written.details(), closed));
    }

    @Override
    protected Text whyNot(Field field, ListedMove line, Move written) {
        boolean joinsNeighbours = line.cells().size() == 2
                && line.cell().beside().contains(line.cells().get(1));
        return joinsNeighbours
                ? Text.of("dots-and-boxes.drawn-already", written.details())
                : Text.of("dots-and-boxes.not-a-line");
    }

    @Override
    protected List<GridMark> marks(Field field, OpenMatch match) {
        Stream<GridMark> boxes = field.boxes().stream().map(box -> {
            Seat owner = match.seatOf(box.side());
            return new GridMark(
                    Piece.of(box.corner(), box.corner().shifted(1, 1)),
                    new Figure.Patch(Integer.toString(owner.number())),
                    Ink.of(owner),
                    Text.of("dots-and-boxes.box", owner));
        });
        Stream<GridMark> lines = super.marks(field, match).stream()
                .map(line -> new GridMark(
                        line.place(), line.figure(), line.ink(), Text.of("dots-and-boxes.line-of", line.label())));
        return Stream.concat(boxes, lines).toList();
    }

    @Override
    protected List<Tally> tallies(Field field, OpenMatch match, Terms terms) {
        return terms.seats().stream()
                .map(seat ->
                        new Tally(Text.of("dots-and-boxes.score", seat, field.scoreOf(match.sideOf(seat))), List.of()))
                .toList();
    }

    private static Field fieldIn(Facts.Seen<OpenView> seen) {
        return seen.view().match().position(Field.class);
    }
}
