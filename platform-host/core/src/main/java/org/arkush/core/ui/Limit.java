package org.arkush.core.ui;

import java.util.Locale;

/** What an operator may raise or lower with {@code --limit}. All but the last four are for each client. */
public enum Limit {
    /** Moves, other messages and API requests in a second. Ten seconds' worth may come at once. */
    REQUESTS(100),
    /** New matches in an hour. */
    MATCHES(600),
    SOCKETS(200),
    /** Open connections other than sockets. A browser opens up to six, and a class shares one address. */
    CONNECTIONS(300),
    /** Costly requests that wait for their turn. */
    WORK(48),
    /** Wrong codes of clubs in a minute. */
    GUESSES(30),
    /** Offers to the gallery and reports on its entries, in an hour. */
    OFFERS(60),
    /** One visitor's entries in the gallery. */
    ENTRIES(50),
    /** Everybody's offers that wait for approval. */
    WAITING_OFFERS(1000),
    /** A socket with its half of a match in full swing takes about 30 KB of the heap. */
    ALL_SOCKETS((int) (Runtime.getRuntime().maxMemory() / 45_000)),
    /** Kilobytes by which all sockets' screens together may exceed an ordinary one. Each takes about three of the heap. */
    LARGE_SCREENS((int) (Runtime.getRuntime().maxMemory() / 8 / 1024));

    private final int usual;

    Limit(int usual) {
        this.usual = usual;
    }

    int usual() {
        return usual;
    }

    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
