package org.arkush.app.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.core.threads.Daemons;
import org.awaitility.Awaitility;

/**
 * Pairs of players who play sea battle flat out over sockets, one match after another. Like the page, they reconnect
 * and send an unanswered move again. They remember every move that was confirmed.
 */
public final class Crowd {
    public static final String FLEET = "place A1:D1 F1:H1 A3:C3 E3:F3 H3:I3 A5:B5 J1 D5 F5 H5";

    private final IntFunction<Server> serverOfSeat;
    private final List<Played> played = new CopyOnWriteArrayList<>();
    private final AtomicInteger confirmed = new AtomicInteger();
    private final List<Future<?>> pairs;
    private volatile boolean stopping;

    private record Played(String id, Client host, List<String> moves) {}

    public Crowd(int size, IntFunction<Server> serverOfSeat) {
        this.serverOfSeat = serverOfSeat;
        ExecutorService threads = Executors.newFixedThreadPool(size, Daemons.named("pair"));
        this.pairs = IntStream.range(0, size)
                .<Future<?>>mapToObj(pair -> threads.submit(this::playOn))
                .toList();
        threads.shutdown();
    }

    public void awaitMoves(int more) {
        int enough = confirmed.get() + more;
        Awaitility.await()
                .atMost(Duration.ofMinutes(2))
                .pollInterval(Duration.ofMillis(10))
                .until(() -> {
                    for (Future<?> pair : pairs) {
                        if (pair.isDone()) {
                            pair.get();
                        }
                    }
                    return confirmed.get() >= enough;
                });
    }

    /** Ends the play, and holds every match's record to its confirmed moves: none lost, and none doubled. */
    public void stopAndCompare() throws Exception {
        stopping = true;
        for (Future<?> pair : pairs) {
            pair.get(2, TimeUnit.MINUTES);
        }
        assertThat(played).isNotEmpty();
        for (Played match : played) {
            assertThat(match.host().at(serverOfSeat.apply(2)).recordedMoves(match.id()))
                    .as(match.id())
                    .isEqualTo(match.moves());
        }
    }

    private void playOn() {
        List<Client> people = List.of(Client.of(serverOfSeat.apply(1)), Client.of(serverOfSeat.apply(2)));
        while (!stopping) {
            Client host = people.get(0);
            Map<String, ?> draft = Map.of("base", "sea-battle", "players", List.of("human", "friend"));
            String id = insist(host, 1, "matches", draft).get("id").asText();
            String code = insist(host, 1, "matches/" + id + "/links", Map.of("kind", "invite"))
                    .get("code")
                    .asText();
            insist(people.get(1), 2, "admissions", Map.of("code", code, "name", "Guest"));
            Played match = new Played(id, host, new ArrayList<>());
            played.add(match);
            playOut(match, people);
        }
    }

    private void playOut(Played match, List<Client> people) {
        LiveSocket[] sockets = new LiveSocket[2];
        int seat = 1;
        while (seat != 0) {
            int mover = seat;
            int number = match.moves().size();
            Function<Function<LiveSocket, JsonNode>, JsonNode> atOwnSocket = work -> insist(() -> {
                try {
                    if (sockets[mover - 1] == null) {
                        sockets[mover - 1] = people.get(mover - 1)
                                .at(serverOfSeat.apply(mover))
                                .follow(match.id());
                    }
                    return work.apply(sockets[mover - 1]);
                } catch (LiveSocket.Lost lost) {
                    sockets[mover - 1] = null;
                    return null;
                }
            });
            // Every move of this game adds one line, so this waits for news of the other's move.
            Predicate<JsonNode> current = screen -> screen.get("history").size() >= number;
            JsonNode prompt =
                    atOwnSocket.apply(socket -> socket.screenWhere(current)).at("/prompts/0");
            String move = stopping ? "resign" : number < 2 ? FLEET : shotAt(prompt.at("/input/among/0"));
            JsonNode answer = atOwnSocket.apply(socket -> unlessDown(socket.move(mover, move, "m" + number)));
            assertThat(answer.get("status").asInt())
                    .as("%s after %s", answer, match)
                    .isEqualTo(200);
            match.moves().add(mover + " " + move);
            confirmed.incrementAndGet();
            JsonNode after = atOwnSocket.apply(socket -> socket.screenWhere(any -> true));
            seat = after.get("over").asBoolean()
                    ? 0
                    : after.at("/seats/0/awaited").asBoolean() ? 1 : 2;
        }
        Stream.of(sockets).filter(Objects::nonNull).forEach(LiveSocket::close);
    }

    private static String shotAt(JsonNode cell) {
        return "fire " + (char) ('A' + cell.get(0).asInt()) + "-" + (cell.get(1).asInt() + 1);
    }

    private static JsonNode unlessDown(JsonNode answer) {
        return answer.get("status").asInt() == 503 ? null : answer;
    }

    private JsonNode insist(Client client, int seat, String path, Map<String, ?> body) {
        return insist(() -> {
            Client.Reply reply = client.at(serverOfSeat.apply(seat)).post(path, body);
            return reply.status() == 503 ? null : reply.ok();
        });
    }

    private static JsonNode insist(Supplier<JsonNode> attempt) {
        return Awaitility.await("the server to come back")
                .atMost(Duration.ofMinutes(2))
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .dontCatchUncaughtExceptions()
                .ignoreExceptionsMatching(e -> e instanceof UncheckedIOException || e instanceof CompletionException)
                .until(attempt::get, Objects::nonNull);
    }
}
