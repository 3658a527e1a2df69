package org.arkush.web.wire;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.arkush.api.grid.Cell;
import org.arkush.web.json.Fields;
import org.arkush.web.json.Items;

/** The small values that panels and inputs share. */
public final class Values {
    /** A record of a sealed type: which one it is, and its own fields. */
    private record Variant(String type, @JsonUnwrapped Object fields) {}

    private Values() {}

    public static String named(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    static Fields plus(Fields json, String name, Optional<?> value) {
        return value.map(present -> json.and(name, present)).orElse(json);
    }

    static Object cell(Cell cell) {
        return new int[] {cell.column(), cell.row()};
    }

    static Object cells(List<Cell> cells) {
        return new Items<>(cells, Values::cell);
    }

    static Object variant(Object value) {
        return new Variant(typeOf(value), value);
    }

    static String typeOf(Object variant) {
        return variant.getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }
}
