package org.arkush.core.storage;

import java.util.List;

/** Carries news between the processes that share a store. None of it is kept. */
public interface NewsChannel {
    /** It is called on one thread, which it must not block. */
    interface Listener {
        void changed(MatchNews news);

        /** The connection was lost and is back, so any match may have changed unnoticed. */
        void reconnected();

        /** A line that some server, maybe this one, has broadcast. */
        void received(String line);
    }

    /** Tells the listener what any process does to the matches, this one included, until the store is closed. */
    void listen(Listener listener);

    /** Passes lines on to the other servers' listeners, if there are any. They may be lost. */
    void broadcast(List<String> lines);
}
