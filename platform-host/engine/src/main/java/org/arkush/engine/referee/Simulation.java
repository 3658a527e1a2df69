package org.arkush.engine.referee;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.arkush.api.Dice;
import org.arkush.api.Immutables;
import org.arkush.api.Move;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.open.ListedMove;
import org.arkush.api.open.OpenGames;
import org.arkush.api.open.OpenMatch;
import org.arkush.api.rules.Memory;
import org.arkush.api.rules.Question;
import org.arkush.api.rules.Ruling;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.Prompt;
import org.arkush.engine.plugins.PluginFault;
import org.arkush.engine.rulebook.Rulebook;
import org.jspecify.annotations.Nullable;

/**
 * Plays hypothetical moves of an open game under its house rules, for the search. It has its own dice, and samples
 * whatever the rules keep secret. A house rule's move is listed with all its details as its word.
 */
public final class Simulation {
    private static final int MOST_SECRETS_SAMPLED = 20;
    private static final int SUGGESTIONS_TRIED = 3;

    private final Referee referee;
    private final Rulebook rulebook;
    private final Dice dice;

    /** Reusing the last position's working copy, with its open moves, saves up to 25% in PlayOutBenchmark. */
    private @Nullable Position latest;

    private @Nullable WorkingCopy latestCopy;

    public Simulation(Referee real, Dice dice) {
        this.referee = real.with(roll -> dice);
        this.rulebook = real.setup().rulebook();
        this.dice = dice;
    }

    /** Returns the position with the house rules' secrets dealt again, and their secret choices made at random. */
    public Position resampleSecrets(Position real) {
        if (real.secretMemories().isEmpty()) {
            return real;
        }
        Map<Memory<?>, Object> memories = new HashMap<>(referee.start().memories());
        memories.keySet().retainAll(real.secretMemories());
        memories.putAll(Maps.filterKeys(
                real.memories(), memory -> !real.secretMemories().contains(memory)));
        Position position = tableAt(new Position(
                        real.state(),
                        memories,
                        Set.of(),
                        real.playing(),
                        real.moveCounts(),
                        real.status(),
                        real.hold(),
                        List.of(),
                        UndoState.EMPTY))
                .toPosition(real.moveCounts());
        for (int made = 0;
                made < MOST_SECRETS_SAMPLED
                        && position.hold().isPresent()
                        && real.hold().isEmpty();
                made++) {
            List<ListedMove> choices = moves(position, true);
            position = choices.isEmpty()
                    ? position
                    : after(position, dice.pick(choices)).orElse(position);
        }
        return position;
    }

    /** Lists the first awaited seat's moves. Moves that rules add are slow to find, so they can be left out. */
    public List<ListedMove> moves(Position position, boolean withAdded) {
        return moves(position, position.status().awaited().get(0), withAdded);
    }

    public List<ListedMove> moves(Position position, Seat seat, boolean withAdded) {
        List<ListedMove> own = position.hold().isPresent() ? List.of() : ask(OpenGames.MOVES, position);
        if (!rulebook.hasMoves() || (!withAdded && !own.isEmpty())) {
            return own;
        }
        return Immutables.joined(
                own,
                referee.rulePrompts(position, seat).stream()
                        .filter(prompt -> isAdded(prompt.verb()))
                        .flatMap(prompt -> answersTo(prompt)
                                .map(details -> ListedMove.of(prompt.verb()).saying(details)))
                        .toList());
    }

    public Optional<Position> after(Position position, ListedMove move) {
        return after(position, position.status().awaited().get(0), move);
    }

    /** Returns nothing if a house rule refuses the move. */
    public Optional<Position> after(Position position, Seat seat, ListedMove move) {
        try {
            if (isAdded(move.verb()) || !rulebook.reactsToNothing()) {
                return Optional.of(referee.simulate(position, seat, written(position, move))
                        .position());
            }
            WorkingCopy table = tableAt(position);
            latest = null;
            table.setState(OpenGames.after(matchIn(position), move, table));
            latest = table.toPosition(position.moveCounts());
            latestCopy = table;
            return Optional.of(latest);
        } catch (PluginFault fault) {
            throw fault;
        } catch (Refusal refusal) {
            return Optional.empty();
        }
    }

