package org.arkush.engine.formulas;

import com.google.common.collect.Streams;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.ast.CelExpr.ExprKind.Kind;
import dev.cel.common.types.CelKind;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * An upper bound on the cost of a part of a formula. Lists must be flat and have a list type, so no value can keep
 * doubling, and the bound is known before the formula runs.
 *
 * @param steps how many it takes to work out
 * @param items how many it has, if it is a list
 */
record FormulaCost(double steps, double items) {
    private static final Set<CelKind> ALLOWED = EnumSet.of(CelKind.INT, CelKind.DOUBLE, CelKind.BOOL, CelKind.STRING);

    /** Whether a part has a type that formulas do not allow, or would hide a list from this estimate. */
    static boolean forbids(CelExpr part, CelAbstractSyntaxTree tree) {
        return switch (part.getKind()) {
            case IDENT, COMPREHENSION -> false;
            case CONSTANT -> !ALLOWED.contains(tree.getTypeOrThrow(part.id()).kind());
            case LIST -> inside(part).stream().anyMatch(inner -> isList(inner, tree));
            case CALL ->
                part.call().function().equals("_?_:_")
                        && !isList(part, tree)
                        && inside(part).stream().anyMatch(inner -> isList(inner, tree));
            default -> true;
        };
    }

    static FormulaCost of(CelExpr part, CelAbstractSyntaxTree tree, int itemsInAFact) {
        boolean isList = isList(part, tree);
        if (part.getKind() == Kind.COMPREHENSION) {
            FormulaCost range = of(part.comprehension().iterRange(), tree, itemsInAFact);
            FormulaCost step = of(part.comprehension().loopStep(), tree, itemsInAFact);
            return new FormulaCost(range.steps + range.items * step.steps, isList ? range.items : 0);
        } else if (part.getKind() == Kind.IDENT) {
            // A name that starts with @ is a loop's accumulator, and not a fact.
            return new FormulaCost(1, isList && !part.ident().name().startsWith("@") ? itemsInAFact : 0);
        }
        List<FormulaCost> costs = inside(part).stream()
                .map(inner -> of(inner, tree, itemsInAFact))
                .toList();
        double items = part.getKind() == Kind.LIST
                ? costs.size()
                : costs.stream().mapToDouble(FormulaCost::items).sum();
        return new FormulaCost(
                1 + items + costs.stream().mapToDouble(FormulaCost::steps).sum(), isList ? items : 0);
    }

    private static List<CelExpr> inside(CelExpr part) {
        return Streams.concat(
                        part.listOrDefault().elements().stream(),
                        part.callOrDefault().target().stream(),
                        part.callOrDefault().args().stream())
                .toList();
    }

    private static boolean isList(CelExpr part, CelAbstractSyntaxTree tree) {
        return tree.getTypeOrThrow(part.id()).kind() == CelKind.LIST;
    }
}
