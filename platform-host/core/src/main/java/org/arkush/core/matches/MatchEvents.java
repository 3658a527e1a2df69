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

    /** Takes the moves and the changes that this process has stored, if any. */
    void announce(Match match, List<Played> moves, List<MatchChange> changes) {
        tellAll(listener -> listener.changed(match));
        for (Played move : moves) {
            tellAll(listener -> listener.moved(match, move));
            if (move.position().status() instanceof Status.Over outcome) {
                tellAll(listener -> listener.ended(match, outcome));
            }
        }
        changes.forEach(change -> tellAll(listener -> listener.stored(match, change)));
    }

    public void announceDealt(Match match) {
        tellAll(listener -> listener.dealt(match));
    }

    public void announceRematch(Match last, String nextId) {
        tellAll(listener -> listener.rematched(last, nextId));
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
