package org.arkush.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.app.support.Crowd;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.LiveSocket;
import org.arkush.app.support.Release;
import org.arkush.app.support.Server;
import org.arkush.distribution.support.Packaged;
import org.arkush.store.PostgresServer;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.io.TempDir;

/** Two servers, each with a data folder of its own, on one real PostgreSQL. */
@Tag("postgres")
class ClusterIT {
    /** For a test whose first server must be a process, so that it can be killed. */
    private static final String KILLS = "kills";

    private static PostgresServer postgres;

    private final Server[] servers = new Server[2];
    private final Arkush[] machines = new Arkush[2];
    private String database;

    @BeforeAll
    static void launch() throws IOException {
        postgres = PostgresServer.launch();
    }

    @AfterAll
    static void stopDatabase() throws IOException {
        postgres.close();
    }

    @BeforeEach
    void startBoth(@TempDir Path homes, TestInfo test) throws Exception {
        database = postgres.newDatabase();
        for (int index = 0; index < 2; index++) {
            Path home = homes.resolve("machine" + index);
            machines[index] =
                    index == 0 && test.getTags().contains(KILLS) ? Packaged.withHome(home) : InProcess.withHome(home);
            servers[index] = Server.serve(machines[index], 0, "--db", database);
        }
    }

    @AfterEach
    void stopBoth() {
        Stream.of(servers).forEach(Server::close);
    }

    @Test
    @Tag(KILLS)
    void playGoesOnWithNothingLostOrDoubledWhenAServerIsKilledAndTheDatabaseCrashes() throws Exception {
        AtomicReference<Server> ofFirstSeat = new AtomicReference<>(servers[0]);
        Crowd crowd = new Crowd(8, seat -> seat == 1 ? ofFirstSeat.get() : servers[1]);
        crowd.awaitMoves(300);
        servers[0].close();
        ofFirstSeat.set(servers[1]);
        crowd.awaitMoves(300);
        servers[0] = Server.serve(machines[0], 0, "--db", database);
        ofFirstSeat.set(servers[0]);
        for (int crash = 0; crash < Release.orUsually(2, 1); crash++) {
            crowd.awaitMoves(Release.orUsually(1000, 300));
            postgres.crash();
            postgres.start();
        }
        crowd.awaitMoves(300);
        crowd.stopAndCompare();
    }

    @Test
    void aRemarkReachesTheOtherServerOnceAndCountsThere() {
        Client host = Client.of(servers[0]);
        Client guest = Client.of(servers[1]);
        String id = host.startWith(guest, "tic-tac-toe");
        String remarks = "matches/" + id + "/remarks";
        Map<String, ?> nudge = Map.of("seat", 1, "saying", "nudge");
        try (LiveSocket socket = guest.follow(id)) {
            socket.screen();
            host.post(remarks, nudge).ok();

            Awaitility.await()
                    .atMost(Duration.ofMinutes(1))
                    .untilAsserted(() -> assertThat(socket.heard())
                            .filteredOn(message -> message.has("remarks"))
                            .extracting(
                                    message -> message.at("/remarks/0/saying").asText())
                            .containsExactly("nudge"));
            assertThat(host.at(servers[1]).post(remarks, nudge).status()).isEqualTo(429);
            assertThat(guest.post(remarks, nudge).status()).isEqualTo(403);
            assertThat(guest.post(remarks, Map.of("seat", 2, "saying", "my own words"))
                            .status())
                    .isEqualTo(400);
            assertThat(guest.post(remarks, Map.of("seat", 2)).status()).isEqualTo(400);
        }
    }

    @Test
    void aZipOfTheDataFolderSaysThatItHasNoMatches(@TempDir Path folder) throws Exception {
        String zip = folder.resolve("folder.zip").toString();

        assertThat(machines[0].run("backup", zip, "--db", database).out())
                .contains("but the matches are not", "pg_dump");
        assertThat(InProcess.withHome(folder.resolve("new")).run("restore", zip).err())
                .contains("has no matches", "pg_restore");
    }

