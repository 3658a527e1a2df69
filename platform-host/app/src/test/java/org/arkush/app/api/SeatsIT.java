package org.arkush.app.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.arkush.app.support.Client;
import org.arkush.app.support.Crowd;
import org.arkush.app.support.LiveSocket;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A seat stays with its person, and goes to another only when they mean it to. */
class SeatsIT extends SharedServerTest {

    private Client phone;

    @BeforeEach
    void makePhone() {
        phone = Client.of(server);
    }

    @Test
    void theOperatorsKeyAddsToABrowsersSeatsAndSharesItsNewOnesWithTheTerminal() throws Exception {
        String earlier = host.start("tic-tac-toe", "human", "human");
        String later = host.withKey().start("tic-tac-toe", "human", "human");

        host.withKey().move(earlier, 1, "mark A1").ok();
        host.withKey().get("plugins").ok();
        assertThat(host.sending("Arkush-Key", "x".repeat(48)).get("plugins").status())
                .isEqualTo(403);
        assertThat(arkush.pipe("b2\n", "resume", later).out()).contains("marks B-2");
        host.move(later, 2, "mark A1").ok();
    }

    @Test
    void aGuestsMatchAgainstTheComputerIsOnlyWatchedByTheOperator() {
        String id = guest.start("sea-battle", "human", "bot:easy");
        guest.move(id, 1, Crowd.FLEET).ok();

        for (Client operator : List.of(host.withKey(), new Client(server, server.key()))) {
            JsonNode listed = listed(operator, id);
            assertThat(List.of(listed.get("own"), listed.get("yourTurn"))).noneMatch(JsonNode::asBoolean);
            assertThat(operator.get("matches/" + id).text())
                    .contains("\"role\":\"watcher\"")
                    .doesNotContain("outline", "Your turn");
            assertThat(operator.move(id, 1, "resign").status()).isEqualTo(403);
        }
    }

    @Test
    void theCookieOnlyGivesTheTokenBackAndNeverHoldsTheKey() throws Exception {
        String set = server.send(host.token(), "PUT", "/api/token", "", "Arkush-Key", server.key())
                .headers()
                .firstValue("Set-Cookie")
                .orElseThrow();
        assertThat(set)
                .contains(
                        "=" + host.token() + ";", "HttpOnly", "SameSite=Strict", "Path=/api/token", "Max-Age=34560000")
                .doesNotContain(server.key());

        Client forgetful = new Client(server, "").sending("Cookie", set.substring(0, set.indexOf(';')));
        assertThat(forgetful.get("token").ok().get("token").asText()).isEqualTo(host.token());
        assertThat(forgetful.get("matches").status()).isEqualTo(401);
        assertThat(forgetful
                        .sending("Origin", "http://other.example")
                        .get("token")
                        .status())
                .isEqualTo(403);
        assertThat(guest.get("token").ok().get("token").isNull()).isTrue();
        HttpResponse<String> withKey = server.send(server.key(), "PUT", "/api/token", "");
        assertThat(withKey.statusCode()).isEqualTo(403);
        assertThat(withKey.headers().allValues("Set-Cookie")).isEmpty();
    }

    @Test
    void allSeatsAreCarriedOnceBesideTheDevicesOwnAndWithoutTheOperatorsRights() throws Exception {
        assertThat(host.post("transfers", Map.of()).reason()).contains("no matches");
        String atTerminal = arkush.pipe("game tic-tac-toe\nset first=1", "import", "-")
                .out()
                .strip();
        String joined = guest.startWith(host, "tic-tac-toe");
        String own = phone.start("tic-tac-toe", "human", "human");
        String others = guest.start("tic-tac-toe", "human", "human");
        String withdrawn =
                host.withKey().post("transfers", Map.of()).ok().get("url").asText();
        host.send("DELETE", "transfers", "").ok();
        assertThat(phone.post("transfer-arrivals", Map.of("code", withdrawn)).status())
                .isEqualTo(404);
        JsonNode link = host.withKey().post("transfers", Map.of()).ok();
        assertThat(link.toString()).doesNotContain(server.key(), host.token());

        phone.post("transfer-arrivals", Map.of("code", link.get("url").asText()))
                .ok();

        assertThat(phone.get("matches").ok().findValuesAsText("id"))
                .contains(atTerminal, joined, own)
                .doesNotContain(others);
        phone.move(atTerminal, 1, "mark A1").ok();
        assertThat(seatsOf(phone, joined)).isEqualTo(seatsOf(host, joined)).containsExactly(2);
        assertThat(phone.get("plugins").status()).isEqualTo(403);
        assertThat(host.get("matches/" + own).status()).isEqualTo(404);
        assertThat(guest.post(
                                "transfer-arrivals",
                                Map.of("code", link.get("code").asText()))
                        .status())
                .isEqualTo(404);
    }

