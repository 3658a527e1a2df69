package org.arkush.seabattle.internal;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.arkush.api.grid.Cell;

/** An immutable value that depends on a cell alone, made once and shared by every match in memory. */
final class ByCell<T> {
    private final Map<Cell, T> made = new ConcurrentHashMap<>();
    private final Function<Cell, T> maker;

    ByCell(Function<Cell, T> maker) {
        this.maker = maker;
    }

    T at(Cell cell) {
        T known = made.get(cell);
        return known != null ? known : made.computeIfAbsent(cell, maker);
    }
}
