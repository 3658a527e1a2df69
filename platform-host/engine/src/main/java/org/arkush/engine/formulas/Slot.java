package org.arkush.engine.formulas;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.arkush.api.Immutables;
import org.arkush.api.Seat;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.rules.Fact;
import org.arkush.api.rules.Facts;
import org.arkush.api.rules.Question;
import org.arkush.api.rules.Term;

/** A question that takes a formula, with all that its game has said about it. */
public final class Slot implements Facts.Topic<Object, Object> {
    /** The fact that is the answer without the formula. */
    static final String STANDARD = "standard";

    private static final String WINS = "wins";
    private static final int USUAL_MOST = 1_000;

    final Question<?, ?, ?> question;
    Optional<Function<Object, Seat>> seat = Optional.empty();
    Optional<Function<Object, Object>> state = Optional.empty();
    Predicate<Object> due = asked -> true;
    boolean secret;
    boolean subjectIsASeat;

    private final String name;
    private final Fact.Kind answer;
    private final List<FormulaFact> ofTheMatch;
    private final List<FormulaFact> ofTheSubject = new ArrayList<>();
    private final List<Example> examples = new ArrayList<>();
    private int least;
    private int most = USUAL_MOST;

    /** An example formula, with the sentence that explains it. */
    public record Example(Text sentence, String formula) {}

    private final boolean isOutcome;
    private final UnaryOperator<String> messageKeys;

    /** The list {@code ofTheMatch} is shared by all the game's slots, and is filled in later. */
    Slot(
            Question<?, ?, ?> question,
            Fact.Kind answer,
            boolean isOutcome,
            List<FormulaFact> ofTheMatch,
            UnaryOperator<String> messageKeys) {
        this.question = question;
        this.answer = answer;
        this.isOutcome = isOutcome;
        this.name = isOutcome ? WINS : question.id().substring(question.id().lastIndexOf('.') + 1);
        this.ofTheMatch = ofTheMatch;
        this.messageKeys = messageKeys;
    }

    public String name() {
        return name;
    }

    public Text meaning() {
        return Text.of(question.id());
    }

    public Text answerInWords() {
        return FormulaFact.inWords(answer);
    }

    public boolean isAboutASeat() {
        return seat.isPresent() || isOutcome();
    }

    public List<Example> examples() {
        return List.copyOf(examples);
    }

    public List<FormulaFact> facts() {
        List<FormulaFact> all = new ArrayList<>(List.of(new FormulaFact(STANDARD, answer, FormulaContext::standard)));
        all.addAll(published());
        if (isAboutASeat()) {
            all.add(new FormulaFact(
                    "seat", Fact.Kind.NUMBER, context -> context.seat().number()));
        }
        return all;
    }

    /** The facts that come from the game, and not from the host. */
    public List<FormulaFact> published() {
        return Immutables.joined(ofTheSubject, isAboutASeat() && !isTerm() ? ofTheMatch : List.of());
    }

    @Override
    public Slot whose(Function<Object, Seat> owner) {
        seat = Optional.of(owner);
        return this;
    }

    @Override
    public Slot at(Function<Object, Object> seen) {
        state = Optional.of(seen);
        return this;
    }

    @Override
    public Slot onlyWhen(Predicate<Object> asked) {
        due = asked;
        return this;
    }

    @Override
    public Slot knowing(Fact<Object> fact) {
        ofTheSubject.add(new FormulaFact(
                fact.name(),
                fact,
                Text.of(messageKeys.apply("fact." + fact.name())),
                context -> fact.value().apply(context.subject())));
        return this;
    }

    @Override
    public Slot between(int lowest, int highest) {
        least = lowest;
        most = highest;
        return this;
    }

    @Override
    public Slot inSecret() {
        secret = true;
        return this;
    }

    @Override
    public Slot example(String key, String formula) {
        examples.add(new Example(Text.of(messageKeys.apply("example." + key)), formula));
        return this;
    }

    Fact.Kind answer() {
        return answer;
    }

    /** Whether a house rule or a formula can change its answer. */
    public boolean isAmendedIn(Terms terms) {
        return terms.isAmended(question);
    }

    public boolean isOutcome() {
        return isOutcome;
    }

    boolean isTerm() {
        return question instanceof Term;
    }

    @SuppressWarnings("unchecked") // Its subject's type was read from its field.
    Optional<Term<Seat, ?>> termAboutASeat() {
        return isTerm() && subjectIsASeat ? Optional.of((Term<Seat, ?>) question) : Optional.empty();
    }

    /** Converts a formula's result to the standard answer's type. Returns nothing if it is not a possible answer. */
    Optional<Object> accept(Object result, Object standard) {
        if (answer == Fact.Kind.FLAG) {
            return Optional.of(result).filter(Boolean.class::isInstance);
        }
        if (!(result instanceof Number number)) {
            return Optional.empty();
        }
        double value = number.doubleValue();
        if (value == ((Number) standard).doubleValue()) {
            return Optional.of(standard);
        } else if (!(value >= least && value <= most)) {
            return Optional.empty();
        }
        return answer == Fact.Kind.LENGTH ? Optional.of(Math.rint(value * 100) / 100) : Optional.of(number.intValue());
    }
}
