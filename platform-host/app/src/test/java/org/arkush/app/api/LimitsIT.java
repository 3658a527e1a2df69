package org.arkush.app.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.arkush.app.fixtures.Faulty;
import org.arkush.app.support.Client;
import org.arkush.app.support.DeafSocket;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.LiveSocket;
import org.arkush.app.support.PluginJars;
import org.arkush.app.support.Reachable;
import org.arkush.app.support.Server;
import org.arkush.core.matches.Match;
import org.arkush.web.sockets.Sockets;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Past each stated limit comes a clear refusal, and the server plays on. */
class LimitsIT {
    private InProcess arkush;
    private Server server;
    private Client client;

    @BeforeEach
    void unpack(@TempDir Path home) throws IOException {
        arkush = InProcess.withHome(home);
    }

    @AfterEach
    void stillAnswers() {
        try (Server running = server) {
            assertThat(Client.of(running).get("/healthz").status()).isEqualTo(200);
        }
    }

    @Test
    void whatIsTooBigOrTooDeepIsRefused() throws Exception {
        serve();
        String id = client.start("sea-battle", "human", "human");
        String moves = "matches/" + id + "/moves";
        assertThat(client.send("POST", moves, "\"" + "x".repeat(300_000) + "\"").reason())
                .contains("up to 256 KB");
        assertThat(client.send("POST", moves, "{\"other\":" + "[".repeat(5000)).reason())
                .contains("nested more than 16 deep");
        assertThat(client.move(id, 1, "place " + "A1 ".repeat(2000)).reason()).contains("up to 4,096 characters");
        assertThat(client.post(moves, Map.of("seat", 1, "move", "resign", "id", "\u0000"))
                        .reason())
                .contains("id may have up to 64");
        assertThat(client.post("setups", Map.of("base", "sea-battle", "name", "q" + "\u0301".repeat(100_000)))
                        .reason())
                .contains("up to 4,096 characters");
        assertThat(client.post("matches", Map.of("base", "sea-battle", "name", "q".repeat(101), "players", List.of()))
                        .reason())
                .contains("name", "100");
        assertThat(client.post("setups", Map.of("base", "sea-battle", "rules", Collections.nCopies(401, "mines")))
                        .reason())
                .contains("up to 400 rules");
        assertThat(statusOfChunked(id, 300)).startsWith("HTTP/1.1 413");

        assertThat(client.follow(id).send("x".repeat(20_000)).closeCode()).isEqualTo(1009);
        assertThat(client.follow(id)
                        .send("{\"other\":" + "[".repeat(5000))
                        .refusal()
                        .get("reason")
                        .asText())
                .contains("16 deep");
        for (String nonsense : List.of("", "null", "[]", "{}", "{\"type\":\"dance\"}", "{\"type\":\"follow\"}")) {
            assertThat(client.follow(id).send(nonsense).refusal().get("status").asInt())
                    .as(nonsense)
                    .isEqualTo(400);
        }
        assertThat(client.screen(id).get("history")).isEmpty();
    }

    @Test
    void oneAddressHasItsShareOfMatchesAndSocketsWhateverItsTokens() throws Exception {
        serve("--limit", "matches=3", "--limit", "sockets=5");
        String id = client.start("tic-tac-toe", "human", "human");
        Map<String, ?> draft = Map.of("base", "tic-tac-toe", "players", List.of("human", "human"));
        assertThat(Stream.generate(
                                () -> Client.of(server).post("matches", draft).reason())
                        .limit(3))
                .containsExactly("", "", "One address may start 3 matches an hour. Try again later.");

        List<LiveSocket> sockets =
                Stream.generate(() -> client.follow(id)).limit(5).toList();
        sockets.forEach(socket -> socket.screenWhere(any -> true));
        try (LiveSocket sixth = client.follow(id)) {
            assertThat(sixth.refusal().get("reason").asText()).contains("5 matches open at once");
        }
        sockets.get(0).close();
        Awaitility.await().atMost(Duration.ofMinutes(1)).until(() -> server.metric("arkush_sockets") == 4);
        assertThat(client.follow(id).move(1, "mark A1", "a").get("status").asInt())
                .isEqualTo(200);
        assertThat(server.metric("arkush_over_limit_total{limit=\"sockets\"}")).isEqualTo(1);
    }

