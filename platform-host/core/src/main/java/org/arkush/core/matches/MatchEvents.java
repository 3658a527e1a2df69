package org.arkush.core.matches;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.arkush.api.Status;
import org.arkush.engine.referee.Played;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The one place where changes to matches are announced. */
@Singleton
public final class MatchEvents {
    private static final Logger LOG = LoggerFactory.getLogger(MatchEvents.class);

    private final List<MatchListener> listeners = new CopyOnWriteArrayList<>();

    @Inject
    MatchEvents() {}

    public void subscribe(MatchListener listener) {
        listeners.add(listener);
    }

    /** @param moves those that this process stored in the change, if any */
    void announce(Match match, List<Played> moves) {
        tellAll(listener -> listener.changed(match));
        for (Played move : moves) {
            tellAll(listener -> listener.moved(match, move));
            if (move.position().status() instanceof Status.Over outcome) {
                tellAll(listener -> listener.ended(match, outcome));
            }
        }
    }

    private void tellAll(Consumer<MatchListener> event) {
        for (MatchListener listener : listeners) {
            try {
                event.accept(listener);
            } catch (RuntimeException e) {
                LOG.warn("A match listener failed", e);
            }
        }
    }
}
