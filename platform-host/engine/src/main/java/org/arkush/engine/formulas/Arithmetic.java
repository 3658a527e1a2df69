package org.arkush.engine.formulas;

import com.google.errorprone.annotations.Immutable;
import dev.cel.bundle.CelBuilder;
import dev.cel.common.CelFunctionDecl;
import dev.cel.common.CelOverloadDecl;
import dev.cel.common.types.ListType;
import dev.cel.common.types.SimpleType;
import dev.cel.common.types.TypeParamType;
import dev.cel.runtime.CelFunctionBinding;
import dev.cel.runtime.CelFunctionOverload;
import java.util.Comparator;
import java.util.List;

/** What formulas can do with numbers beyond the language's own. */
final class Arithmetic {
    private static final TypeParamType ANY = TypeParamType.create("T");

    @Immutable
    private interface Summary {
        Number of(List<Number> numbers);
    }

    private Arithmetic() {}

    static void addTo(CelBuilder cel) {
        addSummary(cel, "sum", Arithmetic::sum);
        addSummary(cel, "max", numbers -> numbers.stream().max(bySize()).orElse(0L));
        addSummary(cel, "min", numbers -> numbers.stream().min(bySize()).orElse(0L));
        addMixed(cel, "_+_", Double::sum);
        addMixed(cel, "_-_", (one, other) -> one - other);
        addMixed(cel, "_*_", (one, other) -> one * other);
        addMixed(cel, "_/_", (one, other) -> one / other);
    }

    /** Declares a function in three forms, such as {@code max(list)}, {@code list.max()} and {@code max(a, b)}. */
    private static void addSummary(CelBuilder cel, String name, Summary work) {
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

    /** Allows an operator between a whole number and a fraction, which CEL itself refuses. */
    private static void addMixed(CelBuilder cel, String operator, CelFunctionOverload.Binary<Double, Double> work) {
        cel.addFunctionDeclarations(CelFunctionDecl.newFunctionDeclaration(
                        operator,
                        CelOverloadDecl.newGlobalOverload(
                                "int" + operator, SimpleType.DOUBLE, SimpleType.INT, SimpleType.DOUBLE),
                        CelOverloadDecl.newGlobalOverload(
                                "double" + operator, SimpleType.DOUBLE, SimpleType.DOUBLE, SimpleType.INT)))
                .addFunctionBindings(CelFunctionBinding.fromOverloads(
                        operator,
                        CelFunctionBinding.from(
                                "int" + operator,
                                Long.class,
                                Double.class,
                                (one, other) -> work.apply(one.doubleValue(), other)),
                        CelFunctionBinding.from(
                                "double" + operator,
                                Double.class,
                                Long.class,
                                (one, other) -> work.apply(one, other.doubleValue()))));
    }

    private static Comparator<Number> bySize() {
        return Comparator.comparingDouble(Number::doubleValue);
    }

    private static Number sum(List<Number> numbers) {
        if (numbers.stream().allMatch(Long.class::isInstance)) {
            return numbers.stream().mapToLong(Number::longValue).reduce(0, Math::addExact);
        }
        return numbers.stream().map(Number::doubleValue).reduce(0.0, Double::sum);
    }
}