    @Test
    void aMatchIsNotCarriedToTheOpponentsDevice() {
        String id = guest.startWith(host, "sea-battle-mini");
        JsonNode link = host.post("transfers", Map.of()).ok();

        guest.post("transfer-arrivals", Map.of("code", link.get("code").asText()))
                .ok();

        assertThat(seatsOf(guest, id)).containsExactly(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"invite", "watch", "seat"})
    void aWithdrawnLinkLetsNobodyInAndIsNeverMadeAgain(String kind) {
        String id = host.start("tic-tac-toe", "human", "friend");
        guest.enter(host.link(id, "watch")).ok();
        assertThat(guest.send("DELETE", "matches/" + id + "/links/" + kind, "").reason())
                .startsWith("Only a player");
        Set<String> codes = new HashSet<>();

        for (int round = 0; round < 3; round++) {
            String code = host.link(id, kind);
            assertThat(host.link(id, kind)).isEqualTo(code).isNotIn(codes);
            codes.add(code);
            phone.post("link-previews", Map.of("code", code)).ok();
            host.send("DELETE", "matches/" + id + "/links/" + kind, "").ok();
            assertThat(guest.screen(id).get("withdrawals").asInt()).isEqualTo(round + 1);
            assertThat(phone.enter(code).reason()).contains("withdrawn");
        }
        guest.screen(id);
    }

    @Test
    void anOldLinkLeadsStraightToTheLatestRoundUntilItIsWithdrawnThere() {
        String first = host.startWith(guest, "tic-tac-toe");
        String seat = guest.link(first, "seat");
        phone.enter(host.link(first, "watch")).ok();
        String latest = nextRound(nextRound(first));
        assertThat(seatsOf(phone, latest)).isEmpty();

        assertThat(phone.enter(seat).ok().get("id").asText()).isEqualTo(latest);
        assertThat(seatsOf(phone, latest)).containsExactly(2);

        guest.send("DELETE", "matches/" + latest + "/links/seat", "").ok();
        assertThat(Client.of(server).enter(seat).status()).isEqualTo(404);
    }

    @Test
    void resigningBeforeAnybodyHasJoinedCallsTheMatchOffAndItsLinkServesTheNext() {
        String id = host.start("tic-tac-toe", "human", "friend");
        String code = host.link(id, "invite");
        host.move(id, 1, "resign").ok();

        JsonNode screen = host.screen(id);
        assertThat(screen.get("headline").asText())
                .startsWith("The match is called off: nobody joined")
                .isEqualTo(listed(host, id).get("headline").asText());
        assertThat(screen.get("seats").findValuesAsText("winner")).containsOnly("false");
        assertThat(guest.post("link-previews", Map.of("code", code))
                        .ok()
                        .get("over")
                        .asBoolean())
                .isTrue();

        String next = host.rematch(id);
        guest.join(code, "Late").ok();
        assertThat(seatsOf(guest, next)).containsExactly(2);
        assertThat(guest.screen(next).get("seats").findValuesAsText("wins")).containsOnly("0");
    }

    @Test
    void aHostSeatsTwoFriendsAndSeesNeithersSecrets() {
        String id = host.start("sea-battle", "friend", "friend");
        guest.join(host.link(id, "invite"), "Ann").ok();
        phone.join(host.link(id, "invite"), "Bo").ok();
        guest.move(id, 1, Crowd.FLEET).ok();

        assertThat(host.get("matches/" + id).text())
                .contains("\"role\":\"host\"", "Bo’s turn")
                .doesNotContain("outline");
        assertThat(listed(host, id).get("own").asBoolean()).isTrue();
    }

    @Test
    void aSeatThatWasAwaitedForADayGoesToSomebodyElseAndItsOldHolderCannotTakeItBack() throws Exception {
        String earlier = host.start("tic-tac-toe", "human", "friend");
        List<String> oldLinks = new ArrayList<>(List.of(host.link(earlier, "invite")));
        guest.join(oldLinks.get(0), "Bo").ok();
        oldLinks.add(guest.link(earlier, "seat"));
        String id = nextRound(earlier);
        oldLinks.add(guest.link(id, "seat"));
        String handovers = "matches/" + id + "/handovers";
        arkush.letPass(Duration.ofHours(23));
        assertThat(host.post(handovers, Map.of("seat", 2, "to", "friend")).reason())
                .contains("after waiting a day");
        arkush.letPass(Duration.ofHours(2));
        assertThat(guest.get(handovers).ok().get("seats")).isEmpty();
        assertThat(host.post(handovers, Map.of("seat", 1, "to", "friend")).status())
                .isEqualTo(422);

        try (LiveSocket old = guest.follow(id)) {
            old.screen();
            host.post(handovers, Map.of("seat", 2, "to", "friend")).ok();
            JsonNode told =
                    old.screenWhere(screen -> screen.get("role").asText().equals("watcher"));
            assertThat(told.at("/history/0").asText())
                    .isEqualTo("Bo was away for a day, so that seat is offered to somebody else.");
            assertThat(old.move(2, "mark A1", "a").get("status").asInt()).isEqualTo(403);
        }

        oldLinks.forEach(code -> assertThat(guest.join(code, "Bo").status()).isEqualTo(404));
        guest.post("matches/" + earlier + "/rematches", Map.of()).ok();
        assertThat(seatsOf(guest, id)).isEmpty();
        phone.join(host.link(id, "invite"), "Cy").ok();
        phone.move(id, 2, "mark A1").ok();
    }

