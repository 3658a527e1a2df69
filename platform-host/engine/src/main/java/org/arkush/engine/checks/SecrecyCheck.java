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
 * Finds leaks by comparing a match with variations that differ in one secret. A viewer who may not know the secret must
 * see the same in both, for as long as that viewer is told the same.
 */
final class SecrecyCheck {
    private static final int MOVES_FOLLOWED = 200;
    private static final int MOVES_ALL_COMPARED = 8;
    private static final int LATER_ONE_IN = 4;
    private static final Optional<Seat> SPECTATOR = Optional.empty();

    private final CheckedMatch run;
    private final CheckContext context;
    private final Map<Map.Entry<Integer, Optional<Seat>>, Scene> scenes = new HashMap<>();

    private SecrecyCheck(CheckedMatch run, CheckContext context) {
        this.run = run;
        this.context = context;
    }

    static Optional<Finding> findLeak(CheckedMatch run, CheckContext context) {
        SecrecyCheck secrecy = new SecrecyCheck(run, context);
        for (SecretVariation variation : SecretVariation.allOf(run).toList()) {
            context.secretsVaried++;
            Optional<Finding> leak = secrecy.follow(variation);
            if (leak.isPresent()) {
                return leak;
            }
        }
        return Optional.empty();
    }

    private Optional<Finding> follow(SecretVariation variation) {
        CheckedMatch other = variation.run();
        int from = other.played.size();
        List<Optional<Seat>> outsiders = new ArrayList<>(outsidersTo(variation));
        for (int moves = from; moves <= from + MOVES_FOLLOWED; moves++) {
            outsiders.removeIf(viewer -> !toldAlike(other, viewer) || isRevealedTo(other, viewer));
            boolean compared = moves - from < MOVES_ALL_COMPARED || moves % LATER_ONE_IN == 0;
            for (Optional<Seat> viewer : compared ? outsiders : List.<Optional<Seat>>of()) {
                context.tried.add(Check.SECRETS);
                context.viewsCompared++;
                Optional<Text> difference = inScenes(other, viewer).or(() -> inViews(other, viewer));
                if (difference.isPresent()) {
                    Text who = viewer.map(Text::nameOf).orElse(Text.of("check.spectator"));
                    return Optional.of(new Finding(
                            Check.SECRETS,
                            Text.of("check.leak", variation.change(), moves, who, difference.get()),
                            Optional.of(run.record(run.tried.subList(0, moves)))));
                }
            }
            if (outsiders.isEmpty()
                    || moves == run.played.size()
                    || other.tryMove(
                                    run.played.get(moves).seat(),
                                    run.tried.get(moves).move())
                            .isPresent()) {
                break;
            }
        }
        return Optional.empty();
    }

    /**
     * Returns the viewers who must not see the secret. If the plugin does not say who may see a roll of the dice, it is
     * taken to belong to those who are told of it, or else to those who see it at once. If everybody sees it, that only
     * gets a warning.
     */
    private List<Optional<Seat>> outsidersTo(SecretVariation variation) {
        List<Optional<Seat>> all = run.viewers();
        CheckedMatch other = variation.run();
        if (variation.audience().isPresent()) {
            return all.stream()
                    .filter(viewer -> !new Viewer(viewer, false)
                            .mayKnow(variation.audience().get()))
                    .toList();
        } else if (!all.stream().allMatch(viewer -> toldAlike(other, viewer))
                || !revealsIn(other).isEmpty()) {
            return all;
        } else if (inScenes(other, SPECTATOR).isPresent()) {
            context.warnings.add(
                    Text.of("check.open-luck", variation.change().arguments().get(0)));
            return List.of();
        }
        return all.stream()
                .filter(viewer -> viewer.isEmpty()
                        || inScenes(other, viewer)
                                .or(() -> inViews(other, viewer))
                                .isEmpty())
                .toList();
    }

    private boolean toldAlike(CheckedMatch other, Optional<Seat> seat) {
        Function<CheckedMatch, List<Text>> told = match -> lastEvents(match, other)
                .flatMap(event -> event.asToldTo(new Viewer(seat, false)).stream())
                .toList();
        return !other.position().status().isOver()
                && !originalPosition(other).status().isOver()
                && told.apply(run).equals(told.apply(other));
    }

    /** A game's revealing event excuses only what the game itself then shows, and not what a house rule draws. */
    private boolean isRevealedTo(CheckedMatch other, Optional<Seat> viewer) {
        List<Event> reveals = revealsIn(other);
        if (reveals.isEmpty()) {
            return false;
        }
        boolean anyDifferenceWillDo = reveals.stream().anyMatch(this::isFromHouseRule)
                || !isComparable(viewOf(other.position(), viewer), other.position(), viewer);
        return inViews(other, viewer).isPresent()
                || (anyDifferenceWillDo && inScenes(other, viewer).isPresent());
    }

    private List<Event> revealsIn(CheckedMatch other) {
        return Stream.of(run, other)
                .flatMap(match -> lastEvents(match, other))
                .filter(Event::reveals)
                .toList();
    }

    private boolean isFromHouseRule(Event event) {
        return event.tellings().isEmpty()
                || event.tellings().stream()
                        .anyMatch(telling -> run.referee.setup().rules().stream()
                                .anyMatch(rule -> telling.text().key().startsWith(rule.id() + ".")));
    }

    private Optional<Text> inScenes(CheckedMatch other, Optional<Seat> viewer) {
        Scene own = scenes.computeIfAbsent(
                Map.entry(other.played.size(), viewer), any -> run.scene(originalPosition(other), viewer));
        return Differences.inScenes(own, other.scene(other.position(), viewer), run.referee)
                .or(() -> Optional.of(Text.of("check.differing.turn"))
                        .filter(any -> !originalPosition(other)
                                .status()
                                .equals(other.position().status())));
    }

    /** Bots get the view itself, so that is compared too, if it is a value that can be. */
    private Optional<Text> inViews(CheckedMatch other, Optional<Seat> viewer) {
        Object own = viewOf(originalPosition(other), viewer);
        Object varied = viewOf(other.position(), viewer);
        return own.equals(varied) || !isComparable(own, originalPosition(other), viewer)
                ? Optional.empty()
                : Optional.of(Text.of("check.differing.view", Differences.inValues("view", own, varied)));
    }

    private boolean isComparable(Object view, Position position, Optional<Seat> viewer) {
        return view instanceof Record && view.equals(viewOf(position, viewer));
    }

    private Object viewOf(Position position, Optional<Seat> viewer) {
        return run.referee.view(position, new Viewer(viewer, false));
    }

    /** The original match's position after as many moves as the variation has. */
    private Position originalPosition(CheckedMatch other) {
        return run.after(other.played.size());
    }

    private static Stream<Event> lastEvents(CheckedMatch match, CheckedMatch other) {
        return other.played.isEmpty() ? Stream.empty() : match.played.get(other.played.size() - 1).events().stream();
    }
}
