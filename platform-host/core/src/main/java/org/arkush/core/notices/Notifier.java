package org.arkush.core.notices;

import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.core.live.Follower;
import org.arkush.core.live.Room;
import org.arkush.core.live.Rooms;
import org.arkush.core.matches.Match;
import org.arkush.core.matches.MatchChange;
import org.arkush.core.matches.MatchListener;
import org.arkush.core.notices.Notices.Occasion;
import org.arkush.core.people.Person;
import org.arkush.core.screens.Seating;
import org.arkush.core.storage.PushStore;
import org.arkush.core.storage.Subscription;
import org.arkush.core.threads.Waits;
import org.arkush.core.threads.Workers;

/**
 * Decides who is told of a change: those who play with somebody elsewhere, and are not looking at the match on any of
 * their devices. Only the server that stored the change hears of it here, so a notice goes once.
 */
public final class Notifier implements MatchListener {
    private final PushStore store;
    private final Rooms rooms;
    private final Notices notices;
    private final Courier courier;
    private final Workers workers;
    private final Duration timeToReport;

    /** A server hears who is at a match on the others only while it follows that match itself. */
    private static final class Lookout implements Follower {
        @Override
        public Person person() {
            return Person.NOBODY;
        }

        @Override
        public void refresh() {}

        @Override
        public void dismiss(Refusal reason) {}
    }

    @Inject
    Notifier(PushStore store, Rooms rooms, Notices notices, Courier courier, Workers workers, Waits waits) {
        this.store = store;
        this.rooms = rooms;
        this.notices = notices;
        this.courier = courier;
        this.workers = workers;
        this.timeToReport = waits.poll();
    }

    @Override
    public void stored(Match match, MatchChange change) {
        String id = match.header().id();
        if (change.endsMatch()) {
            tell(match, Seating.of(match, Person.NOBODY).seats(), Occasion.END, id);
        } else {
            tell(match, change.newlyAwaited(), Occasion.TURN, id);
        }
    }

    @Override
    public void dealt(Match match) {
        tell(
                match,
                match.progress().position().status().awaited(),
                Occasion.TURN,
                match.header().id());
    }

    @Override
    public void rematched(Match last, String nextId) {
        tell(last, Seating.of(last, Person.NOBODY).seats(), Occasion.REMATCH, nextId);
    }

    /** This may run in the match's mailbox, so it leaves all that takes time to a worker. */
    private void tell(Match match, List<Seat> seats, Occasion occasion, String subjectId) {
        Set<Seat> looking = rooms.lookingAt(match);
        List<String> visitors = seats.stream()
                .filter(seat -> !looking.contains(seat))
                .flatMap(seat -> match.participants().holdersOf(seat).stream())
                .filter(visitor -> Seating.of(match, Person.guest(visitor)).hasPeopleElsewhere())
                .toList();
        if (!visitors.isEmpty()) {
            workers.attempt(Duration.ZERO, () -> tellOnceReported(match, store.of(visitors), occasion, subjectId));
        }
    }

    private void tellOnceReported(Match match, List<Subscription> subscribed, Occasion occasion, String subjectId) {
        if (subscribed.isEmpty()) {
            return;
        }
        Follower lookout = new Lookout();
        Room room = rooms.enter(match, lookout);
        workers.attempt(timeToReport, () -> {
            try {
                for (Subscription each : subscribed) {
                    courier.send(
                            each.person().id(),
                            subjectId,
                            to -> isLooking(to.person(), match)
                                    ? Optional.empty()
                                    : notices.write(occasion, subjectId, to));
                }
            } finally {
                rooms.leave(room, lookout);
            }
        });
    }

    private boolean isLooking(Person person, Match match) {
        return !Collections.disjoint(Seating.of(match, person).here(), rooms.lookingAt(match));
    }
}
