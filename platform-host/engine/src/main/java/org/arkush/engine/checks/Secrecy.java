package org.arkush.engine.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Event;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.engine.records.MatchRecord;
import org.arkush.engine.referee.Played;
import org.arkush.engine.referee.Position;

/** Redraws one secret move and replays: the other viewers must see the same for as long as they are told the same. */
final class Secrecy {
    private static final int SECRETS_TRIED = 6;
    private static final int MOVES_FOLLOWED = 12;

    private Secrecy() {}

    static Optional<Finding> holds(Run run) {
        return IntStream.range(0, Math.min(run.played.size(), 100))
                .boxed()
                .flatMap(index -> redrawn(run, index).map(twin -> Map.entry(index, twin)).stream())
                .limit(SECRETS_TRIED)
                .flatMap(twin -> leak(run, twin.getValue(), twin.getKey()).stream())
                .findFirst();
    }

    private static Optional<Run> redrawn(Run run, int index) {
        MatchRecord.Line line = run.tried.get(index);
        Seat seat = new Seat(line.seat());
        return run.scene(run.after(index), Optional.of(seat)).prompts().stream()
                .filter(prompt ->
                        prompt.secret() && prompt.verb().equals(line.move().verb()))
                .flatMap(prompt -> IntStream.range(0, 8)
                        .mapToObj(again ->
                                run.referee.suggest(prompt, run.referee.seed().dice("redraw", again, index))))
                .filter(other -> !other.equals(line.move()))
                .findFirst()
                .map(other -> {
                    List<MatchRecord.Line> lines =
                            new ArrayList<>(run.tried.subList(0, Math.min(run.tried.size(), index + MOVES_FOLLOWED)));
                    lines.set(index, MatchRecord.Line.of(seat, other));
                    return run.again(lines);
                });
    }

    private static Optional<Finding> leak(Run run, Run twin, int index) {
        Seat keeper = run.played.get(index).seat();
        for (Optional<Seat> viewer : run.viewers()) {
            for (int move = index;
                    !viewer.equals(Optional.of(keeper))
                            && move < twin.played.size()
                            && toldAlike(run.played.get(move), twin.played.get(move), viewer);
                    move++) {
                if (!seenAlike(run, run.after(move + 1), twin.after(move + 1), viewer)) {
                    Text detail = Text.of(
                            "check.leak",
                            index + 1,
                            twin.tried.get(index).move().toString(),
                            move + 1);
                    return Optional.of(new Finding(
                            Check.SECRETS, detail, Optional.of(run.record(run.tried.subList(0, move + 1)))));
                }
            }
        }
        return Optional.empty();
    }

    private static boolean toldAlike(Played one, Played other, Optional<Seat> seat) {
        Viewer viewer = new Viewer(seat, false);
        Function<Played, List<Text>> told = move -> move.events().stream()
                .flatMap(event -> event.asToldTo(viewer).stream())
                .toList();
        return Stream.of(one, other)
                        .noneMatch(move -> move.position().status().isOver()
                                || move.events().stream().anyMatch(Event::reveals))
                && told.apply(one).equals(told.apply(other));
    }

    /** Bots get the view itself, so that is compared too, if it is a value that can be. */
    private static boolean seenAlike(Run run, Position one, Position other, Optional<Seat> seat) {
        Function<Position, Object> view = position -> run.referee.view(position, new Viewer(seat, false));
        boolean comparable =
                view.apply(one) instanceof Record && view.apply(one).equals(view.apply(one));
        return run.sight(one, seat).equals(run.sight(other, seat))
                && (!comparable || view.apply(one).equals(view.apply(other)));
    }
}
