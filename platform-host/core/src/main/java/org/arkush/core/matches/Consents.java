package org.arkush.core.matches;

import jakarta.inject.Inject;
import java.time.Clock;
import java.util.List;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.core.people.Participants;
import org.arkush.core.storage.MatchHeader;
import org.arkush.core.storage.MatchStore;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Request;

/** Finds the seats that allow a request to take a move back, or to call the match off, without being asked. */
final class Consents {
    private final MatchStore store;
    private final Clock clock;

    @Inject
    Consents(MatchStore store, Clock clock) {
        this.store = store;
        this.clock = clock;
    }

    /** Refuses a request that only a club's leader could grant. */
    static void requireAskable(Position asked, MatchHeader header) {
        boolean inClub = header.series().club().isPresent();
        if (asked.request()
                .filter(request -> Bots.ruleOut(request.kind(), header.players(), inClub))
                .isPresent()) {
            throw new Refusal("club.no-calling-off");
        }
    }

    /**
     * These are the computer's seats, the free ones and the asker's own other seats. For calling the match off, so are
     * those that have been awaited for a day with no clock running. Storing a request restarts that day, so call this first.
     */
    List<Seat> givenUnasked(Position asked, MatchState match) {
        if (asked.request().isEmpty()) {
            return List.of();
        }
        Request request = asked.request().get();
        Participants participants = match.participants();
        List<Seat> away = request.kind() == Request.Kind.ABANDON
                ? store.find(match.header().id())
                        .map(stored -> stored.longAwaited(clock.instant()))
                        .orElse(List.of())
                : List.of();
        return asked.status().awaited().stream()
                .filter(seat -> match.header().isBot(seat)
                        || participants.free().contains(seat)
                        || (away.contains(seat) && !match.clocks().runFor(seat))
                        || participants.members().values().stream()
                                .anyMatch(part -> part.seats().containsAll(List.of(seat, request.asker()))))
                .toList();
    }
}
