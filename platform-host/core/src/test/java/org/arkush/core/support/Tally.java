package org.arkush.core.support;

import java.util.List;
import java.util.function.Consumer;
import org.arkush.api.Event;
import org.arkush.api.Game;
import org.arkush.api.GameInfo;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.Scene;

/** Two seats add to a total in turn, and the fourth move wins. {@code onPlay} runs as each move is played. */
public record Tally(int step, Consumer<Move> onPlay) implements Game<Integer, Integer> {
    public static final Tally BY_ONES = new Tally(1, move -> {});

    @Override
    public GameInfo info() {
        return GameInfo.of("tally", List.of("add"));
    }

    @Override
    public List<Text> explain(Terms terms) {
        return List.of();
    }

    @Override
    public Integer start(Table table) {
        return 0;
    }

    @Override
    public Step<Integer> play(Integer moves, Seat seat, Move move, Table table) {
        onPlay.accept(move);
        return Step.to(moves + 1, Event.of("added", seat).with("total", (moves + 1) * step));
    }

    @Override
    public Status status(Integer moves, Table table) {
        return moves == 4 ? Status.wonBy(Seat.TWO) : Status.awaiting(new Seat(moves % 2 + 1));
    }

    @Override
    public Integer view(Integer moves, Viewer viewer, Terms terms) {
        return moves;
    }

    @Override
    public Scene draw(Integer moves, Terms terms) {
        return Scene.of()
                .with(Prompt.of("add", Text.verbatim("Add"), new Input.None()).inPlainSight());
    }
}
