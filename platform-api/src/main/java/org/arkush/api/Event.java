package org.arkush.api;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Something that happened, and apart from that, what each viewer is told of it. Nobody is told unless
 * {@link #told} says so.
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
    /** The kind of the cue that every match begins with, where a house rule may deal or set up what it needs. */
    @EventKind({})
    public static final String MATCH_STARTS = "match.starts";

    private static final String SEAT = "seat";
    private static final String REVEALS = "reveals";

    /** What an audience hears of an event. */
    @Internal
    public record Telling(Audience audience, Text text) {
        /** A viewer hears the first of an event's tellings that is meant for them, and no other. */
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

    /** An event that a seat brought about or that befell it. */
    public static Event of(String kind, Seat seat) {
        return of(kind).with(SEAT, seat.number());
    }

    public static Event of(String kind) {
        return new Event(kind, Map.of(), List.of(), false);
    }

    /** An event for house rules to react to, and for nothing else: it is neither told nor stored. */
    public static Event cue(String kind, Seat seat) {
        return new Event(kind, Map.of(SEAT, seat.number()), List.of(), true);
    }

    @Internal
    public static Event matchStarts() {
        return new Event(MATCH_STARTS, Map.of(), List.of(), true);
    }

    public Event with(String field, Object value) {
        Map<String, Object> more = new HashMap<>(fields);
        more.put(field, value);
        return new Event(kind, more, tellings, cue);
    }

    /** Adds a telling. A viewer hears the first one that is meant for them, so put the most secret first. */
    public Event told(Audience audience, Text text) {
        return new Event(kind, fields, Immutables.plus(tellings, new Telling(audience, text)), cue);
    }

    /** Declares that from here on scenes show a secret that the tellings do not put into words, so that is no leak. */
    public Event revealing() {
        return with(REVEALS, true);
    }

    @Internal
    public boolean reveals() {
        return fields.containsKey(REVEALS);
    }

    public Event untold() {
        return new Event(kind, fields, List.of(), cue);
    }

    /** The value of a field, as text. */
    public String field(String name) {
        return requireNonNull(fields.get(name), () -> kind + " has no field " + name)
                .toString();
    }

    /** The seat given to {@link #of(String, Seat)}. */
    public Seat seat() {
        return new Seat((Integer) requireNonNull(fields.get(SEAT), () -> kind + " has no seat"));
    }

    @Internal
    public Optional<Text> asToldTo(Viewer viewer) {
        return Telling.heardBy(viewer, tellings);
    }
}
