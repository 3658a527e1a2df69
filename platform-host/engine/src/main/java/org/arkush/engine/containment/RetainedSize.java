package org.arkush.engine.containment;

import com.google.common.collect.Sets;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Estimates the memory that some objects hold on to. It looks into the plugin's own objects and the API's, and into the
 * JDK's arrays and collections. Anything else counts as one small object.
 */
final class RetainedSize {
    private static final int BYTES_FOR_AN_OBJECT = 24;
    private static final int BYTES_FOR_AN_ELEMENT = 4;

    private final Predicate<Class<?>> isOwn;
    private final Set<Object> seen = Sets.newIdentityHashSet();
    private final Deque<Object> waiting = new ArrayDeque<>();

    private RetainedSize(Predicate<Class<?>> isOwn) {
        this.isOwn = isOwn;
    }

    /** Stops counting once the limit is passed. A {@code Class} among the roots stands for its static fields. */
    static long of(Collection<Object> roots, Predicate<Class<?>> isOwn, long limit) {
        RetainedSize walk = new RetainedSize(isOwn);
        roots.forEach(walk::reach);
        long bytes = 0;
        while (!walk.waiting.isEmpty() && bytes <= limit) {
            Object next = walk.waiting.pop();
            try {
                bytes += BYTES_FOR_AN_OBJECT + (long) Budget.sizeOf(next) * bytesForAnElementOf(next);
                if (bytes <= limit) {
                    walk.reachPartsOf(next);
                }
            } catch (RuntimeException | ReflectiveOperationException | LinkageError changedOrUnreadable) {
                // Another thread may be changing it. It is counted the next time.
            }
        }
        return bytes;
    }

    private static int bytesForAnElementOf(Object holder) {
        if (holder instanceof byte[] || holder instanceof boolean[] || holder instanceof CharSequence) {
            return 1;
        } else if (holder instanceof Map || holder instanceof Set) {
            return BYTES_FOR_AN_OBJECT;
        }
        return holder instanceof long[] || holder instanceof double[] ? Long.BYTES : BYTES_FOR_AN_ELEMENT;
    }

    private void reachPartsOf(Object holder) throws IllegalAccessException {
        if (holder instanceof Object[] array) {
            Arrays.asList(array).forEach(this::reach);
        } else if (holder instanceof Collection<?> collection) {
            reach(collection.toArray());
        } else if (holder instanceof Map<?, ?> map) {
            reach(map.keySet().toArray());
            reach(map.values().toArray());
        } else if (holder instanceof Optional<?> optional) {
            optional.ifPresent(this::reach);
        } else if (holder instanceof AtomicReference<?> reference) {
            reach(reference.get());
        }
        Class<?> type = holder instanceof Class<?> named ? named : holder.getClass();
        for (; type != null; type = type.getSuperclass()) {
            if (isOwn.test(type) || (type.getName().startsWith("org.arkush.api.") && !(holder instanceof Class))) {
                reachFieldsOf(holder, type);
            }
        }
    }

    private void reachFieldsOf(Object holder, Class<?> type) throws IllegalAccessException {
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) == holder instanceof Class
                    && !field.getType().isPrimitive()) {
                field.setAccessible(true);
                reach(field.get(holder));
            }
        }
    }

    private void reach(@Nullable Object value) {
        if (value != null && seen.add(value)) {
            waiting.push(value);
        }
    }
}
