package org.arkush.web.json;

import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ser.BeanPropertyWriter;
import com.google.common.collect.Streams;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.arkush.web.http.Json;
import org.arkush.web.wire.PatchOperation;
import org.jspecify.annotations.Nullable;

/**
 * Finds the JSON Patch (RFC 6902) from one record to the next, with only add, remove and replace. It compares the
 * records and not their JSON: writing every screen in full for zjsonpatch took over ten times as long.
 */
public final class Patch {
    /** The longest run of added or removed items that is recognised. After a longer one, items are replaced. */
    private static final int LOOK_AHEAD = 16;

    /** The fields that Jackson writes for a class. There are none if it is not written as an object. */
    private static final ClassValue<List<BeanPropertyWriter>> FIELDS = new ClassValue<>() {
        @Override
        protected List<BeanPropertyWriter> computeValue(Class<?> type) {
            try {
                return Streams.stream(Json.MAPPER
                                .getSerializerProviderInstance()
                                .findValueSerializer(type)
                                .properties())
                        .map(BeanPropertyWriter.class::cast)
                        .toList();
            } catch (JsonMappingException e) {
                throw new UncheckedIOException(e);
            }
        }
    };

    private final List<PatchOperation> operations = new ArrayList<>();

    private Patch() {}

    public static List<PatchOperation> between(Record before, Record after) {
        Patch patch = new Patch();
        patch.compareFields("", before, after);
        return patch.operations;
    }

    /** For two lists, or two other values that are known to differ. */
    private void change(String path, @Nullable Object before, @Nullable Object after) {
        if (before instanceof List<?> old && after instanceof List<?> now) {
            compareItems(path, old.toArray(), now.toArray());
        } else if (before instanceof Record old && after instanceof Record now && haveSameFields(old, now)) {
            compareFields(path, old, now);
        } else {
            operations.add(new PatchOperation.Replace(path, after));
        }
    }

    private void compareFields(String path, Record before, Record after) {
        for (BeanPropertyWriter field : FIELDS.get(after.getClass())) {
            Object old = valueOf(field, before);
            Object now = valueOf(field, after);
            // To ask first whether two lists are equal would go through them twice.
            if (now instanceof List || !Objects.equals(old, now)) {
                change(path + "/" + field.getName(), old, now);
            }
        }
    }

    /** This is greedy, so not always the shortest patch. A move adds or removes a few items and keeps their order. */
    private void compareItems(String path, Object[] old, Object[] now) {
        int from = 0;
        int to = 0;
        while (from < old.length || to < now.length) {
            if (from < old.length && to < now.length && old[from].equals(now[to])) {
                from++;
                to++;
                continue;
            }
            int added = addedAt(old, from, now, to);
            if (added == 0) {
                change(path + "/" + to, old[from++], now[to++]);
            }
            for (; added > 0; added--, to++) {
                operations.add(new PatchOperation.Add(path + "/" + to, now[to]));
            }
            for (; added < 0; added++, from++) {
                operations.add(new PatchOperation.Remove(path + "/" + to));
            }
        }
    }

    /** How many items were added where the lists differ: negative if some were removed, and 0 if one has changed. */
    private static int addedAt(Object[] old, int from, Object[] now, int to) {
        if (from == old.length || to == now.length) {
            return (now.length - to) - (old.length - from);
        }
        for (int count = 1; count <= LOOK_AHEAD; count++) {
            if (from + count < old.length && old[from + count].equals(now[to])) {
                return -count;
            } else if (to + count < now.length && old[from].equals(now[to + count])) {
                return count;
            }
        }
        return 0;
    }

    /** Clients are promised that a patch adds and removes only in arrays, so no optional field may come or go. */
    private static boolean haveSameFields(Record old, Record now) {
        List<BeanPropertyWriter> fields = FIELDS.get(now.getClass());
        return old.getClass() == now.getClass()
                && !fields.isEmpty()
                && fields.stream()
                        .filter(BeanPropertyWriter::willSuppressNulls)
                        .allMatch(field -> (valueOf(field, old) == null) == (valueOf(field, now) == null));
    }

    private static @Nullable Object valueOf(BeanPropertyWriter field, Record owner) {
        try {
            return field.get(owner);
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }
}
