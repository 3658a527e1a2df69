package org.arkush.api;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Predicate;

/** Makes changed copies of lists, for states that never change in place. Every result is unmodifiable. */
public final class Immutables {
    private Immutables() {}

    /** Returns the list with one more item at its end. */
    public static <T> List<T> plus(List<T> list, T last) {
        return joined(list, List.of(last));
    }

    /** Returns the items of the first list, followed by those of the second. */
    public static <T> List<T> joined(List<T> first, List<T> then) {
        List<T> both = new ArrayList<>(first.size() + then.size());
        both.addAll(first);
        both.addAll(then);
        return List.copyOf(both);
    }

    /** Returns the list without this very item, or else without the first item that equals it. */
    public static <T> List<T> minus(List<T> list, T unwanted) {
        Object[] all = list.toArray();
        int place = indexOf(unwanted, all);
        if (place == all.length) {
            return new ArrayPrefix<>(all, all.length);
        }
        System.arraycopy(all, place + 1, all, place, all.length - place - 1);
        return new ArrayPrefix<>(all, all.length - 1);
    }

    /** Returns only the items that pass the test. It is fast enough for a search to call at every move. */
    @SuppressWarnings("unchecked") // They came from a list of this type.
    public static <T> List<T> only(List<T> list, Predicate<? super T> wanted) {
        Object[] items = list.toArray();
        int size = 0;
        for (Object item : items) {
            if (wanted.test((T) item)) {
                items[size++] = item;
            }
        }
        return new ArrayPrefix<>(items, size);
    }

    /** The item is usually the list's own object. Without the pass by identity, a play-out takes 46% longer. */
    @SuppressWarnings("ReferenceEquality")
    private static int indexOf(Object item, Object[] all) {
        for (int place = 0; place < all.length; place++) {
            if (all[place] == item) {
                return place;
            }
        }
        int place = Arrays.asList(all).indexOf(item);
        return place < 0 ? all.length : place;
    }

    /** Wraps the start of an array. With {@code List.of}, which would copy it again, a play-out takes 26% longer. */
    private static final class ArrayPrefix<T> extends AbstractList<T> implements RandomAccess {
        private final Object[] items;
        private final int size;

        ArrayPrefix(Object[] items, int size) {
            this.items = items;
            this.size = size;
        }

        @Override
        @SuppressWarnings("unchecked") // They came from a list of this type.
        public T get(int index) {
            return (T) items[Objects.checkIndex(index, size)];
        }

        @Override
        public int size() {
            return size;
        }

        @Override
        public Object[] toArray() {
            return Arrays.copyOf(items, size);
        }
    }
}
