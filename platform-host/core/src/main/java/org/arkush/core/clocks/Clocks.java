package org.arkush.core.clocks;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.arkush.api.Seat;
import org.arkush.engine.setup.ClockOptions;
import org.arkush.engine.setup.Player;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.setup.TimeControl;

/**
 * The clocks of one match. The methods here change what they wait for, and {@link ClockRules} then starts and stops them.
 *
 * @param dials none for a seat that has no clock
 * @param absent the seats that must come to the match before any clock runs
 * @param looking the seats that have taken a shared screen for themselves, which ends its hand-over
 */
public record Clocks(Map<Seat, Dial> dials, boolean paused, Set<Seat> absent, Set<Seat> looking) {
    public static final Clocks NONE = new Clocks(Map.of(), false, Set.of(), Set.of());

    public Clocks {
        dials = Map.copyOf(dials);
        absent = Set.copyOf(absent);
        looking = Set.copyOf(looking);
    }

    /** Full clocks for the people's seats, which wait for all of them to come. */
    public static Clocks atStart(Setup setup, List<Player> players) {
        Predicate<Seat> isPerson = seat -> players.get(seat.number() - 1).isHuman();
        Map<Seat, TimeControl> controls = Maps.filterKeys(ClockOptions.of(setup).controlsIn(setup), isPerson::test);
        return controls.isEmpty()
                ? NONE
                : new Clocks(
                        Maps.transformValues(controls, control -> Dial.of(control.allowance())),
                        false,
                        Set.copyOf(setup.seats()),
                        Set.of());
    }

    public boolean exist() {
        return !dials.isEmpty();
    }

    public boolean runFor(Seat seat) {
        Dial dial = dials.get(seat);
        return dial != null && dial.isRunning();
    }

    /** Waits no longer for the players to come. A seat that is still free keeps the clocks stopped all the same. */
    public Clocks start() {
        return new Clocks(dials, paused, Set.of(), looking);
    }

    public Clocks pause() {
        return new Clocks(dials, true, absent, looking);
    }

    public Clocks resume() {
        return new Clocks(dials, false, absent, looking);
    }

    /** With time for each turn, it is added to the seat's present turn, or else to its next. */
    public Clocks add(Seat seat, Duration time) {
        return withEach((each, dial) -> each.equals(seat) ? dial.plus(time) : dial);
    }

    /** The players of one device have opened the match, and one of them may have the screen alone. */
    public Clocks attendedBy(List<Seat> here, Optional<Seat> alone) {
        Set<Seat> now = new HashSet<>(looking);
        alone.filter(here::contains).ifPresent(seat -> {
            here.forEach(now::remove);
            now.add(seat);
        });
        return new Clocks(dials, paused, Sets.difference(absent, Set.copyOf(here)), now);
    }

    /** Stops the clocks until these seats have come back. */
    public Clocks leftBy(List<Seat> seats) {
        return new Clocks(dials, paused, Sets.union(absent, Set.copyOf(seats)), Set.of());
    }

    /** When the first of the running clocks runs out. */
    public Optional<Instant> deadline() {
        return dials.values().stream().flatMap(dial -> dial.deadline().stream()).min(Comparator.naturalOrder());
    }

    /** The seat whose time ran out first, if any has. */
    public Optional<Seat> overdueAt(Instant now) {
        Optional<Instant> passed = deadline().filter(first -> !first.isAfter(now));
        return dials.entrySet().stream()
                .filter(each -> passed.isPresent() && each.getValue().deadline().equals(passed))
                .map(Map.Entry::getKey)
                .min(Comparator.naturalOrder());
    }

    /** Whether a screen would show the same of both at every moment. A hidden move changes nothing of that. */
    public boolean lookLike(Clocks other) {
        return paused == other.paused && faces().equals(other.faces());
    }

    Clocks onlyOf(Predicate<Seat> kept) {
        return new Clocks(Maps.filterKeys(dials, kept::test), paused, absent, looking);
    }

    Clocks withEach(BiFunction<Seat, Dial, Dial> change) {
        Map<Seat, Dial> changed = new HashMap<>(dials);
        changed.replaceAll(change);
        return new Clocks(changed, paused, absent, looking);
    }

    Clocks withLooking(Set<Seat> seats) {
        return new Clocks(dials, paused, absent, seats);
    }

    private Map<Seat, List<Object>> faces() {
        return Maps.transformValues(dials, dial -> List.of(dial.left(), dial.since()));
    }
}
