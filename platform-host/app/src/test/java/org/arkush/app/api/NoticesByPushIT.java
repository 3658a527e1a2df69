package org.arkush.app.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import org.arkush.app.support.Client;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.LiveSocket;
import org.arkush.app.support.PushService;
import org.arkush.app.support.PushService.Inbox;
import org.arkush.app.support.PushService.Notice;
import org.arkush.app.support.Server;
import org.arkush.core.storage.PushStore;
import org.arkush.core.storage.Subscription;
import org.arkush.web.visitors.Visitors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** That a notice was not sent shows in the next one to arrive being a later one. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class NoticesByPushIT {
    private static final String SUBSCRIPTION = "/api/push/subscription";
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private PushService service;
    private InProcess arkush;
    private Server server;
    private PushStore store;
    private String key;
    private Client host;
    private Client friend;
    private Inbox inbox;

    @BeforeAll
    void start(@TempDir Path home) throws IOException {
        service = new PushService();
        arkush = InProcess.withHome(home);
        server = serve();
        store = arkush.injector().getInstance(PushStore.class);
        key = keyOf(server);
    }

    @BeforeEach
    void subscribeTheFriend() throws Exception {
        host = Client.of(server);
        friend = Client.of(server);
        inbox = service.newInbox();
        subscribe(friend, inbox.subscription()).ok();
    }

    @AfterAll
    void stop() {
        server.close();
        service.close();
    }

    @Test
    void theTurnTheEndAndARematchAreEachToldInTheSubscribersLanguage() throws Exception {
        String id = startAndMove();
        Notice turn = inbox.next(key);
        assertThat(turn.message().toString()).isEqualTo("""
                {"match":"%s","title":"Five in a row · Player 1","body":"Your turn","language":"en","waiting":1}""".formatted(id));
        assertThat(turn.headers().getFirst("TTL")).isEqualTo("259200");

        subscribe(friend.sending("Accept-Language", "uk"), inbox.subscription()).ok();
        host.move(id, 1, "resign").ok();
        Notice end = inbox.next(key);
        assertThat(end.text("body")).isEqualTo("Ви перемогли!");
        assertThat(end.text("waiting")).isEqualTo("0");
        assertThat(end.headers().getFirst("Topic"))
                .isEqualTo(turn.headers().getFirst("Topic"))
                .doesNotContain(id);

        String next = host.rematch(id);
        Notice rematch = inbox.next(key);
        assertThat(rematch.text("match")).isEqualTo(next);
        assertThat(rematch.text("body")).isEqualTo("Почався реванш! Ваш хід");
    }

    @Test
    void whoeverIsToBeginIsToldWhenTheirFriendHasJoined() throws Exception {
        String id = friend.startWith(host, "five-in-a-row");
        assertThat(inbox.next(key).text("match")).isEqualTo(id);
        assertThat(List.of(waitingFor(friend), waitingFor(host))).containsExactly(1, 0);
    }

    @Test
    void aHiddenMoveIsNotToldAndNorIsAMatchWithNobodyElse() throws Exception {
        String alone = friend.start("five-in-a-row", "human", "human");
        friend.move(alone, 1, "mark A1").ok();
        String battle = host.startWith(friend, "sea-battle");
        host.move(battle, 1, "place random").ok();

        requireNoOtherNotice();
        assertThat(waitingFor(friend)).isEqualTo(2);
    }

    @Test
    void aMatchInSightIsNotToldOfButOneInABackgroundTabIs() throws Exception {
        String id = host.startWith(friend, "five-in-a-row");
        try (LiveSocket tab = friend.follow(id)) {
            tab.screen();
            host.move(id, 1, "mark A1").ok();
            requireNoOtherNotice();

            tab.send(Map.of("type", "sight", "hidden", true)).move(2, "mark B1", "b");
            host.move(id, 1, "mark C1").ok();
            assertThat(inbox.next(key).text("match")).isEqualTo(id);
        }
    }

    @Test
    void twoServersShareTheKeyAndSendANoticeOnce() throws Exception {
        try (Server other = serve()) {
            assertThat(keyOf(other)).isEqualTo(key);
            String id = host.startWith(friend, "five-in-a-row");
            try (LiveSocket elsewhere = host.at(other).follow(id)) {
                elsewhere.screen();
                host.move(id, 1, "mark A1").ok();
                elsewhere.screenWhere(screen -> screen.get("history").size() == 1);
                assertThat(inbox.next(key).text("match")).isEqualTo(id);
                requireNoOtherNotice();
            }
        }
    }

    @Test
    void aPauseIsObeyedWhicheverServerWasAskedForIt() throws Exception {
        inbox.answerNext(429, Map.of("Retry-After", "1"));
        String id = startAndMove();
        Notice refused = inbox.next(key);
        Notice again = inbox.next(key);
        assertThat(again.message()).isEqualTo(refused.message());
        assertThat(again.at()).isAfter(refused.at().plusMillis(990));

        Instant until = Instant.now().plusSeconds(2);
        store.pause(URI.create(inbox.endpoint()), until);
        host.move(id, 1, "resign").ok();
        Notice end = inbox.next(key);
        assertThat(end.text("body")).isEqualTo("You win!");
        assertThat(end.at()).isAfter(until.minusMillis(10));
    }

    @Test
    void ofTwoNoticesThatFailTogetherTheLaterIsSentAgain() throws Exception {
        Future<HttpExchange> turn = inbox.leaveNextUnanswered();
        Future<HttpExchange> end = inbox.leaveNextUnanswered();
        String id = startAndMove();
        inbox.next(key);
        host.move(id, 1, "resign").ok();
        inbox.next(key);

        putOff(turn.get());
        await().atMost(PATIENCE)
                .until(() -> store.pausedUntil(URI.create(inbox.endpoint())).isPresent());
        putOff(end.get());

        assertThat(inbox.next(key).text("body")).isEqualTo("You win!");
    }

    @Test
    void aDeadSubscriptionIsDropped() throws Exception {
        assertThat(storedOfTheFriend()).hasSize(1);
        inbox.answerNext(410, Map.of());
        startAndMove();
        await().atMost(PATIENCE).until(() -> storedOfTheFriend().isEmpty());
    }

    @Test
    void aServiceThatNeverAnswersHoldsUpNeitherMovesNorOtherNotices() throws Exception {
        var unused = inbox.leaveNextUnanswered();
        String id = startAndMove();
        inbox.next(key);
        friend.move(id, 2, "mark B1").ok();
        host.move(id, 1, "resign").ok();
        assertThat(inbox.next(key).text("body")).isEqualTo("You win!");
    }

    @Test
    void aServiceThatWasNotNamedIsReachedNeitherByAskingNorByARedirect() throws Exception {
        try (PushService unnamed = new PushService()) {
            Inbox elsewhere = unnamed.newInbox();
            assertThat(subscribe(friend, elsewhere.subscription()).reason()).contains("--push-service");

            inbox.answerNext(307, Map.of("Location", elsewhere.endpoint()));
            startAndMove();
            inbox.next(key);
            requireNoOtherNotice();
            assertThat(elsewhere.isEmpty()).isTrue();
        }
    }

    @Test
    void aBadSubscriptionIsRefusedAndTheLastOneStaysUntilItIsWithdrawn() {
        Object keys = inbox.subscription().get("keys");
        Map<String, String> offTheCurve = Map.of("p256dh", "BB" + "A".repeat(85), "auth", "A".repeat(22));
        assertThat(subscribe(friend, Map.of("endpoint", inbox.endpoint(), "keys", offTheCurve))
                        .reason())
                .contains("P-256");
        assertThat(subscribe(friend, Map.of("endpoint", "not an address", "keys", keys))
                        .reason())
                .contains("web address");
        assertThat(subscribe(friend, Map.of("endpoint", inbox.endpoint())).reason())
                .contains("keys");
        assertThat(storedOfTheFriend()).hasSize(1);

        friend.send("DELETE", SUBSCRIPTION, "").ok();
        assertThat(storedOfTheFriend()).isEmpty();
    }

    private Server serve() throws IOException {
        return Server.serve(arkush, 0, "--push-service", service.address());
    }

    private String startAndMove() {
        String id = host.startWith(friend, "five-in-a-row");
        host.move(id, 1, "mark A1").ok();
        return id;
    }

    private void requireNoOtherNotice() throws Exception {
        String later = startAndMove();
        assertThat(inbox.next(key).text("match")).isEqualTo(later);
    }

    private List<Subscription> storedOfTheFriend() {
        return store.of(List.of(Visitors.hashOf(friend.token())));
    }

    private static Client.Reply subscribe(Client client, Map<String, Object> subscription) {
        return client.send("PUT", SUBSCRIPTION, Client.json(subscription));
    }

    private static void putOff(HttpExchange notice) throws IOException {
        notice.getResponseHeaders().add("Retry-After", "1");
        notice.sendResponseHeaders(503, -1);
    }

    private static String keyOf(Server server) {
        return Client.of(server).get("/api/push/key").ok().get("key").asText();
    }

    private static int waitingFor(Client client) {
        return client.get("/api/waiting").ok().get("count").asInt();
    }
}
