package org.arkush.engine.formulas;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.arkush.api.Audience;
import org.arkush.api.Event;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Status;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.Viewer;
import org.arkush.api.options.BadValue;
import org.arkush.api.rules.Question;
import org.arkush.api.rules.Ruling;
import org.arkush.api.rules.Situation;
import org.arkush.api.rules.Term;
import org.arkush.engine.plugins.InstalledGame;
import org.arkush.engine.plugins.PluginFault;
import org.jspecify.annotations.Nullable;

/** The formulas in force in a match. Each is applied to its question's answer after all house rules. */
public final class Formulas {

    /** The steps to find a formula's facts, beside the steps of the formula itself. */
    private static final int STEPS_TO_ASK = 100;

    private final InstalledGame game;
    private final Map<String, InForce> byQuestion = new LinkedHashMap<>();
    private final Map<String, Formula> byKey = new LinkedHashMap<>();
    private final boolean amendATerm;
    private final CheckBudget budget = new CheckBudget();

    /**
     * A formula as it was given.
     *
     * @param key the key of the option that holds it
     * @param seat the seat that it is for; empty if it is for every seat without one of its own
     */
    public record Source(String key, Slot slot, Optional<Seat> seat, String text) {}

    /** Terms that implement this are told when a formula fails. */
    public interface FailureListener {
        void formulaFailed(Event failure);
    }

    /** Finds the name of a house rule that hides a fact. */
    public interface HiddenFacts {
        Optional<Text> ruleThatHides(String fact, List<Question<?, ?, ?>> hiders);
    }

    private record InForce(String key, Slot slot, Map<Optional<Seat>, Formula> bySeat) {}

    /** Refuses a formula that cannot be read, is of the wrong type, or needs a hidden fact. */
    public Formulas(InstalledGame game, List<Source> given, HiddenFacts rules) {
        this.game = game;
        this.amendATerm = given.stream().anyMatch(source -> source.slot().isTerm());
        for (Source source : given) {
            try {
                Formula formula = new Formula(source.text(), source.slot());
                formula.needs()
                        .forEach(fact -> rules.ruleThatHides(fact.published(), fact.hiders())
                                .ifPresent(rule -> {
                                    throw new Refusal("formula.hidden-fact", fact.name(), rule);
                                }));
                byKey.put(source.key(), formula);
                byQuestion
                        .computeIfAbsent(
                                source.slot().question.id(),
                                id -> new InForce(source.key(), source.slot(), new HashMap<>()))
                        .bySeat()
                        .put(source.seat(), formula);
            } catch (Refusal refusal) {
                throw new BadValue(source.key(), refusal.reason());
            }
        }
    }

    /** Refuses a formula that compares a fact with a word that it can never be. */
    public void checkWords(Terms terms, AddedWords added) {
        byKey.forEach((key, formula) -> PluginFault.run(game.plugin(), () -> {
            try {
                formula.check(new QuotedWords(terms, added));
            } catch (PluginFault fault) {
                throw fault;
            } catch (Refusal refusal) {
                throw new BadValue(key, refusal.reason());
            }
        }));
    }

    /** Refuses a formula that has no meaning in a match where a seat has several enemies. */
    public void refuseFactsOfOneEnemy() {
        byKey.forEach((key, formula) -> {
            for (FormulaFact fact : formula.needs()) {
                if (fact.isOfOneEnemy()) {
                    throw new BadValue(key, Text.of("formula.for-two", fact.name()));
                }
            }
        });
    }

    public boolean amend(Question<?, ?, ?> question) {
        return !byQuestion.isEmpty() && byQuestion.containsKey(question.id());
    }

    /** Whether the formula that all seats share ignores the standard answer. */
    public boolean replace(Question<?, ?, ?> question) {
        return Optional.ofNullable(byQuestion.get(question.id()))
                .map(inForce -> inForce.bySeat().get(Optional.<Seat>empty()))
                .filter(formula ->
                        formula.needs().stream().noneMatch(fact -> fact.name().equals(Slot.STANDARD)))
                .isPresent();
    }

    /** About how many steps the formulas add to a move. */
    public int steps() {
        return byQuestion.values().stream()
                .mapToInt(inForce -> (inForce.slot().isOutcome() ? 2 : 1)
                        * inForce.bySeat().values().stream()
                                .mapToInt(formula -> STEPS_TO_ASK + formula.steps())
                                .sum())
                .sum();
    }

