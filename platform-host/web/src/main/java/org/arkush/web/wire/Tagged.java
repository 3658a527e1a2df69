package org.arkush.web.wire;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.Locale;

/** A record of a sealed type. Its JSON starts with a {@code type}, which is the record's name in lower case. */
@JsonPropertyOrder("type")
interface Tagged {
    @JsonProperty
    default String type() {
        return getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }
}
