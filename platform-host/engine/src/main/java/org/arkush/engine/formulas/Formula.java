package org.arkush.engine.formulas;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import dev.cel.bundle.Cel;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelIssue;
import dev.cel.common.CelValidationException;
import dev.cel.common.CelValidationResult;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.navigation.CelNavigableAst;
import dev.cel.common.navigation.CelNavigableExpr;
import dev.cel.common.types.CelType;
import dev.cel.common.types.SimpleType;
import dev.cel.runtime.CelEvaluationException;
import dev.cel.runtime.CelRuntime;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.api.rules.Fact;
import org.arkush.engine.plugins.PluginFault;
import org.arkush.engine.words.Spelling;

/** A formula that has been read and checked. */
final class Formula {
    private static final int MOST_STEPS = 20_000;

    /** A term has a lower limit, since dealers and bots ask it thousands of times in a row. */
    private static final int MOST_STEPS_OF_A_TERM = 2_000;

    /** The length that is assumed for a list when a formula's cost is estimated before the match. */
    private static final int USUAL_ITEMS = 12;

    /** An environment takes milliseconds to build. It refers to no plugin's class, so it is safe to keep. */
    private static final LoadingCache<Map<String, Fact.Kind>, Cel> ENVIRONMENTS =
            CacheBuilder.newBuilder().maximumSize(64).build(CacheLoader.from(CelEnvironment::withFacts));

    private static final Pattern NAME = Pattern.compile("\\p{L}\\w*");
    private static final int QUOTED = 16;

    private final String text;
    private final Slot slot;
    private final List<FormulaFact> needs;
    private final CelAbstractSyntaxTree checked;
    private final int steps;
    private final boolean hasFractions;
    private final CelRuntime.Program program;

    /** Throws a {@link Refusal} that names the place of any fault. */
    Formula(String text, Slot slot) {
        this.text = text;
        this.slot = slot;
        Cel cel = ENVIRONMENTS.getUnchecked(slot.facts().stream()
                .collect(Collectors.toMap(FormulaFact::name, FormulaFact::kind, (first, again) -> first)));
        CelAbstractSyntaxTree parsed = treeOf(cel.parse(text), "formula.unreadable");
        this.needs = factsIn(parsed);
        this.checked = treeOf(cel.check(CelEnvironment.withLooseFractions(parsed)), "formula.mismatch");
        partsOf(checked).stream()
                .filter(part -> FormulaCost.forbids(part, checked))
                .findFirst()
                .ifPresent(part -> {
                    throw faultAt(placeOf(part, parsed), "formula.forbidden");
                });
        requireAnswer(checked.getResultType());
        if (isTooCostlyWith(USUAL_ITEMS)) {
            throw new Refusal("formula.too-costly");
        }
        this.steps =
                (int) FormulaCost.of(checked.getExpr(), checked, USUAL_ITEMS).steps();
        this.hasFractions = checked.getTypeMap().values().stream()
                .anyMatch(type -> type.equals(SimpleType.DOUBLE) || type.equals(SimpleType.DYN));
        try {
            this.program = cel.createProgram(checked);
        } catch (CelEvaluationException e) {
            throw faultAt(0, "formula.unreadable");
        }
    }

    List<FormulaFact> needs() {
        return needs;
    }

    int steps() {
        return steps;
    }

    /** Returns nothing if the formula fails, gives an impossible answer, or meets lists too long for its loops. */
    Optional<Object> answer(FormulaContext context) {
        try {
            Map<String, Object> facts = new HashMap<>();
            int longest = 0;
            for (FormulaFact fact : needs) {
                Object value = requireNonNull(fact.value().apply(context), fact.name());
                facts.putIfAbsent(fact.name(), CelEnvironment.valueOf(value));
                longest = Math.max(longest, value instanceof List<?> list ? list.size() : 0);
            }
            return longest > USUAL_ITEMS && isTooCostlyWith(longest)
                    ? Optional.empty()
                    : slot.accept(evaluate(facts, context.terms()), context.standard());
        } catch (PluginFault fault) {
            throw fault;
        } catch (CelEvaluationException | Refusal failure) {
            return Optional.empty();
        }
    }

    void check(QuotedWords words) {
        words.check(checked, needs);
    }

