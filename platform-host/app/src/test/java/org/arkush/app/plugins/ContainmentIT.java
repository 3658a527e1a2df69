package org.arkush.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.OneFile;
import org.arkush.app.support.Server;
import org.arkush.app.support.SmallPackage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How rights are asked for, kept and lost. What a contained plugin may do is tested in the engine. */
class ContainmentIT {
    private static final String RECORD = "game tic-tac-toe\nrule mine\nset first=1\n1 mark A1\n";
    private static final String PURE = "rules.add(\"act\", (seat, move, now) -> List.of());";

    @TempDir
    Path scratch;

    private InProcess arkush;
    private Path mark;

    @BeforeEach
    void unpack() throws IOException {
        arkush = SmallPackage.with(scratch, "five-in-a-row");
        mark = scratch.resolve("mark");
    }

    @Test
    void aContainedRuleIsInstalledAfterAPlainQuestion() throws Exception {
        Arkush.Result asked = arkush.pipe("y", "plugins", "install", rule(PURE, "1.0.0"));
        assertThat(asked.status()).isZero();
        assertThat(asked.out()).contains("runs contained", "Continue?").doesNotContain("files", "trust");
        assertThat(listed("mine").get("trust").asText()).isEqualTo("contained");
        assertThat(listed("five-in-a-row").get("trust").asText()).isEqualTo("bundled");
    }

    @Test
    void aRuleThatWritesAFileIsRefusedUnrunByEveryCommand() throws Exception {
        String jar = jar(writing(), "1.0.0");
        for (List<String> command : List.of(
                List.of("plugins", "install", jar, "--yes"),
                List.of("check", jar, "--yes"),
                List.of("replay", "-", "--with", jar, "--yes"))) {
            Arkush.Result refused = arkush.pipe(RECORD, command.toArray(String[]::new));
            assertThat(refused.status()).isIn(1, 2);
            assertThat(refused.err())
                    .contains("java.io.File.mkdir (Mine.java:3)", "Keep values in a Memory", "--trust");
        }
        assertThat(arkush.pipe("n", "plugins", "install", jar, "--trust").status())
                .isEqualTo(1);
        assertThat(arkush.pipe("n", "games", "--with", jar, "--trust").status()).isEqualTo(1);
        assertThat(arkush.pluginStates()).doesNotContainKey("mine");
        assertThat(mark).doesNotExist();

        assertThat(arkush.pipe(RECORD, "replay", "-", "--with", jar, "--trust", "--yes")
                        .status())
                .isZero();
        assertThat(mark).exists();
    }

    @Test
    void fullRightsLastThroughAnUpdateAndARollbackButNotAnotherInstall() throws Exception {
        Arkush.Result trusted = arkush.run("plugins", "install", jar(writing(), "1.0.0"), "--trust", "--yes");
        assertThat(trusted.out()).contains("any of your files");

        String second = jar(writing(), "2.0.0");
        assertThat(arkush.run("plugins", "install", second, "--yes").status()).isEqualTo(1);
        assertThat(arkush.run("plugins", "update", second, "--yes").status()).isZero();
        assertThat(arkush.run("plugins", "rollback", "mine", "--yes").status()).isZero();
        assertThat(listed("mine").get("trust").asText()).isEqualTo("full");
        assertThat(arkush.pluginStates()).containsEntry("mine", "1.0.0 started");
    }

    @Test
    void anUpdateThatNewlyNeedsFullRightsAsksAgain() throws Exception {
        arkush.run("plugins", "install", jar(PURE, "1.0.0"), "--yes");
        assertThat(arkush.run("plugins", "update", jar(writing(), "2.0.0"), "--yes")
                        .err())
                .contains("--trust");
        assertThat(arkush.pluginStates()).containsEntry("mine", "1.0.0 started");
    }

    @Test
    void aJarCopiedInByHandIsContainedUntilItIsTrusted() throws Exception {
        arkush.run("matches");
        copyIn(jar(writing(), "1.0.0"));
        assertThat(listed("mine").get("lacksRights").asBoolean()).isTrue();
        assertThat(arkush.run("plugins", "enable", "mine", "--yes").status()).isEqualTo(1);
        assertThat(arkush.run("plugins", "enable", "mine", "--trust", "--yes").status())
                .isZero();
        assertThat(arkush.pluginStates()).containsEntry("mine", "1.0.0 started");
    }

    @Test
    void whatAnEarlierReleaseInstalledKeepsOnlyTheRightsThatItNeeds() throws Exception {
        String pure = jar(PURE, "1.0.0");
        String writing = jar(writing(), "2.0.0");
        Files.move(
                Path.of(pure),
                Files.createDirectories(arkush.home().resolve("plugins/previous"))
                        .resolve("mine.jar"));
        copyIn(writing);
        arkush.write("plugins/.lock", "");

        assertThat(arkush.pipe(RECORD, "replay", "-").status()).isZero();
        assertThat(listed("mine").get("trust").asText()).isEqualTo("full");
        arkush.run("plugins", "rollback", "mine", "--yes");
        assertThat(listed("mine").get("trust").asText()).isEqualTo("contained");
        assertThat(arkush.run("plugins", "update", jar(writing(), "3.0.0"), "--yes")
                        .status())
                .isEqualTo(1);
    }

