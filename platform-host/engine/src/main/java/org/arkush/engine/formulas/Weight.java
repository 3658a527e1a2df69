package org.arkush.engine.formulas;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.ast.CelExpr.ExprKind.Kind;
import dev.cel.common.types.CelKind;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.arkush.api.Refusal;

/**
 * What a part of a formula can come to at most. Lists must be flat and words cannot be joined, so nothing can double
 * itself again and again, and the cost is known before a match starts.
 *
 * @param steps how many it takes to work out
 * @param items how many it has, if it is a list
 */
record Weight(double steps, double items) {
    /** What a fact that is a list is reckoned at. */
    private static final int ITEMS_IN_A_FACT = 12;

    /** The function gives the refusal of a part that is not allowed. */
    static Weight of(CelExpr part, CelAbstractSyntaxTree tree, Function<CelExpr, Refusal> forbidden) {
        Function<CelExpr, Weight> weigh = inner -> of(inner, tree, forbidden);
        Predicate<CelExpr> isList = inner -> tree.getTypeOrThrow(inner.id()).kind() == CelKind.LIST;
        List<CelExpr> inside = switch (part.getKind()) {
            case CONSTANT, IDENT, COMPREHENSION -> List.of();
            case LIST -> part.list().elements();
            case CALL ->
                Stream.concat(part.call().target().stream(), part.call().args().stream())
                        .toList();
            default -> throw forbidden.apply(part);
        };
        String function = part.callOrDefault().function();
        boolean hidesAList = (part.getKind() == Kind.LIST || (function.equals("_?_:_") && !isList.test(part)))
                && inside.stream().anyMatch(isList);
        boolean joinsWords = function.equals("_+_")
                && !isList.test(part)
                && inside.stream().anyMatch(inner -> mayBeAWord(inner, tree));
        if (hidesAList || joinsWords) {
            throw forbidden.apply(part);
        } else if (part.getKind() == Kind.COMPREHENSION) {
            Weight range = weigh.apply(part.comprehension().iterRange());
            return new Weight(
                    range.steps + range.items * weigh.apply(part.comprehension().loopStep()).steps,
                    isList.test(part) ? range.items : 0);
        } else if (part.getKind() == Kind.IDENT) {
            // A loop's own result so far has a name that no fact can have.
            return new Weight(
                    1,
                    isList.test(part) && Character.isLetter(part.ident().name().charAt(0)) ? ITEMS_IN_A_FACT : 0);
        }
        List<Weight> weights = inside.stream().map(weigh).toList();
        double items = part.getKind() == Kind.LIST
                ? inside.size()
                : weights.stream().mapToDouble(Weight::items).sum();
        return new Weight(
                1 + items + weights.stream().mapToDouble(Weight::steps).sum(), isList.test(part) ? items : 0);
    }

    /** A length is of no fixed type either, but has no word among its parts. */
    private static boolean mayBeAWord(CelExpr part, CelAbstractSyntaxTree tree) {
        return Set.of(CelKind.STRING, CelKind.BYTES)
                .contains(tree.getTypeOrThrow(part.id()).kind());
    }
}
