package org.arkush.core.people;

import com.google.common.collect.Maps;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Seat;

/**
 * The people in those of a match's seats that have names.
 *
 * @param played who plays each seat. It does not change once the match is over
 * @param renamed who has taken another name since then, which counts from the rematch on
 */
public record Occupants(Map<Seat, Occupant> played, Map<Seat, Occupant> renamed) {
    public static final Occupants NONE = new Occupants(Map.of(), Map.of());

    public Optional<Occupant> at(Seat seat) {
        return Optional.ofNullable(played.get(seat));
    }

    public Occupants with(Seat seat, Occupant who) {
        return new Occupants(plus(played, Map.of(seat, who)), renamed);
    }

    /** The seat keeps its colour. */
    public Occupants renaming(Seat seat, Occupant named, boolean matchIsOver) {
        Occupant who = at(seat).orElse(named).renamedAs(named);
        return matchIsOver ? new Occupants(played, plus(renamed, Map.of(seat, who))) : with(seat, who);
    }

    Occupants without(Seat seat) {
        return new Occupants(Map.copyOf(Maps.filterKeys(played, other -> !other.equals(seat))), renamed);
    }

    Map<Seat, Occupant> latest() {
        return plus(played, renamed);
    }

    private static Map<Seat, Occupant> plus(Map<Seat, Occupant> some, Map<Seat, Occupant> more) {
        Map<Seat, Occupant> all = new HashMap<>(some);
        all.putAll(more);
        return Map.copyOf(all);
    }
}