    @Test
    void theApiGivesFullRightsOnlyWhenItIsToldTo() throws Exception {
        String source = Files.readString(Path.of(rule(writing(), "1.0.0")));
        try (Server server = Server.serve(arkush, 0)) {
            Client operator = Client.of(server).withKey();
            JsonNode plan = operator.send("POST", "plugins/uploads?name=Mine.java", source)
                    .ok();
            assertThat(plan.at("/code/0/trust").asText()).isEqualTo("full");
            assertThat(plan.at("/code/0/needs").asText()).contains("java.io.File.mkdir (Mine.java:3)");

            String making = "plugins/plans/" + plan.get("ticket").asText();
            assertThat(operator.send("POST", making, "").reason()).contains("none of it was run");
            assertThat(operator.send("POST", making + "?trust=true", "")
                            .ok()
                            .get("made")
                            .asBoolean())
                    .isTrue();
        }
    }

    @Test
    void aRunawayLosesOnlyItsMoveUntilItIsSwitchedOff() throws Exception {
        String greedy = "rules.add(\"act\", (seat, move, now) -> List.of(Move.of(\"a\".repeat(Integer.MAX_VALUE))));";
        arkush.run("plugins", "install", rule(greedy, "1.0.0"), "--yes");
        try (Server server = Server.serve(arkush, 0)) {
            Client client = Client.of(server);
            String bystander = client.start("tic-tac-toe", "human", "human");
            Map<String, ?> draft = Map.of(
                    "base",
                    "tic-tac-toe",
                    "rules",
                    List.of("mine"),
                    "settings",
                    Map.of("first", "1"),
                    "players",
                    List.of());
            String id = client.post("matches", draft).ok().get("id").asText();

            assertThat(client.move(id, 1, "act").reason()).contains("mine 1.0.0 took too much memory");
            client.move(id, 1, "mark A1").ok();
            for (int tries = 1; tries < 10; tries++) {
                assertThat(client.move(id, 2, "act").status()).isBetween(400, 499);
            }
            await().untilAsserted(() -> assertThat(
                            client.withKey().get("games").ok().get("problems").toString())
                    .contains("switched off", "plugins enable mine"));
            client.move(bystander, 1, "mark A1").ok();
            assertThat(arkush.pluginStates()).containsEntry("mine", "1.0.0 disabled");

            assertThat(arkush.run("plugins", "enable", "mine", "--yes").status())
                    .isZero();
            client.move(id, 2, "mark B1").ok();
        }
    }

    @Test
    void aBotWhoseRuleLoopsMakesARandomMoveAndCheckNamesTheLine() throws Exception {
        String looping = rule("rules.advise(bot -> { while (true) { new StringBuilder(50_000_000); } });", "1.0.0");
        Arkush.Result played = arkush.pipe(
                "", "play", "tic-tac-toe", "--with", looping, "--rule", "mine", "--seats", "bot:easy,bot:easy");
        assertThat(played.status()).as(played.err()).isZero();
        assertThat(arkush.run("check", looping, "--yes").out())
                .contains("✗ Its code stays within its time and memory", "Mine.java:3 took too much memory");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            while (true) {}                    | Its code stays within its time and memory | took too long
            throw new IllegalStateException(); | Its code throws nothing but a Refusal     | threw java.lang.IllegalStateException
            """)
    void checkSaysWhatHappenedToAMoveThatFails(String body, String heading, String cause) throws Exception {
        String failing = rule("rules.react(\"open.turn-starts\", (event, now) -> { %s });".formatted(body), "1.0.0");

        assertThat(arkush.run("check", failing, "--yes").out())
                .containsOnlyOnce("✗")
                .contains("✗ " + heading, "The code at Mine.java:3 " + cause)
                .doesNotContain("org.arkush");
    }

    private String writing() {
        return "new java.io.File(\"%s\").mkdir();".formatted(mark.toString().replace('\\', '/'));
    }

    private String rule(String amendments, String version) throws IOException {
        Path source = Path.of(OneFile.rule(scratch, "five-in-a-row", amendments));
        // The small package lacks the games that the usual imports name.
        String text = Files.readString(source).replaceAll("import org\\.arkush\\.(?!api)\\w+\\.\\*;", "");
        return Files.writeString(source, text + "// version: " + version + "\n").toString();
    }

    private String jar(String amendments, String version) throws Exception {
        String jar = scratch.resolve("mine-" + version + ".jar").toString();
        assertThat(arkush.run("pack", rule(amendments, version), "-o", jar).status())
                .isZero();
        return jar;
    }

    private void copyIn(String jar) throws IOException {
        Files.copy(
                Path.of(jar),
                Files.createDirectories(arkush.home().resolve("plugins")).resolve("mine.jar"));
    }

    private JsonNode listed(String id) throws Exception {
        return arkush.run("plugins", "list", "--json")
                .jsonLines()
                .get(0)
                .valueStream()
                .filter(plugin -> plugin.get("id").asText().equals(id))
                .findFirst()
                .orElseThrow();
    }
}
