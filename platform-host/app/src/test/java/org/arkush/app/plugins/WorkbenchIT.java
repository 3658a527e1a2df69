package org.arkush.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Predicate;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.OneFile;
import org.arkush.app.support.Server;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code arkush dev}, as its page meets it. */
class WorkbenchIT {
    private static final String SHOWS =
            "rules.draw((now, viewer) -> 1, (one, scene) -> scene.withStatus(Text.verbatim(\"%s\")));";
    private static final String NOT_B2 =
            "rules.adjust(OpenGames.MOVES, (match, open, table) -> Immutables.minus(open, ListedMove.of(\"mark\", new Cell(1, 1))));";

    @TempDir
    Path scratch;

    @Test
    void aSaveShowsInTheOpenMatchWithItsMovesReplayedAsFarAsTheyGo() throws Exception {
        Arkush arkush = InProcess.withHome(scratch);
        try (Server server = arkush.start("dev", save(SHOWS.formatted("first draft")))) {
            Client author = new Client(server, server.key());
            String id = started(
                    server,
                    "{\"base\":\"tic-tac-toe\",\"rules\":[\"mine\"],\"settings\":{\"first\":\"1\"},\"players\":[\"human\",\"human\"]}");
            author.move(id, 1, "mark A1").ok();
            author.move(id, 2, "mark B2").ok();
            author.move(id, 1, "mark C3").ok();

            save(NOT_B2 + SHOWS.formatted("second draft"));
            assertThat(benchOnce(author, bench -> bench.get("loads").asInt() == 2)
                            .at("/notes/0")
                            .asText())
                    .contains("up to move 1 of 3", "forbids “mark B-2”");
            assertThat(author.screen(id).toString())
                    .contains("second draft", "marks A-1")
                    .doesNotContain("marks B-2");

            save("rules.oops();");
            assertThat(benchOnce(author, bench -> bench.has("problem"))
                            .get("problem")
                            .asText())
                    .contains("Mine.java, line 3: cannot find symbol");
            assertThat(author.screen(id).toString()).contains("second draft");

            save("System.out.println(options);");
            assertThat(benchOnce(author, bench -> bench.get("problem").asText().contains("System.out"))
                            .get("problem")
                            .asText())
                    .contains("It uses java.lang.System.out (Mine.java:3)", "Scene.withStatus");

            save(
                    "rules.react(\"marked\", (event, now) -> event.field(\"cell\").equals(\"A-2\")\n? List.of(List.<Action>of().get(0)) : List.of());");
            assertThat(benchOnce(author, bench -> bench.get("loads").asInt() == 3)
                            .has("problem"))
                    .isFalse();
            assertThat(author.screen(id).toString()).contains("marks C-3");
            assertThat(author.move(id, 2, "mark A2").status()).isEqualTo(422);
            JsonNode bench = author.get("/api/workbench?match=" + id).ok();
            assertThat(bench.get("problem").asText()).contains("Mine.java:4", "IndexOutOfBounds");
            assertThat(bench.get("views")).hasSize(2);

            assertThat(Client.of(server).get("/api/workbench").status()).isEqualTo(403);
            assertThat(server.send(server.key(), "POST", "/api/network", "").body())
                    .contains("stays on this computer");
        }
        assertThat(arkush.home().resolve("matches.db")).doesNotExist();
    }

    @Test
    void aVariantsOptionsFollowItsFileButForThoseThatWereChosenAtSetUp() throws Exception {
        Path file = Files.writeString(
                scratch.resolve("sunday.toml"),
                "name = 'Sunday'\nbase = 'five-in-a-row'\n[options]\nsize = 7\nline = 4");
        try (Server server = InProcess.withHome(scratch).start("dev", file.toString())) {
            Client author = new Client(server, server.key());
            String id = started(
                    server, "{\"base\":\"sunday\",\"settings\":{\"line\":\"3\"},\"players\":[\"human\",\"human\"]}");

            Files.writeString(file, "name = 'Sunday'\nbase = 'five-in-a-row'\n[options]\nsize = 11\nline = 5");
            benchOnce(author, bench -> bench.get("loads").asInt() == 2);

            assertThat(author.screen(id).toString()).contains("11×11", "3 or more");
        }
    }

    @Test
    void noOtherServerHasIt() throws Exception {
        try (Server server = Server.serve(InProcess.withHome(scratch), 0)) {
            assertThat(new Client(server, server.key()).get("/api/workbench").status())
                    .isEqualTo(404);
        }
    }

    private String save(String amendments) throws IOException {
        return OneFile.rule(scratch, "five-in-a-row", amendments);
    }

    private static String started(Server server, String wish) throws Exception {
        return Arkush.json(
                        server.send(server.key(), "POST", "/api/matches", wish).body())
                .get("id")
                .asText();
    }

    private static JsonNode benchOnce(Client author, Predicate<JsonNode> condition) {
        return Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .until(() -> author.get("/api/workbench").ok(), condition);
    }
}