    /** Rates each move. A house rule's move gets the rating of the game's best move, so that it is tried. */
    public double[] promise(Position position, List<ListedMove> moves) {
        ToDoubleFunction<ListedMove> opinion =
                isTrusted(OpenGames.PROMISE) ? ask(OpenGames.PROMISE, position) : move -> 0;
        double[] promise = new double[moves.size()];
        double best = Double.NEGATIVE_INFINITY;
        for (int index = 0; index < promise.length; index++) {
            ListedMove move = moves.get(index);
            // The game's own moves come first in the list.
            promise[index] = isAdded(move.verb()) ? (Double.isFinite(best) ? best : 0) : opinion.applyAsDouble(move);
            best = Math.max(best, promise[index]);
        }
        return promise;
    }

    /** The chance that the seat to move wins, if the game or a rule can guess it. */
    public OptionalDouble prospects(Position position) {
        return position.hold().isEmpty() && isTrusted(OpenGames.PROSPECTS)
                ? ask(OpenGames.PROSPECTS, position)
                : OptionalDouble.empty();
    }

    /** Returns the moves that the game knows to be the best, or all of them if it does not know. */
    public List<ListedMove> bestMoves(Position position, List<ListedMove> moves) {
        List<ListedMove> best = position.hold().isEmpty() && rulebook.allRulesAccountFor(OpenGames.BEST)
                ? ask(OpenGames.BEST, position)
                : List.of();
        return Collections.disjoint(best, moves) ? moves : Immutables.only(moves, best::contains);
    }

    /** Whether a house rule or a formula can change who wins. */
    public boolean hasAnotherGoal() {
        return rulebook.amends(OpenGames.OUTCOME);
    }

    /** Whether the seat to move has made some of its turn's moves. */
    public boolean isMidTurn(Position position) {
        return matchIn(position).movesMadeInTurn() > 0;
    }

    /** How many cells or points the paper has. */
    public int area(Position position) {
        return matchIn(position).paper().grid().area();
    }

    /** About how many steps the formulas add to each move. */
    public int stepsOfFormulas() {
        return rulebook.formulas().steps();
    }

    public Move written(Position position, ListedMove move) {
        return move.writtenOn(matchIn(position).paper().grid());
    }

    /** A game's ratings assume its standard way to win, so they are useless if a rule changes only that. */
    private boolean isTrusted(Question<?, ?, ?> opinion) {
        return !hasAnotherGoal() || rulebook.amends(opinion);
    }

    private boolean isAdded(String verb) {
        return rulebook.hasMoves() && rulebook.moves().containsKey(verb);
    }

    /** Returns all the prompt's answers if they can be listed, and otherwise a few suggestions. */
    Stream<String> answersTo(Prompt prompt) {
        if (prompt.input() instanceof Input.Choice choice) {
            return choice.items().stream().map(Input.Choice.Item::details);
        } else if (prompt.input() instanceof Input.Cells cells && cells.count() == 1) {
            return cells.singles();
        } else if (prompt.input() instanceof Input.Edges edges) {
            return edges.among().stream().map(edges.grid()::name);
        } else if (prompt.input() instanceof Input.Places places) {
            return places.details();
        }
        return Stream.generate(() -> referee.suggest(prompt, dice).details())
                .limit(SUGGESTIONS_TRIED)
                .distinct();
    }

    private <A> A ask(Ruling<OpenMatch, A> question, Position position) {
        return tableAt(position).ask(question, matchIn(position));
    }

    @SuppressWarnings("ReferenceEquality") // Comparing two positions would cost more than a new table.
    private WorkingCopy tableAt(Position position) {
        return position == latest ? requireNonNull(latestCopy) : referee.copy(position, "search", 0, 0);
    }

    private static OpenMatch matchIn(Position position) {
        return (OpenMatch) position.state();
    }
}
