package org.arkush.engine.formulas;

import com.google.errorprone.annotations.Immutable;
import dev.cel.bundle.Cel;
import dev.cel.bundle.CelBuilder;
import dev.cel.bundle.CelFactory;
import dev.cel.common.CelFunctionDecl;
import dev.cel.common.CelOptions;
import dev.cel.common.CelOverloadDecl;
import dev.cel.common.types.CelType;
import dev.cel.common.types.ListType;
import dev.cel.common.types.SimpleType;
import dev.cel.common.types.TypeParamType;
import dev.cel.parser.CelStandardMacro;
import dev.cel.runtime.CelFunctionBinding;
import dev.cel.runtime.CelFunctionOverload;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.arkush.api.rules.Fact;

/** The Common Expression Language as formulas have it. It is slow to load, so only a match with a formula does. */
final class Dialect {
    /** The functions that have a name. All operators are allowed too. */
    static final List<String> FUNCTIONS = List.of("size", "sum", "max", "min", "int", "double");

    static final List<String> LOOPS = List.of("filter", "map", "all", "exists", "exists_one");

    /** For a list that is longer than {@link Weight} reckoned with. */
    private static final int MOST_ITERATIONS = 5_000;

    private static final int DEEPEST = 40;
    private static final TypeParamType ANY = TypeParamType.create("T");

    @Immutable
    private interface Summary {
        Number of(List<Number> numbers);
    }

    private Dialect() {}

    static Cel knowing(Map<String, Fact.Kind> facts) {
        CelBuilder cel = CelFactory.plannerCelBuilder()
                .setOptions(CelOptions.current()
                        .enableHeterogeneousNumericComparisons(true)
                        .comprehensionMaxIterations(MOST_ITERATIONS)
                        .maxParseRecursionDepth(DEEPEST)
                        .build())
                .setStandardMacros(
                        CelStandardMacro.FILTER,
                        CelStandardMacro.MAP,
                        CelStandardMacro.MAP_FILTER,
                        CelStandardMacro.ALL,
                        CelStandardMacro.EXISTS,
                        CelStandardMacro.EXISTS_ONE);
        addOverAList(cel, "sum", Dialect::sum);
        addOverAList(cel, "max", numbers -> Collections.max(numbers, Comparator.comparingDouble(Number::doubleValue)));
        addOverAList(cel, "min", numbers -> Collections.min(numbers, Comparator.comparingDouble(Number::doubleValue)));
        addMixed(cel, "_+_", Double::sum);
        addMixed(cel, "_-_", (one, other) -> one - other);
        addMixed(cel, "_*_", (one, other) -> one * other);
        addMixed(cel, "_/_", (one, other) -> one / other);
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
        };
    }

    static Object valueOf(Object fact) {
        if (fact instanceof List<?> list) {
            return list.stream().map(Dialect::valueOf).toList();
        }
        return fact instanceof Integer whole ? Long.valueOf(whole) : fact;
    }

    /** As {@code max(list)}, {@code list.max()} and {@code max(a, b)}. */
    private static void addOverAList(CelBuilder cel, String name, Summary work) {
        CelFunctionOverload overList = arguments -> work.of(
                ((List<?>) arguments[0]).stream().map(Number.class::cast).toList());
        cel.addFunctionDeclarations(CelFunctionDecl.newFunctionDeclaration(
                        name,
                        CelOverloadDecl.newGlobalOverload(name + "_list", ANY, ListType.create(ANY)),
                        CelOverloadDecl.newMemberOverload("list_" + name, ANY, ListType.create(ANY)),
                        CelOverloadDecl.newGlobalOverload(name + "_two", ANY, ANY, ANY)))
                .addFunctionBindings(
                        CelFunctionBinding.from(name + "_list", List.of(List.class), overList),
                        CelFunctionBinding.from("list_" + name, List.of(List.class), overList),
                        CelFunctionBinding.from(
                                name + "_two",
                                Number.class,
                                Number.class,
                                (one, other) -> work.of(List.of(one, other))));
    }

    /** Arithmetic between a whole number and a fraction, which the language itself refuses. */
    private static void addMixed(CelBuilder cel, String operator, CelFunctionOverload.Binary<Double, Double> work) {
        cel.addFunctionDeclarations(CelFunctionDecl.newFunctionDeclaration(
                        operator,
                        CelOverloadDecl.newGlobalOverload(
                                "int" + operator, SimpleType.DOUBLE, SimpleType.INT, SimpleType.DOUBLE),
                        CelOverloadDecl.newGlobalOverload(
                                "double" + operator, SimpleType.DOUBLE, SimpleType.DOUBLE, SimpleType.INT)))
                .addFunctionBindings(
                        CelFunctionBinding.from(
                                "int" + operator,
                                Long.class,
                                Double.class,
                                (one, other) -> work.apply(one.doubleValue(), other)),
                        CelFunctionBinding.from(
                                "double" + operator,
                                Double.class,
                                Long.class,
                                (one, other) -> work.apply(one, other.doubleValue())));
    }

    private static Number sum(List<Number> numbers) {
        if (numbers.stream().allMatch(Long.class::isInstance)) {
            return numbers.stream().mapToLong(Number::longValue).reduce(0, Math::addExact);
        }
        return numbers.stream().map(Number::doubleValue).reduce(0.0, Double::sum);
    }
}
