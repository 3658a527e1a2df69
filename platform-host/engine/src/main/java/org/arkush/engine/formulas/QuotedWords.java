package org.arkush.engine.formulas;

import static java.util.stream.Collectors.toCollection;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr.ExprKind.Kind;
import dev.cel.common.navigation.CelNavigableAst;
import dev.cel.common.navigation.CelNavigableExpr;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Terms;
import org.arkush.api.Text;
import org.arkush.engine.words.Spelling;

/** Refuses a formula that compares a fact with a word that the fact can never equal. */
record QuotedWords(Terms terms, AddedWords added) {
    /** Shorter words, such as k1 and k2, differ by one letter on purpose. */
    private static final int SHORTEST_WITH_A_TYPO = 4;

    void check(CelAbstractSyntaxTree formula, List<FormulaFact> facts) {
        List<FormulaFact> words = Immutables.only(facts, FormulaFact::holdsWords);
        CelNavigableAst.fromAst(formula)
                .getRoot()
                .allNodes()
                .filter(part ->
                        !words.isEmpty() && part.expr().constantOrDefault().getKind() == CelConstant.Kind.STRING_VALUE)
                .forEach(part -> check(part.expr().constant().stringValue(), comparedWith(part, words)));
    }

    private void check(String quoted, List<FormulaFact> facts) {
        Set<String> possible = facts.stream()
                .flatMap(fact -> Stream.concat(
                        fact.candidates().apply(terms, quoted).stream(), added.byFact().get(fact.published()).stream()))
                .collect(toCollection(TreeSet::new));
        if (possible.contains(quoted)) {
            return;
        }
        Text cause = Text.of("formula.never-matches", quoted, facts.get(0).name());
        Optional<String> meant =
                possible.stream().filter(word -> isMistyped(quoted, word)).findFirst();
        if (meant.isPresent()) {
            throw new Refusal("spelling.nearest", cause, meant.get());
        } else if (added.complete()) {
            throw Spelling.listing(
                    cause, possible.stream().map(word -> "'" + word + "'").toList());
        }
    }

    /** Finds the fact that the word is compared with. If a loop or a condition hides that, returns all the facts. */
    private static List<FormulaFact> comparedWith(CelNavigableExpr word, List<FormulaFact> facts) {
        CelNavigableExpr operand =
                word.parent().filter(list -> list.getKind() == Kind.LIST).orElse(word);
        List<String> beside = operand.parent().stream()
                .filter(call -> !call.expr().callOrDefault().function().equals("_?_:_"))
                .flatMap(call -> call.expr().callOrDefault().args().stream())
                .map(argument -> argument.identOrDefault().name())
                .toList();
        List<FormulaFact> direct = Immutables.only(facts, fact -> beside.contains(fact.name()));
        return direct.isEmpty() ? facts : direct;
    }

    private static boolean isMistyped(String quoted, String word) {
        int edits = LevenshteinDistance.getDefaultInstance()
                .apply(quoted.toLowerCase(Locale.ROOT), word.toLowerCase(Locale.ROOT));
        return edits <= (word.length() < SHORTEST_WITH_A_TYPO ? 0 : 1);
    }
}
