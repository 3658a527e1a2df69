package org.arkush.app.json;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.function.Function;

/** An array of the items' JSON. Equal items are taken to give equal JSON, so only those that change are converted. */
public record Items<T>(List<T> items, Function<T, Object> json) {
    @JsonValue
    List<Object> value() {
        return Lists.transform(items, json::apply);
    }

    Object at(int index) {
        return json.apply(items.get(index));
    }
}
