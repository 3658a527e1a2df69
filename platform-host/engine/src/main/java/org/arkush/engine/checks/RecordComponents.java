package org.arkush.engine.checks;

import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the components of a plugin's records by reflection. */
final class RecordComponents {
    private RecordComponents() {}

    /** Returns the values by their components' names. A value may be null. */
    static Map<String, @Nullable Object> of(Record value) {
        Map<String, @Nullable Object> parts = new LinkedHashMap<>();
        for (RecordComponent part : value.getClass().getRecordComponents()) {
            try {
                if (part.getAccessor().trySetAccessible()) {
                    parts.put(part.getName(), part.getAccessor().invoke(value));
                }
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(part + " cannot be read", e);
            }
        }
        return parts;
    }
}
