package org.arkush.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arkush.distribution.support.Javas;
import org.arkush.distribution.support.Packaged;
import org.arkush.distribution.support.Server;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** As an outsider would: in an empty folder, with only the unpacked zip. */
class AuthoringIT {
    @TempDir
    Path scratch;

    private Packaged arkush;
    private Path desk;

    @BeforeEach
    void unpack() throws IOException {
        arkush = Packaged.withHome(scratch).with("LANG", "C.UTF-8");
        desk = Files.createDirectory(scratch.resolve("my desk"));
    }

    @Test
    void aNewRuleIsBuiltOnEveryJavaCheckedInstalledIntoARunningServerAndPlayed() throws Exception {
        assertThat(atDesk("new", "rule", "three-cheers", "--for", "sea-battle-mini")
                        .out())
                .contains("arkush play sea-battle --rule three-cheers");
        assertThat(desk.resolve("three-cheers/src/main/java/threecheers/ThreeCheersRule.java"))
                .content(UTF_8)
                .contains("SeaBattle.SHOTS_IN_TURN, a Ruling<Turn, Integer>");
        assertThat(desk.resolve("three-cheers/lib/org/arkush/plugins/sea-battle/1.0.0/sea-battle-1.0.0-sources.jar"))
                .exists();
        for (Path java : Javas.others()) {
            build("three-cheers", java);
        }
        String jar = build("three-cheers", Javas.own());
        assertThat(atDesk("check", jar, "--yes").status()).isZero();

        try (Server server = Server.serve(arkush, 0)) {
            String wish = "{\"base\":\"sea-battle\",\"rules\":[\"three-cheers\"],\"players\":[\"human\",\"bot:easy\"]}";
            assertThat(server.send(server.key(), "POST", "/api/matches", wish).body())
                    .contains("No house rule");
            assertThat(atDesk("plugins", "install", jar, "--yes").status()).isZero();
            String match = "/api/matches/"
                    + Packaged.json(server.send(server.key(), "POST", "/api/matches", wish)
                                    .body())
                            .get("id")
                            .asText();
            server.send(server.key(), "POST", match + "/moves", "{\"seat\":1,\"move\":\"cheer\"}");
            assertThat(server.send(server.key(), "GET", match, "").body())
                    .contains("Player 1 cheers.", "Each player may cheer 2 times.");
        }
    }

    @Test
    void aNewGameIsInstalledAndTakesARuleOfItsOwn() throws Exception {
        atDesk("new", "game", "crosses");
        assertThat(atDesk("plugins", "install", build("crosses", Javas.own()), "--yes")
                        .out())
                .contains("arkush play crosses");
        assertThat(arkush.run("play", "crosses", "--seats", "bot:easy,bot:hard").out())
                .containsPattern("Computer [12] wins!");
        atDesk("new", "rule", "loud", "--for", "crosses");
        build("loud", Javas.own());
    }

    @Test
    void aNewRuleGetsTheLibrariesOfItsGame() throws Exception {
        atDesk("new", "rule", "2-cheers", "--for", "tanchyky");
        build("2-cheers", Javas.own());
    }

    @Test
    void aNewVariantPassesItsCheckAlsoWithEveryOptionUncommentedAndIsNeverOverwritten() throws Exception {
        atDesk("new", "variant", "sunday");
        Path file = desk.resolve("sunday.toml");
        Files.writeString(file, Files.readString(file).replaceAll("(?m)^# (\\S+ = )", "$1"));
        assertThat(atDesk("check", "sunday.toml").out())
                .contains("✓ Random play ends")
                .doesNotContain("✗");
        assertThat(atDesk("new", "variant", "sunday").err()).contains("already there");
        assertThat(atDesk("new", "rule", "../x").err()).contains("cannot be an id");
        assertThat(atDesk("new", "rule", "sea-battle-world").err()).contains("already the id of a plugin");
        assertThat(desk.toFile().list()).containsExactly("sunday.toml");
    }

    @Test
    void theManualsCodeIsCodeThatIsBuiltAndItListsEveryQuestion() throws Exception {
        StringBuilder sources = new StringBuilder();
        try (Stream<Path> files = Files.walk(Path.of("../plugins"))) {
            for (Path file : files.filter(path -> path.toString().matches(".*/src/.*\\.(java|toml)"))
                    .toList()) {
                sources.append(Files.readString(file));
            }
        }
        String built = sources.toString().replaceAll("\\s+", "");
        List<String> blocks = new ArrayList<>();
        for (String page : List.of("plugins", "tutorials")) {
            Pattern.compile("(?s)```(?:java|toml)\n(.*?)```")
                    .matcher(Files.readString(Path.of("../docs", page + ".md")))
                    .results()
                    .forEach(block -> blocks.add(block.group(1)));
        }
        assertThat(blocks).hasSizeGreaterThan(4).allMatch(block -> built.contains(block.replaceAll("\\s+", "")));

        List<String> questions = Pattern.compile("\\.([A-Z_]+): ")
                .matcher(arkush.run("games", "--questions").out())
                .results()
                .map(found -> "`" + found.group(1) + "`")
                .toList();
        assertThat(Path.of("../docs/plugins.md")).content(UTF_8).contains(questions);
    }

    private Packaged.Result atDesk(String... arguments) throws Exception {
        return Packaged.complete(arkush.command(arguments).directory(desk.toFile()), "");
    }

    /** Reads the usual local repository, but writes to one of its own, so that no Arkush jar lingers there. */
    private String build(String project, Path java) throws Exception {
        ProcessBuilder maven = new ProcessBuilder(
                        "./mvnw",
                        "-B",
                        "-Dmaven.repo.local=" + scratch.resolve("repository"),
                        "-Dmaven.repo.local.tail=" + Path.of(System.getProperty("user.home"), ".m2", "repository"),
                        "package")
                .directory(desk.resolve(project).toFile());
        maven.environment().put("JAVA_HOME", java.toString());
        maven.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1");
        maven.environment().keySet().removeIf(name -> name.matches("MAVEN_(PROJECT)?BASEDIR|MAVEN_CMD_LINE_ARGS"));
        if (Files.exists(desk.resolve(project).resolve("target"))) {
            MoreFiles.deleteRecursively(desk.resolve(project).resolve("target"));
        }
        Packaged.Result result = Packaged.complete(maven, "");
        assertThat(result.out())
                .contains("BUILD SUCCESS")
                .containsPattern("Tests run: (9|10), Failures: 0, Errors: 0, Skipped: 0");
        return project + "/target/" + project + "-1.0.0.jar";
    }
}
