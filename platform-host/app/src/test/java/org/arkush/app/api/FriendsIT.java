package org.arkush.app.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.app.support.Crowd;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.LiveSocket;
import org.arkush.app.support.Server;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Playing by link, through the API. */
class FriendsIT {
    private static final String OTHER_FLEET = "place A1:D1 F1:H1 A3:C3 E3:F3 H3:I3 A8:B8 J1 D9 F9 H9";

    private static Arkush arkush;
    private static Server server;

    private final Client host = Client.of(server);
    private final Client guest = Client.of(server);
    private final Client stranger = Client.of(server);

    @BeforeAll
    static void start(@TempDir Path home) throws IOException {
        // Another loopback address stands for the machine's address in its Wi-Fi.
        arkush = InProcess.withHome(home).with("ARKUSH_NETWORK_ADDRESS", "127.0.0.2");
        server = Server.serve(arkush, 0);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void openingAnInvitationShowsItsRulesAndSeatsNobody() {
        String id = host.start("sea-battle-improved", "human", "friend");
        String code = host.link(id, "invite");
        JsonNode preview = guest.post("link-previews", Map.of("code", "(http://localhost/#/join/" + code + ")."))
                .ok();
        assertThat(preview.get("rules")).isEqualTo(host.screen(id).get("rules"));
        assertThat(preview.get("freeSeats").asInt()).isEqualTo(1);
        assertThat(host.screen(id).at("/seats/1/free").asBoolean()).isTrue();
        assertThat(guest.get("matches/" + id).status()).isEqualTo(404);
        assertThat(host.link(id, "invite")).isEqualTo(code);
        assertThat(guest.enter(id + "-" + "0".repeat(32)).reason()).contains("incomplete, or it has expired");
    }

    @Test
    void ofThoseWhoPressJoinAtOnceOnePlaysAndTheOthersWatch() {
        String id = host.start("sea-battle", "human", "friend");
        String code = host.link(id, "invite");
        List<Client> guests = Stream.generate(() -> Client.of(server)).limit(6).toList();
        List<JsonNode> admitted =
                atOnce(guests, each -> each.join(code, "Guest").ok().get("seats"));
        assertThat(admitted).map(JsonNode::toString).containsExactlyInAnyOrder("[2]", "[]", "[]", "[]", "[]", "[]");
        for (int index = 0; index < guests.size(); index++) {
            boolean plays = !admitted.get(index).isEmpty();
            assertThat(guests.get(index).join(code, "Again").ok().get("seats")).isEqualTo(admitted.get(index));
            assertThat(guests.get(index).screen(id).get("prompts").size()).isEqualTo(plays ? 1 : 0);
            assertThat(guests.get(index).get("matches").ok().size()).isEqualTo(plays ? 1 : 0);
        }
    }

    @Test
    void nobodyMovesOrSeesForASeatThatIsNotTheirsNotEvenTheOperator() {
        String id = host.startWith(guest, "sea-battle");
        guest.move(id, 2, Crowd.FLEET).ok();
        assertThat(stranger.join(host.link(id, "watch"), "Not a player").ok().get("seats"))
                .isEmpty();
        for (Client other : List.of(host, stranger, new Client(server, server.key()))) {
            for (String route : List.of("/moves", "/dry-runs", "/suggestions")) {
                assertThat(other.post("matches/" + id + route, Map.of("seat", 2, "move", "resign"))
                                .status())
                        .isEqualTo(403);
            }
            assertThat(other.post("matches/" + id + "/names", Map.of("seat", 2, "name", "x"))
                            .status())
                    .isEqualTo(403);
            assertThat(other.get("matches/" + id + "?alone=2").text()).doesNotContain("outline");
            assertThat(other.get("matches/" + id + "/steps/1").status()).isEqualTo(403);
            try (LiveSocket socket = other.follow(id)) {
                assertThat(socket.move(2, "resign", "a").get("status").asInt()).isEqualTo(403);
            }
        }
        assertThat(guest.get("matches/" + id).text()).contains("outline");
        assertThat(stranger.post("matches/" + id + "/links", Map.of("kind", "seat"))
                        .reason())
                .startsWith("Only a player");
        assertThat(Client.of(server).follow(id).refusal().get("status").asInt()).isEqualTo(404);
    }

    @Test
    void aSeatIsCarriedToAnotherDeviceAndNoSecretIsStored() throws Exception {
        String id = host.startWith(guest, "sea-battle");
        String code = guest.link(id, "seat");
        assertThat(stranger.enter(code).ok().get("seats")).hasToString("[2]");
        stranger.move(id, 2, Crowd.FLEET).ok();
        assertThat(stranger.screen(id)).isEqualTo(guest.screen(id));

        Path copy = arkush.home().resolve("copy.db");
        assertThat(arkush.run("backup", copy.toString()).status()).isZero();
        assertThat(new String(Files.readAllBytes(copy), UTF_8))
                .contains(id)
                .doesNotContain(host.token(), guest.token(), code.substring(id.length() + 1), server.key());
    }

    @Test
    void twoMatchesThatDifferOnlyInUnhitShipsLookTheSameToAllButTheirOwner() {
        List<String> received = Stream.of(Crowd.FLEET, OTHER_FLEET)
                .map(this::allThatOthersReceiveAgainst)
                .toList();
        assertThat(received.get(0))
                .contains("sunk", "already")
                .doesNotContain("seed")
                .isEqualTo(received.get(1));
    }

    private String allThatOthersReceiveAgainst(String fleet) {
        String id = host.start("sea-battle", "friend", "human");
        List<Object> received = new ArrayList<>();
        host.move(id, 2, fleet).ok();
        received.add(guest.post("link-previews", Map.of("code", host.link(id, "invite"))));
        received.add(guest.join(host.link(id, "invite"), "Guest"));
        received.add(stranger.enter(host.link(id, "watch")));
        try (LiveSocket seat = guest.follow(id)) {
            received.add(seat.screen());
            try (LiveSocket watcher = stranger.follow(id)) {
                received.add(watcher.screen());
                for (String move :
                        List.of(Crowd.FLEET, "fire J1", "fire J1", "fire A1", "fire Z9", "fire J10", "fire A8")) {
                    received.add(guest.post("matches/" + id + "/dry-runs", Map.of("seat", 1, "move", move)));
                    received.add(seat.move(1, move, "m" + received.size()));
                    received.addAll(List.of(seat.screen(), watcher.screen()));
                }
                received.addAll(List.of(guest.get("matches/" + id), stranger.get("matches/" + id + "/record")));
                try (LiveSocket again = guest.follow(id)) {
                    received.add(again.screen());
                }
            }
        }
        return received.toString().replace(id, "ID");
    }

    @Test
    void aClientHearsNothingOfOrdersThatAreHiddenFromIt() {
        String id = host.start(
                Map.of("base", "pencil-wars", "rules", List.of("simultaneous"), "players", List.of("human", "friend")));
        guest.join(host.link(id, "invite"), "Guest").ok();
        for (String move : List.of("place random", "ready")) {
            host.move(id, 1, move).ok();
            guest.move(id, 2, move).ok();
        }
        try (LiveSocket socket = guest.follow(id)) {
            JsonNode before = socket.screen();
            Client.Reply listed = guest.get("matches");
            String order = host.post("matches/" + id + "/suggestions", Map.of("seat", 1, "move", "shoot"))
                    .ok()
                    .get("details")
                    .asText();
            host.move(id, 1, "shoot " + order).ok();
            assertThat(socket.screen()).isEqualTo(before);
            assertThat(guest.get("matches")).isEqualTo(listed);
            assertThat(socket.heard()).noneMatch(news -> news.has("patch"));
        }
    }

    @Test
    void fleetsConfirmedFromOnePositionAreBothKeptButOfTwoShotsForOneTurnOnlyOne() {
        String id = host.startWith(guest, "sea-battle");
        String moves = "matches/" + id + "/moves";
        assertThat(atOnce(
                        List.of(1, 2),
                        seat -> (seat == 1 ? host : guest)
                                .post(moves, Map.of("seat", seat, "move", Crowd.FLEET, "movesMade", 0))))
                .allMatch(reply -> reply.status() == 200);
        assertThat(atOnce(
                        List.of("fire A1", "fire B1"),
                        shot -> host.post(moves, Map.of("seat", 1, "move", shot, "movesMade", 1))
                                .reason()))
                .containsExactlyInAnyOrder(
                        "", "A move was just made for you in another window, so this one was not played.");
        assertThat(host.screen(id).get("history")).hasSize(3);
    }

    @Test
    void aPlayerSeesWhetherTheOtherIsThere() {
        String id = host.start("sea-battle", "human", "friend");
        try (LiveSocket socket = host.follow(id)) {
            assertThat(socket.screen().at("/seats/1/present").asBoolean()).isFalse();
            guest.join(host.link(id, "invite"), "Guest").ok();
            socket.screenWhere(screen -> screen.at("/seats/1/name").asText().equals("Guest"));
            LiveSocket tab = guest.follow(id);
            socket.screenWhere(screen -> screen.at("/seats/1/present").asBoolean());
            tab.close();
            socket.screenWhere(screen -> !screen.at("/seats/1/present").asBoolean());
        }
    }

    @Test
    void bothPlayersGetOneRematchWithTheOtherFirstAndARunningScore() {
        String id = host.startWith(guest, "tic-tac-toe");
        stranger.enter(host.link(id, "watch")).ok();
        assertThat(host.post("matches/" + id + "/rematches", Map.of()).reason()).contains("once this match is over");
        for (int round = 1; round <= 3; round++) {
            assertThat(host.screen(id).at("/seats/0/awaited").asBoolean()).isEqualTo(round != 2);
            (round == 2 ? host : guest).move(id, round == 2 ? 1 : 2, "resign").ok();
            String path = "matches/" + id + "/rematches";
            assertThat(stranger.post(path, Map.of()).status()).isEqualTo(422);
            Set<String> next = Set.copyOf(atOnce(
                    List.of(host, guest),
                    each -> each.post(path, Map.of()).ok().get("id").asText()));
            assertThat(next).containsExactly(stranger.screen(id).get("rematch").asText());
            id = next.iterator().next();
        }
        JsonNode screen = stranger.screen(id);
        assertThat(screen.get("round").asInt()).isEqualTo(4);
        assertThat(screen.get("seats"))
                .map(seat -> seat.get("name").asText() + " " + seat.get("wins"))
                .containsExactly("Player 1 2", "Guest 1");
    }

    @Test
    void aNameStaysTextInTheTerminalARecordAndTheLog() throws Exception {
        String id = host.start("tic-tac-toe", "human", "friend");
        String code = host.link(id, "invite");
        for (String bad : List.of(" \n", "я".repeat(41))) {
            assertThat(guest.join(code, bad).reason()).isEqualTo("A name needs 1 to 40 characters.");
        }
        guest.join(code, "\u001b[2J<b>{0} %n #'\n1 resign\u0000").ok();
        String name = "[2J<b>{0} %n #' 1 resign";
        host.move(id, 1, "resign").ok();
        assertThat(host.screen(id).get("headline").asText()).isEqualTo(name + " wins!");
        assertThat(arkush.run("matches").out()).contains(name + " wins!").doesNotContain("\u001b");

        String record = arkush.run("export", id).out();
        assertThat(record.lines()).contains("name 2 " + name).containsOnlyOnce("1 resign");
        String copy = arkush.pipe(record, "import", "-").out().strip();
        assertThat(arkush.run("resume", copy).out()).contains(name + " wins!");
        assertThat(Files.readString(arkush.home().resolve("logs/arkush.log"))).doesNotContain("\u001b", "<b>");
    }

    @Test
    void theOperatorPlaysAFriendFromTheTerminalAndSeesOnlyTheirOwnSea() throws Exception {
        String id = new Client(server, server.key()).startWith(guest, "sea-battle");
        guest.move(id, 2, Crowd.FLEET).ok();
        try (LiveSocket socket = guest.follow(id)) {
            Arkush.Result sitting = arkush.pipe("2 resign\nplace random\nfire J10\n", "resume", id);
            assertThat(sitting.out()).contains("Seat 2 is not yours.", "Guest’s turn", "on another device");
            socket.screenWhere(screen -> screen.get("headline").asText().equals("Your turn")
                    && screen.get("history").size() == 3);
        }
    }

    @Test
    void aLinkSaysHowFarItReachesAndOnlyTheOperatorOpensTheServerToTheNetwork() throws Exception {
        String id = host.start("sea-battle", "human", "friend");
        Supplier<JsonNode> link = () ->
                host.post("matches/" + id + "/links", Map.of("kind", "invite")).ok();
        assertThat(link.get().get("reach").asText()).isEqualTo("machine");
        Server opened = server.at("http://127.0.0.2:" + server.port());
        assertThat(host.post("network", Map.of()).status()).isEqualTo(403);
        assertThatThrownBy(() -> guest.at(opened).get("/healthz")).isInstanceOf(UncheckedIOException.class);

        new Client(server, server.key()).post("network", Map.of()).ok();
        assertThat(link.get().get("reach").asText()).isEqualTo("network");
        assertThat(link.get().get("url").asText()).startsWith(opened.address() + "/#/join/");
        guest.at(opened).join(link.get().get("url").asText(), "Guest").ok();
        try (LiveSocket socket = guest.at(opened).follow(id)) {
            assertThat(socket.move(2, "place random", "a").get("status").asInt())
                    .isEqualTo(200);
        }
    }

    private static <T, R> List<R> atOnce(List<T> items, Function<T, R> work) {
        ExecutorService threads = Executors.newFixedThreadPool(items.size());
        try {
            return items.stream()
                    .map(item -> CompletableFuture.supplyAsync(() -> work.apply(item), threads))
                    .toList()
                    .stream()
                    .map(CompletableFuture::join)
                    .toList();
        } finally {
            threads.shutdown();
        }
    }
}
