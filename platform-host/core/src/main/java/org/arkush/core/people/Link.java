package org.arkush.core.people;

import java.util.Collections;
import java.util.List;
import org.arkush.api.Seat;

/**
 * What a link lets its holder do.
 *
 * @param carried the part that a {@link Kind#SEAT} link gives
 * @param maker the id of whoever made it, if that is known
 * @param edition tells it from the maker's earlier links of this kind
 */
public record Link(Kind kind, Part carried, String maker, int edition) {
    public enum Kind {
        INVITE,
        WATCH,
        SEAT
    }

    /** Stands for every link of this kind; or for those to a seat, every one that carries any of these. */
    public record Group(Kind kind, List<Seat> seats) {
        boolean holds(Link link) {
            return kind == link.kind()
                    && (kind != Kind.SEAT
                            || !Collections.disjoint(seats, link.carried().seats()));
        }
    }
}
