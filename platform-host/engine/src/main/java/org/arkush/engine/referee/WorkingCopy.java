package org.arkush.engine.referee;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.arkush.api.Action;
import org.arkush.api.Audience;
import org.arkush.api.Dice;
import org.arkush.api.Event;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.open.OpenGames;
import org.arkush.api.rules.Memory;
import org.arkush.api.rules.Ruling;
import org.arkush.api.rules.Situation;
import org.arkush.api.rules.Term;
import org.arkush.engine.formulas.Formulas;
import org.arkush.engine.plugins.PluginFault;
import org.arkush.engine.rulebook.RuleMove;
import org.arkush.engine.setup.ForwardingTerms;
import org.arkush.engine.setup.Setup;
import org.jspecify.annotations.Nullable;

/** The referee's working copy of a position. It is thrown away if the move is refused, so nothing is half done. */
final class WorkingCopy extends ForwardingTerms implements Situation, Formulas.FailureListener {

    private final BiFunction<String, Optional<Audience>, Dice> streams;
    private Map<String, Dice> dice = Map.of();
    private Map<Memory<?>, Object> memories;
    private Set<Memory<?>> secretMemories;
    private List<Event> failures;

    private boolean secretRead;
    private List<Seat> playing;
    private @Nullable Object state;

    /** A position's open moves are asked for several times. Keeping them saves up to 22% in PlayOutBenchmark. */
    private @Nullable Object cachedState;

    private Object cachedMoves = List.of();

    WorkingCopy(
            Setup setup, Seat first, BiFunction<String, Optional<Audience>, Dice> streams, @Nullable Position from) {
        super(setup, first);
        this.streams = streams;

        this.failures = from == null ? List.of() : from.failures();
        this.state = from == null ? null : from.state();
        this.memories = from == null ? Map.of() : from.memories();
        this.secretMemories = from == null ? Set.of() : from.secretMemories();
        this.playing = from == null ? setup.seats() : from.playing();
    }

    void setState(Object next) {
        state = next;
    }

    void remember(Action.Remember<?> update) {
        Map<Memory<?>, Object> updated = new HashMap<>(memories);
        updated.put(update.memory(), update.value());
        memories = Map.copyOf(updated);
        cachedState = null;
        if (secretRead) {
            secretMemories = Sets.union(secretMemories, Set.of(update.memory())).immutableCopy();
        }
    }

    /** From now on, whatever a rule remembers in this move counts as secret. */
    void markSecretRead() {
        secretRead = true;
    }

    @Override
    public void formulaFailed(Event failure) {
        failures = failures.contains(failure) ? failures : Immutables.plus(failures, failure);
    }

    void removeSeat(Seat seat) {
        cachedState = null;
        playing = playing.stream().filter(other -> !other.equals(seat)).toList();
    }

    /** Returns the current position, and works out which seats may move in it. */
    Position toPosition(Map<Seat, Integer> moveCounts) {
        Status status = gameStatus();
        if (!status.isOver() && setup.rulebook().hasMoves()) {
            for (RuleMove move : setup.rulebook().moves().values()) {
                List<Seat> held = heldFor(move);
                if (!held.isEmpty()) {
                    return position(moveCounts, new Status.Awaiting(held), Optional.of(move));
                }
            }
        }
        return position(moveCounts, status, Optional.empty());
    }

    private Position position(Map<Seat, Integer> moveCounts, Status status, Optional<RuleMove> hold) {
        return new Position(
                state(Object.class),
                memories,
                secretMemories,
                playing,
                moveCounts,
                status,
                hold,
                failures,
                UndoState.EMPTY);
    }

    private Status gameStatus() {
        if (playing.size() < Math.min(2, setup.seats().size())) {
            return new Status.Over(playing);
        }
        return PluginFault.guard(setup.game().plugin(), () -> {
            Status status = setup.game().game().status(state(Object.class), this);
            if (status instanceof Status.Over over) {
                return new Status.Over(winnersOf(over), false, over.score());
            }
            List<Seat> awaited = stillPlaying(status.awaited());
            if (awaited.isEmpty()) {
                throw new IllegalStateException("The game is not over, yet awaits nobody who is still playing");
            }
            return new Status.Awaiting(awaited);
        });
    }

    /** Seats that draw after a resignation have still beaten whoever resigned. Before 1.2.0 each game decided that. */
    private List<Seat> winnersOf(Status.Over end) {
        List<Seat> winners = stillPlaying(end.winners());
        boolean someoneResigned = playing.size() < setup.seats().size();
        return winners.isEmpty() && someoneResigned && !setup.begunBefore("1.2.0") ? playing : winners;
    }

    private List<Seat> heldFor(RuleMove move) {
        return stillPlaying(
                PluginFault.guard(move.rule().plugin(), () -> move.heldFor().apply(this)));
    }

    private List<Seat> stillPlaying(List<Seat> seats) {
        return playing.containsAll(seats)
                ? seats
                : seats.stream().filter(playing::contains).toList();
    }

    @Override
    public <S> S state(Class<S> published) {
        return published.cast(requireNonNull(state, "The game has not started yet"));
    }

    @Override
    @SuppressWarnings({"unchecked", "ReferenceEquality"
    }) // The cache holds this ruling's answer for this same state object.
    public <Q, A> A ask(Ruling<Q, A> ruling, Q about) {
        if (ruling != OpenGames.MOVES) {
            return setup.rulebook().ask(ruling, about, this);
        } else if (about != cachedState) {
            cachedMoves = setup.rulebook().ask(ruling, about, this);
            cachedState = about;
        }
        return (A) cachedMoves;
    }

    @Override
    public <Q, A> A ask(Term<Q, A> term, Q about) {
        Formulas formulas = setup.rulebook().formulas();
        // Passing this copy as the terms reports a formula's failure even in a term that another term asks.
        return formulas.amendATerm() && (term.remembered() == 0 || formulas.amend(term))
                ? setup.rulebook().ask(term, about, this)
                : setup.ask(term, about);
    }

    @Override
    @SuppressWarnings("unchecked") // Memory.becomes takes only values of the memory's own type.
    public <M> M recall(Memory<M> memory) {
        secretRead |= secretMemories.contains(memory);
        return (M) memories.getOrDefault(memory, memory.initial());
    }

    @Override
    public List<Seat> playing() {
        return playing;
    }

    @Override
    public Dice dice(String purpose) {
        return roll(purpose, Optional.empty());
    }

    @Override
    public Dice dice(String purpose, Audience seenBy) {
        return roll(purpose, Optional.of(seenBy));
    }

    private Dice roll(String purpose, Optional<Audience> seenBy) {
        secretRead |= seenBy.filter(Audience::open).isEmpty();
        dice = dice.isEmpty() ? new HashMap<>() : dice;
        return dice.computeIfAbsent(purpose, any -> streams.apply(purpose, seenBy));
    }
}
