package sprouts;

import java.util.List;
import java.util.function.UnaryOperator;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Game;
import org.arkush.api.GameCategory;
import org.arkush.api.GameInfo;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Step;
import org.arkush.api.Table;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.TurnBased;
import org.arkush.api.Turns;
import org.arkush.api.Viewer;
import org.arkush.api.options.Option;
import org.arkush.api.scene.Scene;

/** Join two spots with a line that touches nothing, and put a new spot on it. Whoever cannot loses. */
public final class Sprouts implements Game<Sprouts.State, Sprouts.State> {
    static final String ID = "sprouts";
    static final String DRAW = "draw";

    private static final Option<Integer> SPOTS = Option.range("spots", 2, 8).orElse(3);

    /** The {@code pairs} of spots are those that a line can still join, each with the lower first. */
    record State(Sheet sheet, List<List<Integer>> pairs, Turns turns) implements TurnBased<State> {
        static State of(Sheet sheet, Turns turns) {
            return new State(sheet, Regions.of(sheet).position().pairs(), turns);
        }

        @Override
        public State withTurns(UnaryOperator<Turns> change) {
            return new State(sheet, pairs, change.apply(turns));
        }
    }

    @Override
    public GameInfo info() {
        return GameInfo.of(ID, List.of(DRAW), SPOTS)
                .withCategory(GameCategory.DRAWING)
                .withAge(7)
                .withMinutes(5);
    }

    @Override
    public List<Text> explain(Terms terms) {
        return List.of(Text.of("sprouts.rules.play", terms.get(SPOTS)), Text.of("sprouts.rules.outcome"));
    }

    @Override
    public State start(Table table) {
        Sheet sheet = Sheet.scattered(table.get(SPOTS), table.dice("spots", Audience.EVERYONE));
        return State.of(Spacing.eased(sheet), Turns.start(table));
    }

    @Override
    public Step<State> play(State state, Seat seat, Move move, Table table) {
        Sheet sheet = state.sheet();
        Line line = move.words().size() == 2
                ? drawnFor(seat, move.words(), state)
                : new LineJudge(sheet).read(move.details(), seat);
        int sprout = sheet.spots().size() + 1;
        String kind = line.from() == line.to() ? "looped" : "joined";
        Action told = Event.of(kind, seat)
                .with("from", line.from() + 1)
                .with("to", line.to() + 1)
                .told(Audience.EVERYONE, Text.of("sprouts." + kind, seat, line.from() + 1, line.to() + 1, sprout));
        return Step.to(State.of(Spacing.eased(sheet.with(line)), state.turns().next()), told);
    }

    @Override
    public Status status(State state, Table table) {
        Seat mover = state.turns().mover();
        return state.pairs().isEmpty()
                ? new Status.Over(Immutables.minus(table.playing(), mover))
                : Status.awaiting(mover);
    }

    @Override
    public State view(State state, Viewer viewer, Terms terms) {
        return state;
    }

    @Override
    public Scene draw(State state, Terms terms) {
        return SproutsScene.of(state);
    }

    private static Line drawnFor(Seat seat, List<String> names, State state) {
        List<Integer> pair = names.stream()
                .map(name -> spotNamed(name, state.sheet()))
                .sorted()
                .toList();
        new LineJudge(state.sheet()).requireRoom(pair.get(0), pair.get(1));
        if (!state.pairs().contains(pair)) {
            throw new Refusal("sprouts.cut-off", pair.get(0) + 1, pair.get(1) + 1);
        }
        return new Router(Regions.of(state.sheet()), seat).join(pair.get(0), pair.get(1));
    }

    private static int spotNamed(String name, Sheet sheet) {
        int spot = name.matches("[0-9]{1,2}") ? Integer.parseInt(name) - 1 : -1;
        if (spot < 0 || spot >= sheet.spots().size()) {
            throw new Refusal("sprouts.no-such-spot", name, sheet.spots().size());
        }
        return spot;
    }
}