    @Test
    void theComputerTakesSuchASeatForThisMatchAndTheNext() throws Exception {
        String id = host.startWith(guest, "tic-tac-toe");
        host.move(id, 1, "mark A1").ok();
        arkush.letPass(Duration.ofDays(1));

        host.post("matches/" + id + "/handovers", Map.of("seat", 2, "to", "bot"))
                .ok();

        try (LiveSocket old = guest.follow(id)) {
            assertThat(old.screenWhere(screen -> screen.get("history").size() == 3)
                            .get("history")
                            .toString())
                    .containsSubsequence("Player 1 marks A-1", "Guest was away for a day", "Computer marks");
        }
        assertThat(arkush.run("export", id).out()).contains("seats human,bot:normal");
        assertThat(host.screen(nextRound(id)).at("/seats/1/player").asText()).isEqualTo("bot:normal");
    }

    @Test
    void theHostLetsAnAbsentPlayerBackInAtOnceByALinkThatServesOnce() {
        String id = host.startWith(guest, "sea-battle");
        guest.move(id, 2, Crowd.FLEET).ok();
        String oldSeatLink = guest.link(id, "seat");
        String code = returnLink(host, id, 2).ok().get("code").asText();

        phone.enter(code).ok();

        assertThat(seatsOf(phone, id)).containsExactly(2);
        assertThat(phone.get("matches/" + id).text()).contains("outline");
        assertThat(phone.screen(id).at("/seats/1/name").asText()).isEqualTo("Guest");
        assertThat(guest.get("matches/" + id).text()).doesNotContain("outline");
        assertThat(List.of(host, guest, phone))
                .allSatisfy(
                        client -> assertThat(client.screen(id).get("history").toString())
                                .containsOnlyOnce("Guest was let back in"));
        assertThat(Stream.of(code, oldSeatLink))
                .allSatisfy(used ->
                        assertThat(Client.of(server).enter(used).status()).isEqualTo(404));
    }

    @Test
    void onlyTheHostLetsAPlayerBackInAndOnlyWhileTheyAreAway() {
        String id = host.startWith(guest, "tic-tac-toe");
        assertThat(returnLink(guest, id, 1).reason()).contains("Only whoever started");
        assertThat(returnLink(host, id, 1).reason()).contains("still here");
        assertThat(returnLink(host, host.start("tic-tac-toe", "human", "friend"), 2)
                        .reason())
                .contains("still here");
        String code = returnLink(host, id, 2).ok().get("code").asText();

        try (LiveSocket back = guest.follow(id)) {
            back.screen();
            assertThat(returnLink(host, id, 2).reason()).contains("Guest is still here");
            assertThat(phone.enter(code).reason()).contains("Guest is still here");
        }
        assertThat(host.enter(code).ok().get("seats").toString()).isEqualTo("[1]");
        assertThat(seatsOf(guest, id)).containsExactly(2);
    }

    @Test
    void aHostWhoUsesTheReturnLinkCannotPassTheSeatOnUnnoticedInThisRoundOrTheNext() {
        String id = host.startWith(guest, "tic-tac-toe");
        Client hostsOtherBrowser = Client.of(server);
        hostsOtherBrowser
                .enter(returnLink(host, id, 2).ok().get("code").asText())
                .ok();

        phone.enter(hostsOtherBrowser.link(id, "seat")).ok();
        assertThat(phone.screen(id).get("history").toString()).containsSubsequence("let back in", "one more device");

        String next = nextRound(id);
        guest.post(
                        "transfer-arrivals",
                        Map.of(
                                "code",
                                hostsOtherBrowser
                                        .post("transfers", Map.of())
                                        .ok()
                                        .get("code")
                                        .asText()))
                .ok();
        assertThat(guest.screen(next).get("history").toString()).contains("one more device");
    }

    private static Client.Reply returnLink(Client asker, String id, int seat) {
        return asker.post("matches/" + id + "/links", Map.of("kind", "return", "seat", seat));
    }

    private String nextRound(String id) {
        host.move(id, 1, "resign").ok();
        return host.rematch(id);
    }

    private static JsonNode listed(Client client, String id) {
        return client.get("matches")
                .ok()
                .valueStream()
                .filter(match -> match.get("id").asText().equals(id))
                .findFirst()
                .orElseThrow();
    }

    private static List<Integer> seatsOf(Client client, String id) {
        return client.screen(id)
                .get("seats")
                .valueStream()
                .filter(seat -> seat.get("here").asBoolean())
                .map(seat -> seat.get("number").asInt())
                .toList();
    }
}
