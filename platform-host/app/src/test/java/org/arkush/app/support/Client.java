package org.arkush.app.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.arkush.api.Immutables;

/**
 * One visitor of the API, with a token of their own.
 *
 * @param headers any more that each request has, as names and values in turn
 */
public record Client(Server server, String token, List<String> headers) {
    public Client(Server server, String token) {
        this(server, token, List.of());
    }

    public Client sending(String header, String value) {
        return new Client(server, token, Immutables.joined(headers, List.of(header, value)));
    }

    /** The same visitor, once they have opened the operator's link. */
    public Client withKey() {
        return sending("Arkush-Key", server.key());
    }

    /** What the server answered. */
    public record Reply(int status, String text) {
        public JsonNode json() {
            return Arkush.json(text);
        }

        public String reason() {
            return json().path("reason").asText();
        }

        @CanIgnoreReturnValue
        public JsonNode ok() {
            assertThat(status).as(text).isIn(200, 201);
            return json();
        }
    }

    public static Client of(Server server) {
        return new Client(server, UUID.randomUUID().toString());
    }

    /** A new visitor who has followed a moderator's link. */
    public static Client moderatorOf(Server server) {
        JsonNode link =
                of(server).withKey().post("community/moderator-links", Map.of()).ok();
        Client moderator = of(server);
        moderator
                .post("community/arrivals", Map.of("code", link.get("code"), "name", "Moderator"))
                .ok();
        return moderator;
    }

    public static String json(Object value) {
        return new ObjectMapper().valueToTree(value).toString();
    }

    /** The same visitor at another server. */
    public Client at(Server other) {
        return new Client(other, token, headers);
    }

    public Reply get(String path) {
        return send("GET", path, "");
    }

    public Reply post(String path, Map<String, ?> body) {
        return send("POST", path, json(body));
    }

    public Reply send(String method, String path, String body) {
        try {
            HttpResponse<String> response = server.send(
                    token, method, path.startsWith("/") ? path : "/api/" + path, body, headers.toArray(String[]::new));
            return new Reply(response.statusCode(), response.body());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Starts a match in which seat 1 begins, and returns its id. */
    public String start(String game, String... players) {
        return start(Map.of("base", game, "settings", Map.of("first", "1"), "players", players));
    }

    /** Starts the match that the request describes, and returns its id. */
    public String start(Map<String, ?> request) {
        return post("matches", request).ok().get("id").asText();
    }

    /** Asks for a rematch, and returns its id. */
    public String rematch(String id) {
        return post("matches/" + id + "/rematches", Map.of()).ok().get("id").asText();
    }

    /** Starts a match for two, which the guest joins. */
    public String startWith(Client guest, String game) {
        String id = start(game, "human", "friend");
        guest.join(link(id, "invite"), "Guest").ok();
        return id;
    }

    public String link(String id, String kind) {
        return post("matches/" + id + "/links", Map.of("kind", kind))
                .ok()
                .get("code")
                .asText();
    }

    public Reply join(String code, String name) {
        return post("admissions", Map.of("code", code, "name", name));
    }

    public Reply enter(String code) {
        return post("admissions", Map.of("code", code));
    }

    public Reply move(String id, int seat, String move) {
        return post("matches/" + id + "/moves", Map.of("seat", seat, "move", move));
    }

    public JsonNode screen(String id) {
        return get("matches/" + id).ok();
    }

    /** The moves of a finished match, each after its seat. */
    public List<String> recordedMoves(String id) {
        Reply record = get("matches/" + id + "/record");
        assertThat(record.status()).as(record.text()).isEqualTo(200);
        return record.text().lines().filter(line -> line.matches("[0-9] .*")).toList();
    }

    public LiveSocket follow(String id) {
        return LiveSocket.open(server, id).send(Map.of("type", "follow", "token", token));
    }
}
