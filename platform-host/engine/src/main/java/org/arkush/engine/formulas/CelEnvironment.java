package org.arkush.engine.formulas;

import dev.cel.bundle.Cel;
import dev.cel.bundle.CelBuilder;
import dev.cel.bundle.CelFactory;
import dev.cel.checker.CelStandardDeclarations;
import dev.cel.checker.CelStandardDeclarations.StandardFunction.Overload;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelMutableAst;
import dev.cel.common.CelOptions;
import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr.ExprKind.Kind;
import dev.cel.common.ast.CelMutableExpr;
import dev.cel.common.ast.CelMutableExpr.CelMutableCall;
import dev.cel.common.navigation.CelNavigableMutableAst;
import dev.cel.common.navigation.CelNavigableMutableExpr;
import dev.cel.common.navigation.TraversalOrder;
import dev.cel.common.types.CelType;
import dev.cel.common.types.ListType;
import dev.cel.common.types.SimpleType;
import dev.cel.parser.CelStandardMacro;
import dev.cel.runtime.CelStandardFunctions;
import dev.cel.runtime.standard.AddOperator.AddOverload;
import java.util.List;
import java.util.Map;
import org.arkush.api.rules.Fact;

/** Configures the Common Expression Language for formulas. CEL is slow to load, so only formulas touch this class. */
final class CelEnvironment {
    /** The functions that have a name. All operators are allowed too. */
    static final List<String> FUNCTIONS = List.of("size", "sum", "max", "min", "int", "double");

    static final List<String> LOOPS = List.of("filter", "map", "all", "exists", "exists_one");

    private static final int DEEPEST = 64;

    private CelEnvironment() {}

    /** String concatenation is left out, since a loop could double a string until memory ran out. */
    static Cel withFacts(Map<String, Fact.Kind> facts) {
        CelBuilder cel = CelFactory.plannerCelBuilder()
                .setOptions(CelOptions.current()
                        .enableHeterogeneousNumericComparisons(true)
                        .maxParseRecursionDepth(DEEPEST)
                        .build())
                .setStandardDeclarations(CelStandardDeclarations.newBuilder()
                        .filterFunctions((function, overload) ->
                                overload != Overload.Arithmetic.ADD_STRING && overload != Overload.Arithmetic.ADD_BYTES)
                        .build())
                .setStandardFunctions(CelStandardFunctions.newBuilder()
                        .filterFunctions((function, overload) ->
                                overload != AddOverload.ADD_STRING && overload != AddOverload.ADD_BYTES)
                        .build())
                .setStandardMacros(
                        CelStandardMacro.FILTER,
                        CelStandardMacro.MAP,
                        CelStandardMacro.MAP_FILTER,
                        CelStandardMacro.ALL,
                        CelStandardMacro.EXISTS,
                        CelStandardMacro.EXISTS_ONE);
        Arithmetic.addTo(cel);
        facts.forEach((name, kind) -> cel.addVar(name, typeOf(kind)));
        return cel.build();
    }

    /** A length is of no fixed type, so that whole numbers can stand beside it, as in {@code turn > 5 ? 24 : standard}. */
    static CelType typeOf(Fact.Kind kind) {
        return switch (kind) {
            case NUMBER -> SimpleType.INT;
            case LENGTH -> SimpleType.DYN;
            case FLAG -> SimpleType.BOOL;
            case WORD -> SimpleType.STRING;
            case NUMBERS -> ListType.create(SimpleType.INT);
            case WORDS -> ListType.create(SimpleType.STRING);
        };
    }

    /** Gives each fraction a dynamic type, so that {@code turn > 5 ? 7.5 : 4} is allowed too. */
    static CelAbstractSyntaxTree withLooseFractions(CelAbstractSyntaxTree parsed) {
        CelMutableAst tree = CelMutableAst.fromCelAst(parsed);
        CelNavigableMutableExpr root = CelNavigableMutableAst.fromAst(tree).getRoot();
        long lastId = root.maxId();
        for (CelMutableExpr fraction : root.allNodes(TraversalOrder.POST_ORDER)
                .map(CelNavigableMutableExpr::expr)
                .filter(CelEnvironment::isAFraction)
                .toList()) {
            fraction.setCall(CelMutableCall.create("dyn", CelMutableExpr.newInstance(fraction)));
            fraction.setId(++lastId);
        }
        return tree.toParsedAst(true);
    }

    static Object valueOf(Object fact) {
        if (fact instanceof List<?> list) {
            return list.stream().map(CelEnvironment::valueOf).toList();
        }
        return fact instanceof Integer whole ? Long.valueOf(whole) : fact;
    }

    private static boolean isAFraction(CelMutableExpr part) {
        return part.getKind() == Kind.CALL
                ? part.call().function().equals("double")
                : part.getKind() == Kind.CONSTANT && part.constant().getKind() == CelConstant.Kind.DOUBLE_VALUE;
    }
}
