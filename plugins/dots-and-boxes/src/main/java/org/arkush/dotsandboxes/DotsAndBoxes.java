package org.arkush.dotsandboxes;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Game;
import org.arkush.api.GameInfo;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Grid;
import org.arkush.api.grid.Piece;
import org.arkush.api.options.Option;
import org.arkush.api.scene.Figure;
import org.arkush.api.scene.GridMark;
import org.arkush.api.scene.GridPanel;
import org.arkush.api.scene.Ink;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;
import org.arkush.api.scene.Tally;
import org.pf4j.Extension;

/** Join dots in turn; closing a box scores it and earns another move. */
@Extension
public final class DotsAndBoxes implements Game<Field, Field> {
    static final String ID = "dots-and-boxes";
    static final String LINE = "line";
    private static final Option<Integer> WIDTH = Option.range("width", 1, 15).orElse(5);
    private static final Option<Integer> HEIGHT = Option.range("height", 1, 15).orElse(5);

    @Override
    public GameInfo info() {
        return GameInfo.of(ID, List.of(LINE), WIDTH, HEIGHT).withSeats(2, 4);
    }

    @Override
    public List<Text> explain(Terms terms) {
        return List.of(
                Text.of("dots-and-boxes.rules.play", terms.get(WIDTH), terms.get(HEIGHT)),
                Text.of("dots-and-boxes.rules.outcome"));
    }

    @Override
    public Field start(Table table) {
        return new Field(Grid.latin(table.get(WIDTH) + 1, table.get(HEIGHT) + 1), Map.of(), Map.of(), table.first());
    }

    @Override
    public Step<Field> play(Field field, Seat seat, Move move, Table table) {
        List<Cell> ends = field.dots().readEnds(move.details());
        if (ends.size() != 2 || !ends.get(0).beside().contains(ends.get(1))) {
            throw new Refusal("dots-and-boxes.not-a-line");
        }
        Piece line = new Piece(ends);
        String name = field.dots().name(line);
        if (field.lines().containsKey(line)) {
            throw new Refusal("dots-and-boxes.drawn-already", name);
        }
        Field next = field.with(line);
        int closed = next.boxes().size() - field.boxes().size();
        Event drawn = Event.of("line", seat)
                .with("boxes", closed)
                .told(Audience.EVERYONE, Text.of("dots-and-boxes.drawn", seat, name, closed));
        return Step.to(closed > 0 ? next : next.passedOn(table.playing()), new Move(LINE, name), drawn);
    }

    @Override
    public Step<Field> withdraw(Field field, Seat seat, Table table) {
        return Step.to(field.next().equals(seat) ? field.passedOn(table.playing()) : field);
    }

    @Override
    public Status status(Field field, Table table) {
        if (!field.free().isEmpty()) {
            return Status.awaiting(field.next());
        }
        int most = table.playing().stream().mapToInt(field::scoreOf).max().orElseThrow();
        List<Seat> best = table.playing().stream()
                .filter(seat -> field.scoreOf(seat) == most)
                .toList();
        return best.equals(table.seats()) ? Status.draw() : new Status.Over(best);
    }

    @Override
    public Field view(Field field, Viewer viewer, Terms terms) {
        return field;
    }

    @Override
    public Scene draw(Field field, Terms terms) {
        List<GridMark> marks = new ArrayList<>();
        field.boxes()
                .forEach((box, owner) -> marks.add(new GridMark(
                        Piece.of(box, box.shifted(1, 1)),
                        new Figure.Patch(Integer.toString(owner.number())),
                        Ink.of(owner),
                        Text.of("dots-and-boxes.box", owner))));
        field.lines()
                .forEach((line, owner) -> marks.add(new GridMark(
                        line, new Figure.Link(), Ink.of(owner), Text.of("dots-and-boxes.line-of", owner))));
        marks.add(new GridMark(
                new Piece(field.dots().cells()), new Figure.Pin(), Ink.NEUTRAL, Text.of("dots-and-boxes.dot")));
        List<Tally> scores = terms.seats().stream()
                .map(seat -> new Tally(Text.of("dots-and-boxes.score", seat, field.scoreOf(seat)), List.of()))
                .toList();
        return Scene.of(new GridPanel("field", Text.of("dots-and-boxes.field"), field.dots(), marks, scores))
                .with(Prompt.of(
                                LINE,
                                Text.of("dots-and-boxes.line"),
                                new Input.Edges("field", field.dots(), field.free()))
                        .inPlainSight());
    }
}
