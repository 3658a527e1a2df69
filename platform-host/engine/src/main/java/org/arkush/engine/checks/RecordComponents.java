package org.arkush.engine.checks;

import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Looks inside a plugin's records, whatever their types. */
final class RecordComponents {
    private RecordComponents() {}

    static Map<String, Optional<Object>> of(Record value) {
        Map<String, Optional<Object>> parts = new LinkedHashMap<>();
        for (RecordComponent part : value.getClass().getRecordComponents()) {
            try {
                if (part.getAccessor().trySetAccessible()) {
                    parts.put(
                            part.getName(),
                            Optional.ofNullable(part.getAccessor().invoke(value)));
                }
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(part + " cannot be read", e);
            }
        }
        return parts;
    }
}
