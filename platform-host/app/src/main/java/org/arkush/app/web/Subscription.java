package org.arkush.app.web;

import io.javalin.websocket.WsContext;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.arkush.api.Refusal;
import org.arkush.api.Seat;
import org.arkush.api.Text;
import org.arkush.app.matches.Match;
import org.arkush.engine.words.Words;

/** One socket that follows one match. It hears nothing of a move that leaves its screen as it was. */
final class Subscription {
    private final WsContext socket;
    private final Match match;
    private final Optional<Seat> alone;
    private final Supplier<Words> words;
    private Runnable stopWatching = () -> {};
    private String lastSent = "";
    private boolean closed;
    private boolean troubled;

    Subscription(WsContext socket, Match match, Optional<Seat> alone, Supplier<Words> words) {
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

    /** Says why the match cannot go on for now, or shows it again once it can. */
    synchronized void report(Optional<Text> trouble) {
        if (trouble.isPresent()) {
            send(Map.of("reason", words.get().say(trouble.get())));
        } else if (troubled) {
            send();
        }
        troubled = trouble.isPresent();
    }

    private synchronized void send() {
        send(message(words.get()));
    }

    private void send(Object message) {
        String json = Requests.JSON.valueToTree(message).toString();
        if (!closed && !json.equals(lastSent)) {
            lastSent = json;
            socket.send(json);
        }
    }

    private Object message(Words words) {
        try {
            return Map.of("screen", ScreenJson.of(match, alone, words));
        } catch (Refusal fault) {
            return Map.of("reason", words.say(fault.reason()));
        }
    }
}
