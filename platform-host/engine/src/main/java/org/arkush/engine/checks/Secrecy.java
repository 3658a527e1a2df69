package org.arkush.engine.checks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.arkush.api.Event;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.scene.Scene;
import org.arkush.engine.referee.Position;

/**
 * Plays a match beside its twins. Whoever may not know the secret must see the same for as long as they are told the
 * same.
 */
final class Secrecy {
    private static final int MOVES_FOLLOWED = 200;
    private static final int MOVES_ALL_COMPARED = 8;
    private static final int LATER_ONE_IN = 4;
    private static final Optional<Seat> SPECTATOR = Optional.empty();

    private final Run run;
    private final Coverage coverage;
    private final Map<Map.Entry<Integer, Optional<Seat>>, Scene> scenes = new HashMap<>();

    private Secrecy(Run run, Coverage coverage) {
        this.run = run;
        this.coverage = coverage;
    }

    static Optional<Finding> holds(Run run, Coverage coverage) {
        Secrecy secrecy = new Secrecy(run, coverage);
        for (Twin twin : Twin.allOf(run).toList()) {
            coverage.secretsVaried++;
            Optional<Finding> leak = secrecy.follow(twin);
            if (leak.isPresent()) {
                return leak;
            }
        }
        return Optional.empty();
    }

    private Optional<Finding> follow(Twin twin) {
        Run other = twin.run();
        int from = other.played.size();
        List<Optional<Seat>> outsiders = new ArrayList<>(outsidersTo(twin));
        for (int moves = from; moves <= from + MOVES_FOLLOWED; moves++) {
            outsiders.removeIf(viewer -> !toldAlike(other, viewer) || isShownRightly(other, viewer));
            boolean compared = moves - from < MOVES_ALL_COMPARED || moves % LATER_ONE_IN == 0;
            for (Optional<Seat> viewer : compared ? outsiders : List.<Optional<Seat>>of()) {
                coverage.tried.add(Check.SECRETS);
                coverage.sightsCompared++;
                Optional<Text> difference = inScenes(other, viewer).or(() -> inViews(other, viewer));
                if (difference.isPresent()) {
                    Text who = viewer.map(Text::nameOf).orElse(Text.of("check.spectator"));
                    return Optional.of(new Finding(
                            Check.SECRETS,
                            Text.of("check.leak", twin.change(), moves, who, difference.get()),
                            Optional.of(run.record(run.tried.subList(0, moves)))));
                }
            }
            if (outsiders.isEmpty()
                    || moves == run.played.size()
                    || other.refusalOf(
                                    run.played.get(moves).seat(),
                                    run.tried.get(moves).move())
                            .isPresent()) {
                break;
            }
        }
        return Optional.empty();
    }

    /**
     * Luck that a plugin says nothing of belongs to those who are told of it; or if nobody is, to those who see it at
     * once. If that is everybody, it may be meant so.
     */
    private List<Optional<Seat>> outsidersTo(Twin twin) {
        List<Optional<Seat>> all = run.viewers();
        Run other = twin.run();
        if (twin.keepers().isPresent()) {
            return all.stream()
                    .filter(viewer ->
                            !new Viewer(viewer, false).mayKnow(twin.keepers().get()))
                    .toList();
        } else if (!all.stream().allMatch(viewer -> toldAlike(other, viewer))
                || !revealsIn(other).isEmpty()) {
            return all;
        } else if (inScenes(other, SPECTATOR).isPresent()) {
            coverage.warnings.add(
                    Text.of("check.open-luck", twin.change().arguments().get(0)));
            return List.of();
        }
        return all.stream()
                .filter(viewer -> viewer.isEmpty()
                        || inScenes(other, viewer)
                                .or(() -> inViews(other, viewer))
                                .isEmpty())
                .toList();
    }

    private boolean toldAlike(Run other, Optional<Seat> seat) {
        Function<Run, List<Text>> told = match -> lastEvents(match, other)
                .flatMap(event -> event.asToldTo(new Viewer(seat, false)).stream())
                .toList();
        return !other.position().status().isOver()
                && !beside(other).status().isOver()
                && told.apply(run).equals(told.apply(other));
    }

    /** A game's revealing event excuses only what the game itself then shows, and not what a house rule draws. */
    private boolean isShownRightly(Run other, Optional<Seat> viewer) {
        List<Event> reveals = revealsIn(other);
        if (reveals.isEmpty()) {
            return false;
        }
        boolean anyDifferenceWillDo = reveals.stream().anyMatch(this::isARules)
                || !isComparable(viewOf(other.position(), viewer), other.position(), viewer);
        return inViews(other, viewer).isPresent()
                || (anyDifferenceWillDo && inScenes(other, viewer).isPresent());
    }

    private List<Event> revealsIn(Run other) {
        return Stream.of(run, other)
                .flatMap(match -> lastEvents(match, other))
                .filter(Event::reveals)
                .toList();
    }

    private boolean isARules(Event event) {
        return event.tellings().isEmpty()
                || event.tellings().stream()
                        .anyMatch(telling -> run.referee.setup().rules().stream()
                                .anyMatch(rule -> telling.text().key().startsWith(rule.id() + ".")));
    }

    private Optional<Text> inScenes(Run other, Optional<Seat> viewer) {
        Scene own =
                scenes.computeIfAbsent(Map.entry(other.played.size(), viewer), any -> run.scene(beside(other), viewer));
        return Differences.inScenes(own, other.scene(other.position(), viewer), run.referee)
                .or(() -> Optional.of(Text.of("check.differing.turn"))
                        .filter(any ->
                                !beside(other).status().equals(other.position().status())));
    }

    /** Bots get the view itself, so that is compared too, if it is a value that can be. */
    private Optional<Text> inViews(Run other, Optional<Seat> viewer) {
        Object own = viewOf(beside(other), viewer);
        Object twins = viewOf(other.position(), viewer);
        return own.equals(twins) || !isComparable(own, beside(other), viewer)
                ? Optional.empty()
                : Optional.of(Text.of("check.differing.view", Differences.inValues("view", own, twins)));
    }

    private boolean isComparable(Object view, Position position, Optional<Seat> viewer) {
        return view instanceof Record && view.equals(viewOf(position, viewer));
    }

    private Object viewOf(Position position, Optional<Seat> viewer) {
        return run.referee.view(position, new Viewer(viewer, false));
    }

    /** The real match, after as many moves as the twin has. */
    private Position beside(Run other) {
        return run.after(other.played.size());
    }

    private static Stream<Event> lastEvents(Run match, Run other) {
        return other.played.isEmpty() ? Stream.empty() : match.played.get(other.played.size() - 1).events().stream();
    }
}
