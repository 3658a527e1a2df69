package org.arkush.core.work;

/**
 * Whom a job is for. Clients take turns, and the visitors of one client share its turns. So inventing visitors gains
 * a client no extra turns.
 *
 * @param client a network address
 * @param visitor whatever tells apart the people behind it
 */
public record Requester(String client, String visitor) {
    /** For work that nobody has asked for. */
    public static final Requester SERVER = new Requester("", "");
}
