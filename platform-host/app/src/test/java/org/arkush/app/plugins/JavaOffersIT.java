package org.arkush.app.plugins;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.OneFile;
import org.arkush.app.support.Server;
import org.arkush.core.gallery.SourceChecker;
import org.arkush.engine.words.Language;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Java in the gallery, checked in real processes. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class JavaOffersIT {
    private InProcess arkush;
    private Server server;
    private Client operator;
    private Client author;
    private SourceChecker checker;

    @BeforeAll
    void serve(@TempDir Path home) throws IOException {
        arkush = InProcess.withHome(home);
        server = Server.serve(arkush, 0);
        checker = arkush.injector().getInstance(SourceChecker.class);
        operator = Client.of(server).withKey();
        author = Client.of(server);
    }

    @AfterAll
    void shutDown() {
        server.close();
    }

    @Test
    void onlyTheOperatorLetsARuleInAfterItsCheckAndThenFollowersGetIt(@TempDir Path folder) throws Exception {
        String text = Files.readString(Path.of(System.getProperty("arkush.checkout"), "plugins/examples/Armour.java"))
                .replace("\"armour\"", "\"plating\"");
        String path = offer(text);
        Client moderator = Client.moderatorOf(server);

        assertThat(moderator.get(path).ok().get("name").asText()).isEqualTo("Armour");
        assertThat(moderator.get(path + "/source").ok().get("text").asText()).isEqualTo(text);
        assertThat(moderator.post(path + "/check", Map.of()).status()).isEqualTo(403);
        assertThat(operator.post(path + "/approval", Map.of()).reason()).contains("passed its check");

        assertThat(reportOn(path, "passed")).contains("✓");
        assertThat(moderator.post(path + "/approval", Map.of()).status()).isEqualTo(403);
        assertThat(arkush.pluginStates()).doesNotContainKey("plating");

        operator.post(path + "/approval", Map.of()).ok();
        JsonNode entry = author.get(path).ok();
        author.start(
                Map.of("base", entry.get("base"), "rules", entry.get("rules"), "players", List.of("human", "human")));
        assertThat(author.get(path).ok().get("plays").asInt()).isEqualTo(1);
        assertThat(author.get(path + "/preview").ok().get("differences").toString())
                .contains("Armour");
        assertThat(author.post(path + "/versions", Map.of("text", text)).reason())
                .contains("1.0.0 is published");

        Arkush follower = InProcess.withHome(folder);
        follower.run("plugins", "source", "add", server.address() + "/index.json");
        assertThat(follower.run("plugins", "install", "plating", "--yes").out()).contains("It runs contained");
        assertThat(follower.pluginStates()).containsEntry("plating", "1.0.0 started");
    }

    @Test
    void aRuleThatReachesForAFileFailsItsCheckAndNoneOfItRuns(@TempDir Path folder) throws IOException {
        Path trace = folder.resolve("trace");
        String path = offer(Files.readString(Path.of(OneFile.rule(
                folder,
                "sea-battle",
                "new java.io.File(\"%s\").mkdir();".formatted(trace.toString().replace('\\', '/'))))));

        assertThat(reportOn(path, "failed")).contains("java.io.File");
        assertThat(operator.post(path + "/approval", Map.of()).status()).isEqualTo(422);
        assertThat(trace).doesNotExist();
    }

    @Test
    void aFileThatFillsTheCompilersMemoryHarmsOnlyItsOwnCheck() {
        String doubling = IntStream.range(0, 32)
                .mapToObj(step -> "static final String S%d = S%d + S%2$d;".formatted(step + 1, step))
                .collect(joining("\n"));
        String path = offer("public class Greedy {\nstatic final String S0 = \"x\";\n" + doubling + "\n}");

        assertThat(reportOn(path, "failed")).contains("more than 384 MB");
    }

    @Test
    void aCheckIsStoppedWhenItsTimeIsUp() throws InterruptedException {
        SourceChecker.Result result = checker.check("public class Slow {}", Language.EN, Duration.ZERO);

        assertThat(result.report()).endsWith("The check was stopped after 0 seconds.");
        assertThat(result.jar()).isEmpty();
    }

    private String offer(String text) {
        return "gallery/"
                + author.post("gallery", Map.of("text", text)).ok().get("id").asText();
    }

    private String reportOn(String path, String outcome) {
        operator.post(path + "/check", Map.of()).ok();
        String check = await().atMost(Duration.ofMinutes(6))
                .until(() -> author.get(path).ok().get("check").asText(), state -> !state.equals("running"));
        String report = author.get(path + "/source").ok().get("report").asText();
        assertThat(check).as(report).isEqualTo(outcome);
        return report;
    }
}