    /**
     * Asks the terms about each seat and those behind a spectator's view, so that a failing formula is reported with
     * the move. Otherwise only scenes and bots might ask them, and those have no listener.
     */
    public void probeTerms(Situation listener) {
        if (!amendATerm) {
            return;
        }
        for (InForce inForce : byQuestion.values()) {
            inForce.slot()
                    .termAboutASeat()
                    .ifPresent(term -> listener.seats().forEach(seat -> listener.ask(term, seat)));
        }
        PluginFault.run(
                game.plugin(), () -> game.game().view(listener.state(Object.class), Viewer.SPECTATOR, listener));
    }

    /** Runs a set-up's check, and refuses a formula that makes it slow. */
    public void withinBudget(Runnable check) {
        budget.limit(check);
    }

    public boolean amendATerm() {
        return amendATerm;
    }

    /** A term's formula reads only the facts of its subject, so it needs no state. */
    public <Q, A> A adjust(Term<Q, A> term, Q about, A standard, Terms terms) {
        return adjust(term, about, standard, terms, null);
    }

    public <Q, A> A adjust(Ruling<Q, A> ruling, Q about, A standard, Situation now) {
        return adjust(ruling, about, standard, now, now);
    }

    @SuppressWarnings("unchecked") // A slot gives only answers of its own question's type.
    private <Q, A> A adjust(Question<Q, A, ?> question, Q about, A standard, Terms context, @Nullable Situation now) {
        InForce inForce = byQuestion.isEmpty() ? null : byQuestion.get(question.id());
        if (inForce == null || !inForce.slot().due.test(about)) {
            return standard;
        }
        Slot slot = inForce.slot();
        Supplier<Object> view = Suppliers.memoize(() -> game.game()
                .view(
                        slot.state
                                .map(state -> state.apply(about))
                                .orElseGet(() -> requireNonNull(now).state(Object.class)),
                        Viewer.SPECTATOR,
                        context));
        BiFunction<Seat, Object, Object> answer =
                (seat, usual) -> answer(inForce, new FormulaContext(about, usual, seat, view, context));
        return (A)
                (slot.isOutcome()
                        ? outcome(
                                (Optional<Status.Over>) standard, now == null ? context.seats() : now.playing(), answer)
                        : answer.apply(
                                slot.seat.map(whose -> whose.apply(about)).orElse(Seat.ONE), standard));
    }

    /**
     * Applies the formula {@code wins} to each seat. Several winners make a draw, unless the game itself lets them
     * share the win. If the game has ended and the formula names no winner, that is a draw too.
     */
    private static Optional<Status.Over> outcome(
            Optional<Status.Over> standard, List<Seat> playing, BiFunction<Seat, Object, Object> wins) {
        List<Seat> usual = standard.map(Status.Over::winners).orElse(List.of());
        List<Seat> winners = playing.stream()
                .filter(seat -> (Boolean) wins.apply(seat, usual.contains(seat)))
                .toList();
        if (winners.isEmpty()) {
            return standard.map(over -> over.winners().isEmpty() ? over : Status.draw());
        }
        return Optional.of(
                winners.size() > 1 && !usual.containsAll(winners)
                        ? Status.draw()
                        : new Status.Over(winners, false, standard.flatMap(Status.Over::score)));
    }

    private Object answer(InForce inForce, FormulaContext call) {
        Formula formula = inForce.bySeat()
                .getOrDefault(Optional.of(call.seat()), inForce.bySeat().get(Optional.<Seat>empty()));
        budget.spend(inForce.key(), formula == null ? 0 : formula.steps());
        Optional<Object> answer = formula == null ? Optional.of(call.standard()) : formula.answer(call);
        if (answer.isEmpty() && call.terms() instanceof FailureListener listener) {
            Slot slot = inForce.slot();
            listener.formulaFailed(Event.of("formula-failed")
                    .with("formula", slot.name())
                    .told(
                            slot.secret ? Audience.only() : Audience.EVERYONE,
                            Text.of("formula.failed", slot.meaning())));
        }
        return answer.orElse(call.standard());
    }
}
