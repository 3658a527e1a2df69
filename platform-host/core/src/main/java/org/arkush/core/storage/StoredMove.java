package org.arkush.core.storage;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.arkush.api.Event;
import org.arkush.api.Move;
import org.arkush.api.Seat;
import org.arkush.engine.referee.Played;

/**
 * A move in the log.
 *
 * @param id chosen by the client, so that a move sent twice is played once; empty if it gave none
 * @param events each event's fields and its {@code kind}
 */
public record StoredMove(Seat seat, Move move, String id, List<Map<String, Object>> events) {
    public static StoredMove of(Played played, String id) {
        return new StoredMove(
                played.seat(),
                played.move(),
                id,
                played.events().stream().map(StoredMove::neutral).toList());
    }

    /** An event without its tellings, which is the same in every language. */
    public static Map<String, Object> neutral(Event event) {
        Map<String, Object> fields = new LinkedHashMap<>(Map.of("kind", event.kind()));
        fields.putAll(event.fields());
        return fields;
    }

    public boolean completesTakeback() {
        return events.stream().anyMatch(event -> "taken-back".equals(event.get("kind")));
    }

    /** Whether the replayed move gave exactly the stored events. */
    public boolean isReproducedExactlyBy(Played played) {
        return events.equals(of(played, id).events());
    }

    /** Whether the replayed move gave each stored event, in order and with its fields. A later release may add more. */
    public boolean isReproducedBy(Played played) {
        int found = 0;
        for (Event event : played.events()) {
            if (found < events.size()
                    && neutral(event).entrySet().containsAll(events.get(found).entrySet())) {
                found++;
            }
        }
        return found == events.size();
    }
}