    @Test
    void behindAProxyLinksCarryItsAddressAndEachVisitorHasAShare() throws Exception {
        serve("--limit", "matches=1");
        assertThat(Stream.of("127.0.0.5", "127.0.0.6").map(this::startFrom)).containsExactly(201, 429);
        server.close();

        int port = server.port();
        Server proxied = Server.serve(arkush, port, "--limit", "matches=1", "--public-url", "http://localhost:" + port);
        server = proxied.at(server.address());
        assertThat(Stream.of("127.0.0.5", "[::1]:7", "127.0.0.7, 127.0.0.5", "127.0.0.8|127.0.0.5")
                        .map(this::startFrom))
                .containsExactly(201, 201, 429, 429);
        JsonNode link = client.post(
                        "matches/" + client.start("sea-battle", "human", "friend") + "/links", Map.of("kind", "invite"))
                .ok();
        assertThat(link.get("reach").asText()).isEqualTo("public");
        assertThat(link.get("url").asText()).startsWith("http://localhost:" + port + "/#/join/");
    }

    @Test
    void movesPastTheRateAreRefusedUntilItHasFallen() throws Exception {
        serve("--limit", "requests=2");
        LiveSocket socket = client.follow(client.start("tic-tac-toe", "human", "human"));
        JsonNode refused = Stream.generate(() -> socket.move(1, "mark Z9", "a"))
                .limit(500)
                .filter(answer -> answer.get("status").asInt() == 429)
                .findFirst()
                .orElseThrow();
        assertThat(refused.get("reason").asText()).contains("too fast", "2 moves and requests a second");
        Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .until(() -> socket.move(1, "mark A1", "a").get("status").asInt() == 200);
    }

    @Test
    void theServerAndEachMatchHaveRoomForSoMany() throws Exception {
        serve("--limit", "all-sockets=1");
        String id = client.start("tic-tac-toe", "human", "friend");
        client.follow(id).screen();
        assertThat(client.follow(id).refusal().get("reason").asText()).contains("The server is full");

        String watching = client.link(id, "watch");
        for (int members = 1; members < 200; members++) {
            Client.of(server).enter(watching).ok();
        }
        assertThat(Client.of(server).enter(watching).reason()).contains("200");
        assertThat(Client.of(server).join(client.link(id, "invite"), "Guest").status())
                .isEqualTo(200);
    }

    @Test
    void idleMatchesLeaveMemory() throws Exception {
        serve();
        for (int count = 0; count < 20; count++) {
            client.start("sea-battle", "human", "human");
        }
        String id = client.start("sea-battle", "human", "human");
        LiveSocket followed = client.follow(id);
        followed.screen();
        assertThat(server.metric("arkush_matches_in_memory")).isPositive();
        Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .ignoreException(ConcurrentModificationException.class)
                .untilAsserted(() -> assertThat(Reachable.from(Match.class, arkush.injector()))
                        .map(match -> match.header().id())
                        .containsExactly(id));
        assertThat(followed.move(1, "place random", "a").get("status").asInt()).isEqualTo(200);
    }

    @Test
    void aSocketThatAnswersNoPingsIsDroppedAndOneThatDoesIsKept() throws Exception {
        serve();
        String id = client.start("tic-tac-toe", "human", "human");
        LiveSocket answering = client.follow(id);
        answering.screen();

        try (DeafSocket deaf = new DeafSocket(server, id, client.token())) {
            deaf.bytesUntil("headline");
            Sockets sockets = Iterables.getOnlyElement(Reachable.from(Sockets.class, arkush.injector()));
            for (int round = 0; round < 3 * Sockets.ROUNDS; round++) {
                sockets.pingSome();
                // The first exchange shows that the client has had the ping, and the second that the server has its
                // pong.
                answering.screen();
                answering.screen();
            }
            Awaitility.await().atMost(Duration.ofMinutes(1)).until(() -> server.metric("arkush_sockets") == 1);
        }

        assertThat(answering.move(1, "mark A1", "a").get("status").asInt()).isEqualTo(200);
    }

