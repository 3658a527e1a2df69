package org.arkush.core.people;

import java.util.Collections;
import java.util.List;
import org.arkush.api.Seat;

/**
 * What a link lets its holder do.
 *
 * @param carried the part that a {@link Kind#SEAT} or {@link Kind#RETURN} link gives
 * @param maker the id of whoever made it, if that is known
 * @param edition a number that differs from those of the maker's earlier links of this kind
 */
public record Link(Kind kind, Part carried, String maker, int edition) {
    public enum Kind {
        INVITE,
        WATCH,
        SEAT,
        /** Lets an absent player back into their seat, once. */
        RETURN
    }

    /** The links of this kind that carry any of these seats. With no seats, it is all of the kind. */
    public record Group(Kind kind, List<Seat> seats) {
        public boolean holds(Link link) {
            return kind == link.kind()
                    && (seats.isEmpty()
                            || !Collections.disjoint(seats, link.carried().seats()));
        }
    }
}
