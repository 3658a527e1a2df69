package org.arkush.core.people;

import com.google.common.collect.Iterators;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.arkush.api.Seat;

/** The ink colours that people choose from, in the order that they are assigned. None is red, which is for hits. */
public enum Colour {
    BLUE,
    GREEN,
    VIOLET,
    BROWN,
    TURQUOISE;

    /**
     * A colour for each seat. If two chose the same, the earlier seat gets it. The other seats get unused colours,
     * while there are any.
     */
    public static List<Colour> dealt(List<Seat> seats, Map<Seat, Colour> chosen) {
        List<Colour> spare = new ArrayList<>(List.of(values()));
        Map<Seat, Colour> granted = new HashMap<>();
        for (Seat seat : seats) {
            Colour wish = chosen.get(seat);
            if (wish != null && spare.remove(wish)) {
                granted.put(seat, wish);
            }
        }
        Iterator<Colour> next = Iterators.concat(spare.iterator(), Iterators.cycle(values()));
        return seats.stream()
                .map(seat -> granted.containsKey(seat) ? granted.get(seat) : next.next())
                .toList();
    }
}