    @Test
    void costlyWorkPastItsQueueIsRefusedAndGoesWithItsClient() throws Exception {
        new PluginJars("faulty", "1.0.0")
                .extension(Faulty.Stalling.class)
                .file("arkush/messages_en.properties", Faulty.MESSAGES)
                .installTrusted(arkush, "faulty.jar");
        serve("--limit", "work=4");
        String draft = Client.json(Map.of("base", "tic-tac-toe", "rules", List.of("faulty")));
        String id = client.start("tic-tac-toe", "human", "human");
        LiveSocket playing = client.follow(id);
        playing.screen();
        long stalledBefore = stalledThreads();
        List<Socket> leaving = new ArrayList<>();
        for (int count = 1; count <= 3 + 4; count++) {
            leaving.add(sent("POST /api/guides HTTP/1.1\r\nHost: localhost\r\nContent-Length: " + draft.length()
                    + "\r\n\r\n" + draft));
            int jobs = count;
            Awaitility.await()
                    .atMost(Duration.ofMinutes(1))
                    .until(() -> server.metric("arkush_costly_jobs") == jobs
                            && stalledThreads() - stalledBefore == Math.min(jobs, 3));
        }

        Client sameVisitor = new Client(server, "");
        assertThat(sameVisitor.post("guides", Map.of("base", "sea-battle")))
                .extracting(Client.Reply::status)
                .isEqualTo(429);
        assertThat(playing.move(1, "mark A1", "a").get("status").asInt()).isEqualTo(200);
        for (Socket socket : leaving) {
            socket.close();
        }
        // The three that have begun are in a rule that never returns.
        Awaitility.await().atMost(Duration.ofMinutes(1)).until(() -> server.metric("arkush_costly_jobs") == 3);
    }

    @Test
    void workThatHasBegunStopsWhenItsClientHasGone() throws Exception {
        new PluginJars("faulty", "1.0.0")
                .extension(Faulty.Undecided.class)
                .file("arkush/messages_en.properties", Faulty.MESSAGES)
                .installTrusted(arkush, "faulty.jar");
        serve();
        String draft = Client.json(Map.of("base", "tic-tac-toe", "rules", List.of("faulty")));
        for (String route : List.of("setups", "fairness-runs")) {
            Socket leaving = sent("POST /api/" + route + " HTTP/1.1\r\nHost: localhost\r\nContent-Length: "
                    + draft.length() + "\r\n\r\n" + draft);
            Awaitility.await().atMost(Duration.ofMinutes(1)).until(() -> server.metric("arkush_costly_jobs") == 1);
            leaving.close();
            Awaitility.await().atMost(Duration.ofMinutes(1)).until(() -> server.metric("arkush_costly_jobs") == 0);
        }
    }

    @Test
    void oneAddressHasItsShareOfPlainConnectionsBesideItsSockets() throws Exception {
        serve("--limit", "connections=3");
        LiveSocket playing = client.follow(client.start("tic-tac-toe", "human", "human"));
        playing.screen();
        List<Socket> held = new ArrayList<>();
        List<String> answers = new ArrayList<>();
        for (int count = 0; count < 5; count++) {
            held.add(sent("GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"));
            answers.add(statusLineOf(held.get(count)));
        }

        assertThat(answers).startsWith("HTTP/1.1 200 OK", "HTTP/1.1 200 OK").endsWith("closed", "closed");
        assertThat(playing.move(1, "mark A1", "a").get("status").asInt()).isEqualTo(200);
        for (Socket socket : held) {
            socket.close();
        }
    }

    private static long stalledThreads() {
        return Thread.getAllStackTraces().values().stream()
                .filter(stack -> Stream.of(stack)
                        .anyMatch(frame -> frame.getClassName().equals(Faulty.Stalling.class.getName())))
                .count();
    }

    private Socket sent(String request) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.port());
        socket.getOutputStream().write(request.getBytes(UTF_8));
        return socket;
    }

    private static String statusLineOf(Socket socket) {
        try {
            return Objects.toString(
                    new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine(), "closed");
        } catch (IOException reset) {
            return "closed";
        }
    }

    private void serve(String... options) throws IOException {
        server = Server.serve(arkush, 0, options);
        client = Client.of(server);
    }

    /** A bar parts the header's lines. */
    private int startFrom(String forwardedFor) {
        Client proxied = client;
        for (String line : Splitter.on('|').split(forwardedFor)) {
            proxied = proxied.sending("X-Forwarded-For", line);
        }
        return proxied.post("matches", Map.of("base", "tic-tac-toe", "players", List.of()))
                .status();
    }

    /** A body that does not say beforehand how long it is. */
    private String statusOfChunked(String id, int kilobytes) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.port())) {
            socket.getOutputStream()
                    .write(("POST /api/matches/" + id + "/moves HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer "
                                    + client.token()
                                    + "\r\nTransfer-Encoding: chunked\r\n\r\n"
                                    + ("400\r\n" + " ".repeat(1024) + "\r\n").repeat(kilobytes)
                                    + "0\r\n\r\n")
                            .getBytes(UTF_8));
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
        }
    }
}
