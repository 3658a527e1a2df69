package org.arkush.app.json;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.function.Function;

/** JSON that depends on its source alone, and so is not worked out again while that stays equal. */
public record Derived<T>(T source, Function<T, Object> json) {
    @JsonValue
    Object value() {
        return json.apply(source);
    }
}
