package org.arkush.app.support;

import com.google.common.collect.Sets;
import java.lang.ref.SoftReference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;

/**
 * Finds what some objects keep in memory, so that a test of a leak needs no garbage collection. It follows strong and
 * soft references, static fields included. The JDK's fields are closed, so of its classes only containers are entered.
 */
public final class Reachable {
    private Reachable() {}

    public static <T> List<T> from(Class<T> wanted, Object... roots) throws IllegalAccessException {
        Set<Object> seen = Sets.newIdentityHashSet();
        Queue<Object> next = new ArrayDeque<>(List.of(roots));
        while (!next.isEmpty()) {
            Object object = next.remove();
            if (seen.add(object)) {
                heldBy(object).stream().filter(Objects::nonNull).forEach(next::add);
            }
        }
        return seen.stream().filter(wanted::isInstance).map(wanted::cast).toList();
    }

    private static List<Object> heldBy(Object object) throws IllegalAccessException {
        List<Object> held = new ArrayList<>(List.of(object.getClass()));
        Class<?> type = object.getClass();
        for (; !type.isArray() && !type.getModule().isNamed(); type = type.getSuperclass()) {
            for (Field field : fieldsOf(type)) {
                field.setAccessible(true);
                held.add(field.get(object));
            }
        }
        boolean keepsDataInTheJdk = type != Object.class
                && type != Record.class
                && (type.isArray() || !Modifier.isAbstract(type.getModifiers()));
        if (keepsDataInTheJdk) {
            held.addAll(contentsOf(object));
        }
        return held;
    }

    private static List<Field> fieldsOf(Class<?> type) {
        try {
            return List.of(type.getDeclaredFields());
        } catch (NoClassDefFoundError optionalDependency) {
            return List.of();
        }
    }

    private static Collection<?> contentsOf(Object object) {
        if (object instanceof Object[] array) {
            return Arrays.asList(array);
        } else if (object instanceof Collection<?> collection) {
            return collection;
        } else if (object instanceof WeakHashMap<?, ?> map) {
            return map.values();
        } else if (object instanceof Map<?, ?> map) {
            return List.of(map.keySet().toArray(), map.values().toArray());
        } else if (object instanceof Map.Entry<?, ?> entry) {
            return Arrays.asList(entry.getKey(), entry.getValue());
        } else if (object instanceof AtomicReferenceArray<?> array) {
            return IntStream.range(0, array.length()).mapToObj(array::get).toList();
        }
        return Arrays.asList(new Object[] {valueOf(object)});
    }

    private static Object valueOf(Object object) {
        if (object instanceof Class<?> type) {
            return type.getClassLoader();
        } else if (object instanceof Optional<?> optional) {
            return optional.orElse(null);
        } else if (object instanceof AtomicReference<?> reference) {
            return reference.get();
        } else if (object instanceof SoftReference<?> reference) {
            return reference.get();
        } else if (object instanceof CompletableFuture<?> future) {
            return future.isCompletedExceptionally() ? null : future.getNow(null);
        }
        return null;
    }
}
