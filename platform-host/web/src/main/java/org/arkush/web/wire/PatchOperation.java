package org.arkush.web.wire;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One step of a JSON Patch (RFC 6902). */
@JsonPropertyOrder("op")
public sealed interface PatchOperation {
    record Add(String path, Object value) implements PatchOperation {}

    record Remove(String path) implements PatchOperation {}

    record Replace(String path, @Nullable Object value) implements PatchOperation {}

    @JsonProperty
    default String op() {
        return getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }
}