    /** CEL lets a fraction become infinite or NaN, as when it is divided by zero. Here that fails, as for a whole number. */
    private Object evaluate(Map<String, Object> facts, Terms terms) throws CelEvaluationException {
        if (!hasFractions) {
            return program.eval(facts);
        }
        return program.trace(facts, (part, value) -> {
            if (value instanceof Double fraction && !Double.isFinite(fraction) && !terms.begunBefore("1.2.0")) {
                throw new ArithmeticException("Not a finite number");
            }
        });
    }

    private boolean isTooCostlyWith(int itemsInAFact) {
        return FormulaCost.of(checked.getExpr(), checked, itemsInAFact).steps()
                > (slot.isTerm() ? MOST_STEPS_OF_A_TERM : MOST_STEPS);
    }

    private CelAbstractSyntaxTree treeOf(CelValidationResult result, String fault) {
        try {
            return result.getAst();
        } catch (CelValidationException e) {
            CelIssue first = e.getErrors().get(0);
            throw first.getMessage().contains("recursion")
                    ? new Refusal("formula.too-deep")
                    : faultAt(first.getSourceLocation().getColumn(), fault);
        }
    }

    /** Returns the facts that the formula reads. An unknown name is refused, with the nearest known one as a hint. */
    private List<FormulaFact> factsIn(CelAbstractSyntaxTree tree) {
        List<CelExpr> parts = partsOf(tree);
        Set<String> ofLoops = parts.stream()
                .map(CelExpr::comprehensionOrDefault)
                .flatMap(loop -> Stream.of(loop.iterVar(), loop.accuVar()))
                .collect(toSet());
        List<String> facts = slot.facts().stream().map(FormulaFact::name).toList();
        Set<String> used = new HashSet<>();
        for (CelExpr part : parts) {
            String name = part.identOrDefault().name();
            String function = part.callOrDefault().function();
            if (!name.isEmpty() && !facts.contains(name) && !ofLoops.contains(name)) {
                throw unknown("formula.unknown-fact", name, facts, placeOf(part, tree));
            } else if (NAME.matcher(function).matches() && !CelEnvironment.FUNCTIONS.contains(function)) {
                throw unknown(
                        "formula.unknown-function",
                        function,
                        Immutables.joined(CelEnvironment.FUNCTIONS, CelEnvironment.LOOPS),
                        text.lastIndexOf(function, placeOf(part, tree)));
            }
            used.add(name);
        }
        return slot.facts().stream().filter(fact -> used.contains(fact.name())).toList();
    }

    private void requireAnswer(CelType given) {
        Set<CelType> wanted = slot.answer() == Fact.Kind.LENGTH
                ? Set.of(SimpleType.INT, SimpleType.DOUBLE, SimpleType.DYN)
                : Set.of(CelEnvironment.typeOf(slot.answer()));
        if (!wanted.contains(given)) {
            Fact.Kind kind = Stream.of(Fact.Kind.values())
                    .filter(each -> CelEnvironment.typeOf(each).kind() == given.kind())
                    .findFirst()
                    .orElse(Fact.Kind.LENGTH);
            throw new Refusal("formula.wrong-answer", slot.answerInWords(), FormulaFact.inWords(kind));
        }
    }

    private static List<CelExpr> partsOf(CelAbstractSyntaxTree tree) {
        return CelNavigableAst.fromAst(tree)
                .getRoot()
                .allNodes()
                .map(CelNavigableExpr::expr)
                .toList();
    }

    private static int placeOf(CelExpr part, CelAbstractSyntaxTree tree) {
        return tree.getSource().getPositionsMap().getOrDefault(part.id(), 0);
    }

    private static Refusal unknown(String fault, String name, List<String> known, int place) {
        return new Refusal("formula.at", place + 1, Spelling.reason(fault, name, known));
    }

    private Refusal faultAt(int place, String fault) {
        String rest = text.codePoints()
                .skip(Math.max(0, place))
                .limit(QUOTED)
                .mapToObj(Character::toString)
                .collect(joining());
        return rest.isEmpty()
                ? new Refusal("formula.cut-short")
                : new Refusal("formula.at", Math.max(0, place) + 1, Text.of(fault, rest));
    }
}
