package org.arkush.core.scores;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.arkush.api.Seat;
import org.arkush.core.people.Occupant;
import org.arkush.core.people.Participants;
import org.arkush.core.people.Person;

/**
 * Groups devices into households, which are the devices that the same people use. A new device joins the household of a
 * seat that is transferred or returned to it. A device that has played before keeps its household, so borrowing a seat
 * does not merge two households.
 */
final class Households {
    static final String READERS_HOUSEHOLD = "reader";

    private final Person reader;
    private final Map<String, String> byDevice = new HashMap<>();

    Households(Person reader) {
        this.reader = reader;
        reader.ids().forEach(id -> byDevice.put(id, READERS_HOUSEHOLD));
    }

    /** The household of a seat's holder. Call this for the oldest match first, and only for seats that are taken. */
    String of(Seat seat, Participants match) {
        List<String> devices = new ArrayList<>(match.holdersOf(seat));
        boolean isReaders = !Collections.disjoint(devices, reader.ids());
        match.occupants().at(seat).flatMap(Occupant::lostDevice).ifPresent(lost -> devices.add(0, lost));
        // All the operator's browsers share their seats with the terminal.
        String first = devices.contains(Person.OPERATOR.id()) ? Person.OPERATOR.id() : devices.get(0);
        String household = isReaders ? READERS_HOUSEHOLD : byDevice.getOrDefault(first, first);
        devices.forEach(device -> byDevice.putIfAbsent(device, household));
        return household;
    }
}
