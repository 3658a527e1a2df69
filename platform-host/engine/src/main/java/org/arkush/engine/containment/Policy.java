package org.arkush.engine.containment;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.arkush.engine.containment.AllowList.Charges;
import org.arkush.engine.containment.TypeInfo.Origin;
import org.objectweb.asm.Type;

/**
 * Decides which types and members one plugin may use. A member is judged by the class that declares it, so inheriting
 * one gains nothing. What cannot be found is allowed, since the JVM will not find it either.
 */
final class Policy {
    private static final String OBJECT = Type.getInternalName(Object.class);
    private static final Set<String> ARITHMETIC =
            Set.of("java/lang/Math", "java/lang/StrictMath", "java/lang/Integer", "java/lang/Long", "java/lang/Double");

    private final Function<String, Optional<TypeInfo>> finder;
    private final Map<String, Optional<TypeInfo>> types = new HashMap<>();
    private final Map<String, List<TypeInfo>> hierarchies = new HashMap<>();

    Policy(Function<String, Optional<TypeInfo>> finder) {
        this.finder = finder;
    }

    /** The type, if the plugin may not extend it, make it or hold its {@code Class}. */
    Optional<TypeInfo> forbidden(String name) {
        Type type = Type.getObjectType(name);
        Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
        return element.getSort() == Type.OBJECT
                ? find(element.getInternalName()).filter(found -> !isOpen(found))
                : Optional.empty();
    }

    /** The type that is to blame, if the plugin may not use this member. */
    Optional<TypeInfo> forbidden(String owner, Member member) {
        return forbidden(owner)
                .filter(any -> !owner.startsWith("["))
                .or(() -> declarers(owner, member)
                        .filter(type -> !allows(type, member))
                        .findFirst());
    }

    /** The members of contained interfaces that this type has. A call of one may land in a method that it inherits. */
    Stream<Member> interfaceMembersOf(String name) {
        return hierarchyOf(name).stream()
                .filter(type -> type.origin() == Origin.CONTAINED && type.isInterface())
                .flatMap(type -> type.members().stream());
    }

    /** Any supertype that declares the member and does not allow it. */
    Optional<TypeInfo> forbiddenAbove(String name, Member member) {
        return hierarchyOf(name).stream()
                .filter(type -> type.members().contains(member) && !allows(type, member))
                .findFirst();
    }

    /** Whether it is like {@code Math.max} or {@code grid.indexOf(cell)}, and so is handed none of the plugin's code to run. */
    boolean computesOnValues(String owner, Member method) {
        return isValue(Type.getObjectType(owner))
                && !overrides(owner, method)
                && Stream.of(Type.getArgumentTypes(method.descriptor())).allMatch(this::isValue);
    }

    private boolean isValue(Type type) {
        return type.getSort() < Type.ARRAY
                || ARITHMETIC.contains(type.getInternalName())
                || (type.getSort() == Type.OBJECT
                        && find(type.getInternalName())
                                .filter(found ->
                                        found.origin() == Origin.PROMISED && Modifier.isFinal(found.modifiers()))
                                .isPresent());
    }

    boolean overrides(String name, Member member) {
        return hierarchyOf(name).stream()
                .skip(1)
                .anyMatch(type -> type.members().contains(member));
    }

    /** The class whose member a call names, unless that is contained. */
    Optional<TypeInfo> foreignDeclarer(String owner, Member member) {
        return declarers(owner, member).findFirst().filter(type -> type.origin() != Origin.CONTAINED);
    }

    Optional<Charges> listing(TypeInfo declarer, Member member) {
        Stream<TypeInfo> places = member.isConstructor() ? Stream.of(declarer) : hierarchyOf(declarer.name()).stream();
        return places.flatMap(type -> AllowList.find(type.name(), member).stream())
                .findFirst();
    }

    /**
     * The nearest superclass that declares a method, or else each interface that does. For a field it is every
     * supertype that has one of that name, since the JVM looks for fields in another order.
     */
    private Stream<TypeInfo> declarers(String owner, Member member) {
        List<TypeInfo> all = hierarchyOf(owner.startsWith("[") ? OBJECT : owner).stream()
                .filter(type -> type.members().contains(member))
                .toList();
        boolean oneWins = !member.isField()
                && !all.isEmpty()
                && (!all.get(0).isInterface() || all.get(0).name().equals(owner));
        return all.stream().limit(oneWins ? 1 : all.size());
    }

    private boolean allows(TypeInfo declarer, Member member) {
        return switch (declarer.origin()) {
            case CONTAINED, PROMISED -> true;
            case TRUSTED -> false;
            case OTHER -> listing(declarer, member).isPresent() && namesOnlyListedTypes(declarer, member);
        };
    }

    /** This keeps out the overloads that take a file or a stream, and those that a later Java adds. */
    private boolean namesOnlyListedTypes(TypeInfo declarer, Member member) {
        Type type = Type.getType(member.descriptor());
        Stream<Type> named = member.isField()
                ? Stream.of(type)
                : Stream.concat(Stream.of(type.getArgumentTypes()), Stream.of(type.getReturnType()));
        return !declarer.name().startsWith("java/")
                || named.filter(each -> each.getSort() >= Type.ARRAY)
                        .allMatch(each -> forbidden(each.getInternalName()).isEmpty());
    }

    private static boolean isOpen(TypeInfo type) {
        return type.origin() == Origin.CONTAINED
                || type.origin() == Origin.PROMISED
                || (type.origin() == Origin.OTHER && AllowList.hasType(type.name()));
    }

    /** The type, then its superclasses, then all their interfaces with the nearest first. */
    private List<TypeInfo> hierarchyOf(String name) {
        return hierarchies.computeIfAbsent(name, any -> {
            // A damaged class may be its own ancestor.
            Set<String> seen = new HashSet<>();
            List<TypeInfo> all = new ArrayList<>();
            Optional<TypeInfo> next = find(name);
            while (next.isPresent() && seen.add(next.get().name())) {
                all.add(next.get());
                next = next.get().superclass().flatMap(this::find);
            }
            for (int index = 0; index < all.size(); index++) {
                for (String each : all.get(index).interfaces()) {
                    find(each).filter(type -> seen.add(each)).ifPresent(all::add);
                }
            }
            return all;
        });
    }

    private Optional<TypeInfo> find(String name) {
        return types.computeIfAbsent(name, finder);
    }
}
