package org.arkush.app.web;

import io.javalin.websocket.WsContext;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.app.matches.Match;
import org.arkush.engine.words.Words;

/** One socket that follows one match. It hears nothing of a move that leaves its screen as it was. */
final class Subscription {
    private final WsContext socket;
    private final Match match;
    private final Optional<Seat> alone;
    private final Words words;
    private Runnable stopWatching = () -> {};
    private String lastSent = "";
    private boolean closed;

    Subscription(WsContext socket, Match match, Optional<Seat> alone, Words words) {
        this.socket = socket;
        this.match = match;
        this.alone = alone;
        this.words = words;
    }

    Match match() {
        return match;
    }

    synchronized void open() {
        stopWatching = match.watch(this::send);
        send();
    }

    synchronized void close() {
        closed = true;
        stopWatching.run();
    }

    private synchronized void send() {
        String json = Requests.JSON.valueToTree(message()).toString();
        if (!closed && !json.equals(lastSent)) {
            lastSent = json;
            socket.send(json);
        }
    }

    private Object message() {
        try {
            return Map.of("screen", ScreenJson.of(match, alone, words));
        } catch (Refusal fault) {
            return Map.of("reason", words.say(fault.reason()));
        }
    }
}
