package org.arkush.terminal;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.core.matches.Match;
import org.arkush.core.people.Person;
import org.arkush.core.screens.ClockReading;
import org.arkush.core.screens.ClockReading.SeatClock;
import org.arkush.core.screens.Seating;
import org.arkush.core.threads.Outcomes;
import org.arkush.core.threads.Workers;

/** Keeps a terminal match's time while the player is at the prompt, and speaks up when it is short or over. */
final class Timekeeper implements AutoCloseable {
    private static final Duration TICK = Duration.ofMillis(500);

    private final Match match;
    private final Workers workers;
    private final Consumer<Text> notices;
    private volatile boolean closed;
    private volatile boolean warned;

    Timekeeper(Match match, Workers workers, Consumer<Text> notices) {
        this.match = match;
        this.workers = workers;
        this.notices = notices;
    }

    void start() {
        if (match.clocks().exist()) {
            match.attend(Person.OPERATOR, Optional.empty());
            workers.repeat(TICK, this::tick);
        }
    }

    /** A match with nobody else in it is saved with its clocks stopped, until it is opened again. */
    @Override
    public void close() {
        closed = true;
        Seating seating = Seating.of(match, Person.OPERATOR);
        if (!seating.hasPeopleElsewhere()
                && !match.progress().position().status().isOver()) {
            Outcomes.await(match.adjustClocks(clocks -> clocks.leftBy(seating.here())));
        }
    }

    /** As 4:05, or as 48:00:00 from an hour up. A part of a second counts as a whole one. */
    static String inFigures(long millis) {
        Duration left = Duration.ofMillis(millis + 999);
        return left.toHours() == 0
                ? String.format(Locale.ROOT, "%d:%02d", left.toMinutes(), left.toSecondsPart())
                : String.format(
                        Locale.ROOT, "%d:%02d:%02d", left.toHours(), left.toMinutesPart(), left.toSecondsPart());
    }

    private void tick() {
        if (closed) {
            return;
        }
        List<Seat> here = Seating.of(match, Person.OPERATOR).here();
        Optional<SeatClock> hurried = ClockReading.of(match).stream()
                .flatMap(reading -> reading.seats().stream())
                .filter(clock -> clock.runsShort() && here.contains(new Seat(clock.seat())))
                .findFirst();
        if (hurried.isPresent() && hurried.get().left() == 0) {
            Outcomes.await(match.enforceClocks());
            notices.accept(Text.of("terminal.time-over"));
        } else if (hurried.isPresent() && !warned) {
            notices.accept(
                    Text.of("terminal.time-short", inFigures(hurried.get().left())));
        }
        warned = hurried.isPresent();
    }
}
