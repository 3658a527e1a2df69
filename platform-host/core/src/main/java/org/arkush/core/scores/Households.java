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
 * Finds the devices that the same people use. A device that first appears in a seat which was carried or returned to
 * it joins that seat's household. One that has played before stays in its own, so borrowing a seat merges nobody.
 */
final class Households {
    static final String READERS = "reader";

    private final Person reader;
    private final Map<String, String> byDevice = new HashMap<>();

    Households(Person reader) {
        this.reader = reader;
        reader.ids().forEach(id -> byDevice.put(id, READERS));
    }

    /** Matches must be asked about oldest first, and the seat must have a holder. */
    String of(Seat seat, Participants match) {
        List<String> devices = new ArrayList<>(match.holdersOf(seat));
        boolean readers = !Collections.disjoint(devices, reader.ids());
        match.occupants().at(seat).flatMap(Occupant::lostDevice).ifPresent(lost -> devices.add(0, lost));
        // All the operator's browsers share their seats with the terminal.
        String first = devices.contains(Person.OPERATOR.id()) ? Person.OPERATOR.id() : devices.get(0);
        String household = readers ? READERS : byDevice.getOrDefault(first, first);
        devices.forEach(device -> byDevice.putIfAbsent(device, household));
        return household;
    }
}
