package org.arkush.app.support;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.fabric8.zjsonpatch.JsonPatch;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletionStage;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** A real WebSocket to a match. It keeps the screen up to date with a JSON Patch library that is not ours. */
public final class LiveSocket implements WebSocket.Listener, AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final List<JsonNode> heard = new ArrayList<>();
    private final Map<String, JsonNode> answers = new HashMap<>();
    private final StringBuilder partial = new StringBuilder();
    private WebSocket socket;
    private JsonNode screen;
    private int closeCode;

    /** The connection ended before what was awaited had come. */
    public static final class Lost extends RuntimeException {
        Lost(String why) {
            super(why);
        }
    }

    public static LiveSocket open(Server server, String id) {
        return open(Server.HTTP, server.address(), id);
    }

    public static LiveSocket open(HttpClient client, String address, String id) {
        LiveSocket live = new LiveSocket();
        live.socket = client.newWebSocketBuilder()
                .connectTimeout(PATIENCE)
                .buildAsync(URI.create(address.replace("http", "ws") + "/api/matches/" + id + "/live"), live)
                .join();
        return live;
    }

    @CanIgnoreReturnValue
    public LiveSocket send(Object message) {
        socket.sendText(message instanceof String text ? text : Client.json(message), true)
                .exceptionally(gone -> null)
                .join();
        return this;
    }

    /** Sends a move, and waits for its answer. */
    public JsonNode move(int seat, String move, String id) {
        send(Map.of("type", "move", "seat", seat, "move", move, "id", id));
        return await(() -> answers.remove(id));
    }

    @CanIgnoreReturnValue
    public JsonNode screenWhere(Predicate<JsonNode> wanted) {
        return await(() -> screen != null && wanted.test(screen) ? screen : null);
    }

    /** The screen once all that the server has sent so far has come. */
    public JsonNode screen() {
        int before = heard().size();
        send(Map.of("type", "ping"));
        await(() -> heard.stream()
                .skip(before)
                .filter(news -> news.has("pong"))
                .findAny()
                .orElse(null));
        return screenWhere(any -> true);
    }

    public JsonNode refusal() {
        return await(() -> heard.stream()
                .map(news -> news.get("refusal"))
                .filter(Objects::nonNull)
                .findAny()
                .orElse(null));
    }

    public int closeCode() {
        return await(() -> closeCode == 0 ? null : closeCode);
    }

    public synchronized boolean isClosed() {
        return closeCode != 0;
    }

    public synchronized List<JsonNode> heard() {
        return List.copyOf(heard);
    }

    @Override
    public void close() {
        socket.abort();
    }

    @Override
    public synchronized CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        partial.append(text);
        if (last) {
            JsonNode news = Arkush.json(partial.toString());
            partial.setLength(0);
            if (news.has("screen")) {
                screen = news.get("screen");
            } else if (news.has("patch")) {
                screen = JsonPatch.apply(news.get("patch"), screen);
            }
            news.path("answers").forEach(answer -> answers.put(answer.path("id").asText(), answer));
            heard.add(news);
            notifyAll();
        }
        from.request(1);
        return null;
    }

    @Override
    public synchronized CompletionStage<?> onClose(WebSocket from, int code, String reason) {
        closeCode = code;
        notifyAll();
        return null;
    }

    @Override
    public synchronized void onError(WebSocket from, Throwable error) {
        closeCode = -1;
        notifyAll();
    }

    @CanIgnoreReturnValue
    private synchronized <T> T await(Supplier<T> ready) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        for (T value = ready.get(); ; value = ready.get()) {
            if (value != null) {
                return value;
            } else if (closeCode != 0) {
                throw new Lost("Closed with " + closeCode + " after " + Iterables.getLast(heard, null));
            } else if (System.nanoTime() > deadline) {
                throw new AssertionError("It never came. The screen is " + screen);
            }
            try {
                wait(1000);
            } catch (InterruptedException e) {
                throw new IllegalStateException(e);
            }
        }
    }
}
