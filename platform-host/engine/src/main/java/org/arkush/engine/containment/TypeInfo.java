package org.arkush.engine.containment;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/**
 * The outline of a class. Names are the JVM's internal ones, such as {@code java/util/List}.
 *
 * @param members those that it declares itself
 */
public record TypeInfo(
        String name,
        Origin origin,
        int modifiers,
        Optional<String> superclass,
        List<String> interfaces,
        Set<Member> members) {

    /** Whose class it is, which decides what a contained plugin may do with it. */
    public enum Origin {
        /** The plugin's own, or another contained plugin's. */
        CONTAINED,
        /** The API's or a bundled plugin's, and promised to authors. */
        PROMISED,
        /** Of a plugin that has full rights. */
        TRUSTED,
        /** Anybody else's: the JDK's, a library's or the host's. Only the {@link AllowList} opens it. */
        OTHER
    }

    boolean isInterface() {
        return Modifier.isInterface(modifiers);
    }

    static TypeInfo of(ClassNode type) {
        Set<Member> members = new HashSet<>();
        type.fields.forEach(field -> members.add(new Member(field.name, field.desc)));
        type.methods.forEach(method -> members.add(new Member(method.name, method.desc)));
        return new TypeInfo(
                type.name,
                Origin.CONTAINED,
                type.access,
                Optional.ofNullable(type.superName),
                List.copyOf(type.interfaces),
                members);
    }

    /** Does not initialise the class, so none of its code runs. */
    public static TypeInfo of(Class<?> type, Origin origin) {
        Set<Member> members = new HashSet<>();
        for (Field field : type.getDeclaredFields()) {
            members.add(new Member(field.getName(), Type.getDescriptor(field.getType())));
        }
        for (Method method : type.getDeclaredMethods()) {
            members.add(new Member(method.getName(), Type.getMethodDescriptor(method)));
        }
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            members.add(new Member("<init>", Type.getConstructorDescriptor(constructor)));
        }
        return new TypeInfo(
                Type.getInternalName(type),
                origin,
                type.getModifiers(),
                Optional.<Class<?>>ofNullable(type.isInterface() ? Object.class : type.getSuperclass())
                        .map(Type::getInternalName),
                Stream.of(type.getInterfaces()).map(Type::getInternalName).toList(),
                members);
    }
}
