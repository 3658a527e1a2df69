package org.arkush.core.matches;

import jakarta.inject.Inject;
import java.time.Clock;
import java.util.List;
import org.arkush.api.Seat;
import org.arkush.core.people.Participants;
import org.arkush.core.storage.MatchHeader;
import org.arkush.core.storage.MatchStore;
import org.arkush.engine.referee.Position;
import org.arkush.engine.referee.Request;

/** Finds the seats that allow a request without being asked. */
final class Consents {
    private final MatchStore store;
    private final Clock clock;

    @Inject
    Consents(MatchStore store, Clock clock) {
        this.store = store;
        this.clock = clock;
    }

    /**
     * They are the computer's, the free ones and those that the asker plays too; and for calling the match off, those
     * that the store has awaited for a day. So call this before a new request is stored.
     */
    List<Seat> to(Position asked, MatchHeader header, Participants participants) {
        if (asked.request().isEmpty()) {
            return List.of();
        }
        Request request = asked.request().get();
        List<Seat> away = request.kind() == Request.Kind.ABANDON
                ? store.find(header.id())
                        .map(stored -> stored.longAwaited(clock.instant()))
                        .orElse(List.of())
                : List.of();
        return asked.status().awaited().stream()
                .filter(seat -> header.isBot(seat)
                        || participants.free().contains(seat)
                        || away.contains(seat)
                        || participants.members().values().stream()
                                .anyMatch(part -> part.seats().containsAll(List.of(seat, request.asker()))))
                .toList();
    }
}
