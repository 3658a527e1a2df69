package org.arkush.app.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.app.support.ClubRoom;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.LiveSocket;
import org.arkush.app.support.Server;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClubsIT extends SharedServerTest {
    @Test
    void aRoundRobinIsPlayedToItsTableAndTheClubMeetsAgain() {
        ClubRoom room = ClubRoom.open(host, "round-robin", 3, Map.of());
        for (int round = 1; round <= 3; round++) {
            JsonNode board = room.startRound().get(0);
            assertThat(yourMatch(room, room.member(board.at("/members/1").asInt())))
                    .isEqualTo(board.get("match"));
            assertThat(room.send("POST", "/rounds", Map.of()).reason()).contains("still being played");
            room.send("POST", "/rounds", Map.of("number", round)).ok();
            room.finish(board);
        }

        assertThat(room.state().get("over").asBoolean()).isTrue();
        assertThat(room.state().at("/rounds/0/1").has("match")).isFalse();
        assertThat(room.table()).containsExactly("1: 2.0", "2: 1.0", "3: 0.0");
        assertThat(guest.join(room.code(), "Late").reason()).contains("is over");

        room.send("POST", "/meetings", Map.of("name", "Again", "format", "knockout"))
                .ok();
        assertThat(room.table()).containsExactly("1: 0.0", "2: 0.0", "3: 0.0");
        String earlier = "clubs/" + room.state().at("/earlier/0").asText();
        assertThat(host.get(earlier).ok().at("/standings/0/points").asInt()).isEqualTo(2);
        assertThat(host.post(earlier + "/link", Map.of()).reason()).contains("earlier meeting");
        guest.join(room.code(), "Late").ok();
        assertThat(room.startRound()).hasSize(2);
    }

    @Test
    void aRoundThatManyStartAtOnceStartsOnce() {
        ClubRoom room = ClubRoom.open(host, "swiss", 4, Map.of());

        List<Integer> statuses = IntStream.range(0, 8)
                .parallel()
                .mapToObj(tap -> room.send("POST", "/rounds", Map.of()).status())
                .toList();

        assertThat(statuses).containsOnly(201, 422).containsOnlyOnce(201);
        assertThat(room.member(1).get("matches").ok()).hasSize(1);
    }

    @Test
    void onlyTheLeaderLeadsAndOnlyMembersLook() {
        ClubRoom room = ClubRoom.open(host, "swiss", 2, Map.of());

        assertThat(room.member(1).post(room.path("/rounds"), Map.of()).status()).isEqualTo(403);
        assertThat(room.member(1).post(room.path("/link"), Map.of()).status()).isEqualTo(403);
        assertThat(room.member(1).send("DELETE", room.path("/members/2"), "").status())
                .isEqualTo(403);
        for (String rest : List.of("", "/wall", "/table", "/records")) {
            assertThat(guest.get(room.path(rest)).status()).isEqualTo(404);
        }
    }

    @Test
    void aPlanThatCannotBePlayedIsRefusedWithItsCause() {
        Map<Map<String, ?>, String> plans = Map.of(
                Map.of("name", " ", "format", "swiss", "base", "tic-tac-toe"), "name",
                Map.of("name", "A", "format", "league", "base", "tic-tac-toe"), "round-robin, swiss, knockout",
                Map.of("name", "A", "format", "swiss", "rounds", 0, "base", "tic-tac-toe"), "rounds",
                Map.of("name", "A", "format", "swiss"), "base",
                Map.of("name", "A", "format", "swiss", "base", "sea-battle", "settings", Map.of("clock", "x")), "x");

        plans.forEach(
                (plan, cause) -> assertThat(host.post("clubs", plan).reason()).contains(cause));
    }

    @Test
    void aCodeIsTakenAsPeopleTypeItUntilItIsReplaced() {
        ClubRoom room = ClubRoom.open(host, "swiss", 0, Map.of());
        String url = room.send("POST", "/link", Map.of()).ok().get("url").asText();
        String spaced = room.code().toLowerCase(Locale.ROOT).replaceAll("(...)", " $1");
        String cyrillic = room.code().replace('A', 'А').replace('C', 'С').replace('K', 'К');

        for (String typed : List.of(url + ".", spaced, cyrillic)) {
            Client.of(server).join(typed, "Olia").ok();
        }
        guest.join(room.code(), "Guest").ok();
        guest.join(room.code(), "Twice").ok();

        assertThat(room.state().get("members").findValuesAsText("name"))
                .containsExactly("Olia", "Olia 2", "Olia 3", "Guest");
        room.send("DELETE", "/link", Map.of()).ok();
        assertThat(Client.of(server).join(room.code(), "Late").status()).isEqualTo(404);
    }

    @Test
    void aDrawnKnockoutMatchIsPlayedAgainAtOnce() {
        ClubRoom room = ClubRoom.open(host, "knockout", 2, Map.of());
        JsonNode drawn = room.startRound().get(0);
        List<String> cells = List.of("A1", "B2", "C3", "B1", "B3", "A3", "C1", "C2", "A2");
        for (int move = 0; move < cells.size(); move++) {
            room.move(drawn, move % 2 + 1, "mark " + cells.get(move)).ok();
        }

        JsonNode replay = room.playing().get(0);
        assertThat(replay.get("members")).hasToString("[2,1]");
        assertThat(decide(room, drawn, "first-won").reason()).contains("cannot be changed");
        room.move(replay, 2, "resign").ok();
        assertThat(room.state().get("over").asBoolean()).isTrue();
        assertThat(room.table()).containsExactly("2: 1.5", "1: 0.5");
    }

    @Test
    void aVerdictEndsTheMatchAndStandsInItsRecordAndNoPlayerCanGiveOne() throws Exception {
        ClubRoom room = ClubRoom.open(host, "swiss", 4, Map.of("rounds", 1));
        List<JsonNode> boards = room.startRound();
        String match = boards.get(0).get("match").asText();
        assertThat(room.move(boards.get(0), 1, "leaders-verdict 1").status()).isEqualTo(422);
        room.move(boards.get(0), 1, "abandon").ok();

        decide(room, boards.get(0), "second-won").ok();
        decide(room, boards.get(1), "void").ok();

        assertThat(room.member(1).screen(match).get("history").toString()).contains("leader ends", "Member 3 wins");
        Arkush.Result replayed =
                arkush.pipe(host.get("matches/" + match + "/record").text(), "import", "-");
        assertThat(replayed.status()).as(replayed.err()).isZero();
        assertThat(room.table()).containsExactly("3: 1.0", "1: 0.0", "2: 0.0", "4: 0.0");
        decide(room, boards.get(0), "draw").ok();
        assertThat(room.table()).startsWith("1: 0.5", "3: 0.5");
    }

    @Test
    void endingAMeetingEarlyVoidsItsOpenMatchesAndStartsNoReplay() {
        ClubRoom room = ClubRoom.open(host, "knockout", 4, Map.of());
        List<JsonNode> boards = room.startRound();
        room.finish(boards.get(0));

        room.send("POST", "/ending", Map.of()).ok();

        assertThat(room.state().get("rounds").findValuesAsText("result")).containsExactly("first-won", "void");
        assertThat(host.screen(boards.get(1).get("match").asText())
                        .get("abandoned")
                        .asBoolean())
                .isTrue();
        assertThat(room.send("POST", "/rounds", Map.of()).reason()).contains("is over");
    }

    @Test
    void aResultOutlivesThePlayersDeletingItsMatch() {
        ClubRoom room = ClubRoom.open(host, "swiss", 2, Map.of());
        JsonNode board = room.startRound().get(0);
        String match = "matches/" + board.get("match").asText();
        room.finish(board);
        room.members().forEach(member -> member.send("DELETE", match, "").ok());

        assertThat(room.table()).containsExactly("1: 1.0", "2: 0.0");
        assertThat(host.get(match + "/record").status()).isEqualTo(200);
        room.send("DELETE", "", Map.of()).ok();
        assertThat(host.get(match + "/record").status()).isEqualTo(404);
        assertThat(host.get("clubs").ok().get("clubs")).isEmpty();
    }

    @Test
    void theLeaderRenamesWithdrawsAndRemovesMembers() {
        ClubRoom room = ClubRoom.open(host, "swiss", 4, Map.of());
        String match = room.startRound().get(0).get("match").asText();

        room.send("PUT", "/members/1", Map.of("name", "member 2")).ok();
        assertThat(host.screen(match).at("/seats/0/name").asText()).isEqualTo("member 2 2");
        assertThat(room.member(1)
                        .post("matches/" + match + "/names", Map.of("seat", 1, "name", "Rude"))
                        .reason())
                .contains("only the leader");
        room.member(1).post(room.path("/departure"), Map.of()).ok();
        room.send("DELETE", "/members/2", Map.of()).ok();

        assertThat(room.member(2).get(room.path("")).status()).isEqualTo(404);
        assertThat(room.table()).containsExactly("3: 1.0", "4: 1.0", "1: 0.0", "2: 0.0");
        room.send("PUT", "/members/1", Map.of("withdrawn", false)).ok();
        assertThat(room.startRound()).hasSize(1);
        assertThat(room.state().at("/rounds/1/1/members")).hasToString("[1]");
    }

    @Test
    void aMemberIsPutBackOnAnotherPhoneInMidMatchOnce() {
        ClubRoom room = ClubRoom.open(host, "swiss", 2, Map.of());
        JsonNode board = room.startRound().get(0);
        guest.join(room.code(), "Afresh").ok();
        String code = room.send("POST", "/members/1/return-link", Map.of())
                .ok()
                .get("code")
                .asText();

        guest.enter(code).ok();

        assertThat(yourMatch(room, guest)).isEqualTo(board.get("match"));
        assertThat(room.move(board, 1, "mark A1").status()).isEqualTo(403);
        guest.move(board.get("match").asText(), 1, "mark A1").ok();
        assertThat(room.member(1).get(room.path("")).status()).isEqualTo(404);
        assertThat(room.member(1).enter(code).status()).isEqualTo(404);
        assertThat(room.state().get("members")).hasSize(2);
    }

    @Test
    void aMemberWhoIsPutBackCanOpenTheirEarlierMatches() {
        ClubRoom room = ClubRoom.open(host, "swiss", 4, Map.of());
        List<JsonNode> boards = room.startRound();
        boards.forEach(room::finish);
        JsonNode link = room.send("POST", "/members/1/return-link", Map.of()).ok();

        guest.enter(link.get("code").asText()).ok();

        assertThat(boards)
                .map(board ->
                        guest.get("matches/" + board.get("match").asText()).status() == 200)
                .containsExactly(true, false);
    }

    @Test
    void aMatchAgainstTheComputerCannotBeCalledOffToEarnAReplay() {
        ClubRoom room = ClubRoom.open(host, "knockout", 3, Map.of("computer", "bot:easy"));
        JsonNode board = room.startRound().get(0);

        assertThat(board.get("members")).hasToString("[1,0]");
        assertThat(room.member(1).screen(board.get("match").asText()).hasNonNull("mayAbandon"))
                .isFalse();
        assertThat(room.move(board, 1, "abandon").reason()).contains("only the leader");
        assertThat(room.playing()).contains(board);
    }

    @Test
    void aClubIsCarriedToTheLeadersOtherDevice() {
        ClubRoom room = ClubRoom.open(host, "swiss", 2, Map.of());
        JsonNode link = host.post("transfers", Map.of()).ok();

        guest.post("transfer-arrivals", Map.of("code", link.get("code"))).ok();

        assertThat(guest.post(room.path("/rounds"), Map.of()).status()).isEqualTo(201);
    }

    @Test
    void hintsAndTakebacksAreOffEvenAgainstTheComputerUnlessAllowed() {
        ClubRoom strict = ClubRoom.open(host, "swiss", 3, Map.of("computer", "bot:easy"));
        List<JsonNode> boards = strict.startRound();
        String alone = boards.get(1).get("match").asText();
        ClubRoom kind = ClubRoom.open(host, "swiss", 2, Map.of("settings", Map.of("takebacks", "true")));
        JsonNode friendly = kind.startRound().get(0);

        assertThat(boards.get(1).get("members")).hasToString("[3,0]");
        assertThat(strict.member(3).screen(alone).get("mayHint").asBoolean()).isFalse();
        assertThat(strict.member(3)
                        .post("matches/" + alone + "/hints", Map.of("seat", 1))
                        .status())
                .isEqualTo(422);
        strict.move(boards.get(0), 1, "mark A1").ok();
        assertThat(strict.move(boards.get(0), 1, "takeback").status()).isEqualTo(422);
        kind.move(friendly, 1, "mark A1").ok();
        kind.move(friendly, 1, "takeback").ok();
    }

    @Test
    void theLeaderPausesAllClocksAndAddsTime() {
        ClubRoom room = ClubRoom.open(host, "swiss", 4, Map.of("settings", Map.of("clock", "60+0")));
        room.startRound();
        assertThat(wall(room).findValues("running"))
                .filteredOn(JsonNode::asBoolean)
                .hasSize(2);

        room.send("PUT", "/pause", Map.of("paused", true)).ok();
        room.send("POST", "/extra-time", Map.of("seconds", 60)).ok();
        room.send("POST", "/extra-time", Map.of("seconds", 30, "member", 3)).ok();

        assertThat(wall(room).findValues("running")).noneMatch(JsonNode::asBoolean);
        assertThat(wall(room).findValues("left").get(1).asInt()).isEqualTo(3_690_000);
        assertThat(wall(room).findValues("left").get(3).asInt()).isEqualTo(3_660_000);
        room.send("PUT", "/pause", Map.of("paused", false)).ok();
        assertThat(wall(room).findValues("running"))
                .filteredOn(JsonNode::asBoolean)
                .hasSize(2);
    }

    @Test
    void theWallShowsWhatAWatcherSeesEvenToAPlayer() {
        ClubRoom room = ClubRoom.open(host, "swiss", 2, Map.of("base", "sea-battle-mini"));
        JsonNode board = room.startRound().get(0);
        String match = board.get("match").asText();
        room.move(board, 1, "place random").ok();
        room.move(board, 2, "place random").ok();

        JsonNode panels = room.member(1).get(room.path("/wall")).ok().at("/0/panels");

        assertThat(panels).hasSize(2).isEqualTo(host.screen(match).get("panels"));
        assertThat(panels.findValues("marks")).allMatch(JsonNode::isEmpty);
        assertThat(room.member(1).screen(match).get("panels").findValues("cells"))
                .isNotEmpty();
    }

    @Test
    void aWaitingMemberHearsOfTheRound() {
        ClubRoom room = ClubRoom.open(host, "swiss", 2, Map.of());
        String after = room.path("?after=" + room.state().get("revision"));
        CompletableFuture<Client.Reply> waiting =
                CompletableFuture.supplyAsync(() -> room.member(1).get(after));

        JsonNode board = room.startRound().get(0);

        assertThat(waiting.join().ok().get("yourMatch")).isEqualTo(board.get("match"));
    }

    @Test
    void theTableAndTheFinishedRecordsDownloadWithEveryNameAsText() throws IOException {
        ClubRoom room = ClubRoom.open(host, "round-robin", 0, Map.of());
        List.of("=1+1", "Оля, \"O\"", "007", "a;@b").forEach(room::admit);
        room.finish(room.startRound().get(0));
        List.of("Jan 2", "Janek 2").forEach(room::admit);

        String table = host.get(room.path("/table")).text();

        assertThat(table.lines())
                .containsExactly(
                        "\uFEFFPlace,Name,Points,Direct encounter,Sonneborn–Berger,Wins",
                        "1,'=1+1,1,0,0,1",
                        "2,\"Оля, \"\"O\"\"\",0,0,0,0",
                        "2,'007,0,0,0,0",
                        "2,a;'@b,0,0,0,0",
                        "2,'Jan 2,0,0,0,0",
                        "2,Janek 2,0,0,0,0");
        Map<String, String> files = unzipped(room.path("/records"));
        assertThat(files).containsOnlyKeys("table.csv", "round-1-board-1.txt").containsEntry("table.csv", table);
        assertThat(files.get("round-1-board-1.txt")).contains("resign");
    }

    @Test
    void onAServerForMembersOnlyAModeratorsClubLetsAStrangerInAndGuessingIsSlowed(@TempDir Path home)
            throws IOException {
        try (Server closed = Server.serve(InProcess.withHome(home), 0, "--limit", "guesses=2")) {
            Client operator = Client.of(closed).withKey();
            operator.send("PUT", "community", Client.json(Map.of("name", "", "notice", "", "membersOnly", true)))
                    .ok();
            ClubRoom teachers = ClubRoom.open(operator, "swiss", 3, Map.of());
            ClubRoom pupils = ClubRoom.open(teachers.member(1), "swiss", 0, Map.of());
            String invitation = operator.link(operator.start("tic-tac-toe", "human", "friend"), "invite");
            Client stranger = Client.of(closed);

            teachers.member(2).join(pupils.code(), "Friend").ok();
            assertThat(stranger.join(pupils.code(), "Stranger").status()).isEqualTo(403);
            assertThat(stranger.join(invitation, "Stranger").status()).isEqualTo(403);
            List<Integer> statuses = new ArrayList<>();
            IntStream.range(0, 20)
                    .forEach(guess -> statuses.add(stranger.join("000000", "X").status()));
            assertThat(statuses).startsWith(404, 404).contains(429);
        }
    }

    @Test
    void fortyPhonesBehindOneAddressStayWithinTheUsualLimits(@TempDir Path home) throws Exception {
        List<AutoCloseable> held = new CopyOnWriteArrayList<>();
        ExecutorService phones = Executors.newCachedThreadPool();
        try (Server usual = InProcess.withHome(home).start("serve", "--port", "0")) {
            ClubRoom room = ClubRoom.open(Client.of(usual), "swiss", 40, Map.of("base", "sea-battle-mini"));
            // A browser opens six connections. Each client here brings one, and these stand for the others.
            for (int spare = 0; spare < 40 * 5; spare++) {
                held.add(new Socket(InetAddress.getLoopbackAddress(), usual.port()));
            }
            List<Callable<JsonNode>> firstMoves = new ArrayList<>();
            for (JsonNode board : room.startRound()) {
                String match = board.get("match").asText();
                for (int seat : List.of(1, 2)) {
                    Client member =
                            room.member(board.get("members").get(seat - 1).asInt());
                    firstMoves.add(() -> {
                        LiveSocket socket = member.follow(match);
                        held.add(socket);
                        socket.screen();
                        member.post("matches/" + match + "/suggestions", Map.of("seat", seat, "move", "place"))
                                .ok();
                        return socket.move(seat, "place random", "first");
                    });
                }
            }

            for (Future<JsonNode> answer : phones.invokeAll(firstMoves)) {
                assertThat(answer.get().get("status").asInt()).isEqualTo(200);
            }
            assertThat(wall(room)).hasSize(20);
        } finally {
            phones.shutdown();
            for (AutoCloseable connection : held) {
                connection.close();
            }
        }
    }

    private Map<String, String> unzipped(String path) throws IOException {
        URLConnection download =
                URI.create(server.address() + "/api/" + path).toURL().openConnection();
        download.setRequestProperty("Authorization", "Bearer " + host.token());
        Map<String, String> files = new LinkedHashMap<>();
        try (ZipInputStream zip = new ZipInputStream(download.getInputStream())) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
            }
        }
        return files;
    }

    private static Client.Reply decide(ClubRoom room, JsonNode board, String result) {
        return room.send("PUT", "/results/" + board.get("match").asText(), Map.of("result", result));
    }

    private static JsonNode yourMatch(ClubRoom room, Client member) {
        return member.get(room.path("")).ok().get("yourMatch");
    }

    private static JsonNode wall(ClubRoom room) {
        return room.leader().get(room.path("/wall")).ok();
    }
}
