package org.arkush.api;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Something that happened in a match, together with the sentences that tell viewers about it. No viewer is told
 * anything until you call {@link #told}.
 *
 * <p>The kind and the fields are stored, and a saved match opens only if its moves give them again. So a later version
 * may add kinds and fields, but must not change the ones that it has had.
 *
 * @param fields language-neutral strings, whole numbers and booleans
 */
public record Event(
        String kind,
        Map<String, Object> fields,
        @Internal List<Telling> tellings,
        @Internal boolean cue) implements Action {
    /** The kind of the {@linkplain #cue(String, Seat) cue} that starts every match. React to it to set a rule up. */
    @EventKind({})
    public static final String MATCH_STARTS = "match.starts";

    private static final String SEAT = "seat";
    private static final String REVEALS = "reveals";

    /** The sentence that one audience is told about an event. */
    @Internal
    public record Telling(Audience audience, Text text) {
        /** Returns the first sentence whose audience includes the viewer. */
        public static Optional<Text> heardBy(Viewer viewer, List<Telling> tellings) {
            for (Telling telling : tellings) {
                if (viewer.mayKnow(telling.audience())) {
                    return Optional.of(telling.text());
                }
            }
            return Optional.empty();
        }
    }

    @Internal
    public Event {
        fields = Collections.unmodifiableMap(new TreeMap<>(fields));
        tellings = List.copyOf(tellings);
        fields.forEach((name, value) -> {
            if (name.equals("kind")
                    || !(value instanceof String || value instanceof Integer || value instanceof Boolean)) {
                throw new IllegalArgumentException("An event cannot have the field " + name + " = " + value);
            }
        });
    }

    /** Returns an event about a seat, whose number is stored in the field {@code seat}. */
    public static Event of(String kind, Seat seat) {
        return of(kind).with(SEAT, seat.number());
    }

    /** Returns an event that is about no seat in particular. */
    public static Event of(String kind) {
        return new Event(kind, Map.of(), List.of(), false);
    }

    /** Returns a cue: an event that house rules can react to, but that is never shown to players or stored. */
    public static Event cue(String kind, Seat seat) {
        return new Event(kind, Map.of(SEAT, seat.number()), List.of(), true);
    }

    @Internal
    public static Event matchStarts() {
        return new Event(MATCH_STARTS, Map.of(), List.of(), true);
    }

    /** Returns this event with one more field. The value must be a string, an integer or a boolean. */
    public Event with(String field, Object value) {
        Map<String, Object> more = new HashMap<>(fields);
        more.put(field, value);
        return new Event(kind, more, tellings, cue);
    }

    /**
     * Adds a sentence for an audience. Each viewer gets only the first sentence whose audience includes them, so add
     * the most secret one first.
     */
    public Event told(Audience audience, Text text) {
        return new Event(kind, fields, Immutables.plus(tellings, new Telling(audience, text)), cue);
    }

    /**
     * Marks this event as revealing a secret that the scenes show from now on, but that its sentences do not state.
     * Without this mark, {@code arkush check} would report the secret as leaked.
     */
    public Event revealing() {
        return with(REVEALS, true);
    }

    @Internal
    public boolean reveals() {
        return fields.containsKey(REVEALS);
    }

    /** Returns this event without its sentences, so that nobody is told of it. */
    public Event untold() {
        return new Event(kind, fields, List.of(), cue);
    }

    /** Returns the value of a field as text. The field must exist. */
    public String field(String name) {
        return requireNonNull(fields.get(name), () -> kind + " has no field " + name)
                .toString();
    }

    /** Returns the seat that was given to {@link #of(String, Seat)}. */
    public Seat seat() {
        return new Seat((Integer) requireNonNull(fields.get(SEAT), () -> kind + " has no seat"));
    }

    @Internal
    public Optional<Text> asToldTo(Viewer viewer) {
        return Telling.heardBy(viewer, tellings);
    }
}
