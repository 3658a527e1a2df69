package org.arkush.engine.formulas;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import dev.cel.bundle.Cel;
import dev.cel.common.CelAbstractSyntaxTree;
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
import org.arkush.api.Text;
import org.arkush.api.rules.Fact;
import org.arkush.engine.words.Spelling;

/** A formula that has been read and checked. */
final class Formula {
    private static final int MOST_STEPS = 20_000;

    /** Dealing and bots ask a term about many thousands of things at a time. */
    private static final int MOST_STEPS_OF_A_TERM = 2_000;

    /** Each costs milliseconds to make, and holds nothing of a plugin's. */
    private static final LoadingCache<Map<String, Fact.Kind>, Cel> DIALECTS =
            CacheBuilder.newBuilder().maximumSize(64).build(CacheLoader.from(Dialect::knowing));

    private static final Pattern NAME = Pattern.compile("\\p{L}\\w*");
    private static final int QUOTED = 16;

    private final String text;
    private final Slot slot;
    private final List<Known> needs;
    private final int steps;
    private final CelRuntime.Program program;

    /** Throws a {@link Refusal} that names the place of any fault. */
    Formula(String text, Slot slot) {
        this.text = text;
        this.slot = slot;
        Cel cel = DIALECTS.getUnchecked(
                slot.facts().stream().collect(Collectors.toMap(Known::name, Known::kind, (first, again) -> first)));
        CelAbstractSyntaxTree parsed = treeOf(cel.parse(text), "formula.unreadable");
        this.needs = factsIn(parsed);
        CelAbstractSyntaxTree checked = treeOf(cel.check(parsed), "formula.mismatch");
        requireAnswer(checked.getResultType());
        double weight = Weight.of(
                        checked.getExpr(), checked, part -> faultAt(placeOf(part, parsed), "formula.forbidden"))
                .steps();
        if (weight > (slot.isTerm() ? MOST_STEPS_OF_A_TERM : MOST_STEPS)) {
            throw new Refusal("formula.too-costly");
        }
        this.steps = (int) weight;
        try {
            this.program = cel.createProgram(checked);
        } catch (CelEvaluationException e) {
            throw faultAt(0, "formula.unreadable");
        }
    }

    List<Known> needs() {
        return needs;
    }

    int steps() {
        return steps;
    }

    /** Nothing if it fails, or gives an impossible answer. */
    Optional<Object> answer(Asking asking) {
        try {
            Map<String, Object> facts = new HashMap<>();
            needs.forEach(fact ->
                    facts.putIfAbsent(fact.name(), Dialect.valueOf(fact.value().apply(asking))));
            return slot.accept(program.eval(facts), asking.standard());
        } catch (CelEvaluationException | Refusal failure) {
            return Optional.empty();
        }
    }

    private CelAbstractSyntaxTree treeOf(CelValidationResult result, String fault) {
        try {
            return result.getAst();
        } catch (CelValidationException e) {
            throw faultAt(e.getErrors().get(0).getSourceLocation().getColumn(), fault);
        }
    }

    /** Refuses a name that is no fact, no loop's own and no function, and offers the nearest. */
    private List<Known> factsIn(CelAbstractSyntaxTree tree) {
        List<CelExpr> parts = CelNavigableAst.fromAst(tree)
                .getRoot()
                .allNodes()
                .map(CelNavigableExpr::expr)
                .toList();
        Set<String> ofLoops = parts.stream()
                .map(CelExpr::comprehensionOrDefault)
                .flatMap(loop -> Stream.of(loop.iterVar(), loop.accuVar()))
                .collect(toSet());
        List<String> facts = slot.facts().stream().map(Known::name).toList();
        Set<String> used = new HashSet<>();
        for (CelExpr part : parts) {
            String name = part.identOrDefault().name();
            String function = part.callOrDefault().function();
            if (!name.isEmpty() && !facts.contains(name) && !ofLoops.contains(name)) {
                throw unknown("formula.unknown-fact", name, facts, placeOf(part, tree));
            } else if (NAME.matcher(function).matches() && !Dialect.FUNCTIONS.contains(function)) {
                throw unknown(
                        "formula.unknown-function",
                        function,
                        Immutables.joined(Dialect.FUNCTIONS, Dialect.LOOPS),
                        text.indexOf(function));
            }
            used.add(name);
        }
        return slot.facts().stream().filter(fact -> used.contains(fact.name())).toList();
    }

    private void requireAnswer(CelType given) {
        Set<CelType> wanted = slot.answer() == Fact.Kind.LENGTH
                ? Set.of(SimpleType.INT, SimpleType.DOUBLE, SimpleType.DYN)
                : Set.of(Dialect.typeOf(slot.answer()));
        if (!wanted.contains(given)) {
            Fact.Kind kind = Stream.of(Fact.Kind.values())
                    .filter(each -> Dialect.typeOf(each).kind() == given.kind())
                    .findFirst()
                    .orElse(Fact.Kind.LENGTH);
            throw new Refusal("formula.wrong-answer", slot.answerInWords(), Known.inWords(kind));
        }
    }

    private static int placeOf(CelExpr part, CelAbstractSyntaxTree tree) {
        return tree.getSource().getPositionsMap().getOrDefault(part.id(), 0);
    }

    private static Refusal unknown(String fault, String name, List<String> known, int place) {
        return new Refusal(
                "formula.at", place + 1, Spelling.unknown(fault, name, known).reason());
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