    @Test
    void closingOneServerToStrangersClosesTheOtherWithItsSockets() {
        Client operator = Client.of(servers[0]).withKey();
        Client guest = Client.of(servers[1]);
        String id = guest.start("tic-tac-toe", "human", "human");
        try (LiveSocket socket = guest.follow(id)) {
            socket.screen();

            operator.send("PUT", "/api/community", Client.json(Map.of("name", "", "notice", "", "membersOnly", true)))
                    .ok();

            assertThat(guest.get("/api/games").status()).isEqualTo(403);
            assertThat(socket.refusal().get("status").asInt()).isEqualTo(403);
        }
        String code = operator.post("/api/community/join-link", Map.of())
                .ok()
                .get("code")
                .asText();
        guest.post("/api/community/arrivals", Map.of("code", code, "name", "Ann"))
                .ok();
        guest.at(servers[0]).screen(id);
    }

    @Test
    void anOfferToOneServerIsApprovedPlayedAndIndexedOnTheOther() {
        Client author = Client.of(servers[0]);
        String id = author.post("gallery", Map.of("text", "name = 'Змій'\nbase = 'tic-tac-toe'"))
                .ok()
                .get("id")
                .asText();
        Client.of(servers[1])
                .withKey()
                .post("gallery/" + id + "/approval", Map.of())
                .ok();
        Client.of(servers[1]).start("gallery:" + id, "human", "human");

        assertThat(author.get("gallery?q=%D0%B7%D0%BC%D1%96%D0%B9&sort=played")
                        .ok()
                        .at("/entries/0/plays")
                        .asInt())
                .isEqualTo(1);
        assertThat(author.get("/index.json").ok().at("/variants/0/id").asText()).isEqualTo(id);
    }

    @Test
    void whileTheDatabaseIsDownAMoveIsRefusedAndAfterwardsBothServersHearOfIt() throws Exception {
        Client host = Client.of(servers[0]);
        Client guest = Client.of(servers[1]);
        String id = host.startWith(guest, "tic-tac-toe");
        try (LiveSocket near = host.follow(id);
                LiveSocket far = guest.follow(id)) {
            near.screenWhere(screen -> screen.at("/seats/1/present").asBoolean());
            far.screenWhere(screen -> screen.at("/seats/0/present").asBoolean());
            postgres.crash();
            try {
                JsonNode refused = near.move(1, "mark A1", "a");
                assertThat(refused.get("status").asInt()).isEqualTo(503);
                assertThat(refused.get("reason").asText()).contains("cannot be used just now");
                assertThat(host.get("/healthz").status()).isEqualTo(503);
                assertThat(host.send("HEAD", "/healthz", "").status()).isEqualTo(503);
                assertThat(near.move(1, "mark Z9", "b").get("status").asInt()).isEqualTo(422);
            } finally {
                postgres.start();
            }
            Awaitility.await()
                    .atMost(Duration.ofMinutes(1))
                    .until(() -> near.move(1, "mark A1", "a").get("status").asInt() == 200);
            far.screenWhere(screen -> screen.get("history").size() == 1);
            assertThat(host.get("/healthz").status()).isEqualTo(200);

            servers[0].close();
            far.screenWhere(screen -> !screen.at("/seats/0/present").asBoolean());
        }
        assertThat(machines[1].with("ARKUSH_DB", database).run("matches").out()).contains(id, "1 move");
    }

    @Test
    void aBotsMoveIsMadeOnceWhicheverServersAreUp() throws Exception {
        Client host = Client.of(servers[1]);
        String forsaken;
        try (Server slow = Server.serve(machines[0], 0, "--db", database, "--bot-pace", "60000")) {
            forsaken = host.at(slow).start("sea-battle-mini", "bot:easy", "bot:easy");
        }
        // No request opens this match, so only the store can have told a server that its bots are due.
        Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .until(() -> host.get("matches").ok().at("/0/over").asBoolean());

        String contested = host.start("sea-battle", "bot:easy", "bot:easy");
        Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .pollInterval(Duration.ofMillis(5))
                .until(() -> host.at(servers[0]).screen(contested).get("over").asBoolean());
        for (String id : List.of(forsaken, contested)) {
            assertThat(host.recordedMoves(id))
                    .hasSizeGreaterThan(10)
                    .doesNotHaveDuplicates()
                    .noneMatch(move -> move.contains("resign"));
            assertThat(host.screen(id).get("notice").isNull()).isTrue();
        }
    }
}
