package org.arkush.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.arkush.engine.plugins.PluginLoading.HOST_VERSION;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.Release;
import org.arkush.app.support.Server;
import org.arkush.distribution.support.Javas;
import org.arkush.distribution.support.Packaged;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** As an outsider would: in an empty folder, with only the unpacked zip. */
class AuthoringIT {
    @TempDir
    Path scratch;

    private Packaged arkush;
    private Path work;

    @BeforeEach
    void unpack() throws IOException {
        arkush = Packaged.withHome(scratch).with("LANG", "C.UTF-8");
        work = Files.createDirectory(scratch.resolve("моя тека"));
    }

    @Test
    void aNewRuleIsBuiltOnEveryJavaCheckedInstalledIntoARunningServerAndPlayed() throws Exception {
        assertThat(inWorkFolder("new", "rule", "three-cheers", "--for", "sea-battle-mini")
                        .out())
                .contains("arkush play sea-battle --rule three-cheers");
        assertThat(work.resolve("three-cheers/src/main/java/threecheers/ThreeCheersRule.java"))
                .content(UTF_8)
                .contains("SeaBattle.SHOTS_IN_TURN, a Ruling<Turn, Integer>");
        assertThat(work.resolve("three-cheers/lib/org/arkush/plugins/sea-battle/" + HOST_VERSION + "/sea-battle-"
                        + HOST_VERSION + "-sources.jar"))
                .exists();
        for (Path java : Release.orUsually(Javas.others(), Set.<Path>of())) {
            build("three-cheers", java);
        }
        String jar = build("three-cheers", Javas.own());
        Arkush inProcess = InProcess.withHome(scratch);
        assertThat(inProcess.run("check", jar, "--yes").status()).isZero();

        try (Server server = Server.serve(inProcess, 0)) {
            String wish = "{\"base\":\"sea-battle\",\"rules\":[\"three-cheers\"],\"players\":[\"human\",\"bot:easy\"]}";
            assertThat(server.send(server.key(), "POST", "/api/matches", wish).body())
                    .contains("No house rule");
            assertThat(inProcess.run("plugins", "install", jar, "--yes").status())
                    .isZero();
            String match = "/api/matches/"
                    + Arkush.json(server.send(server.key(), "POST", "/api/matches", wish)
                                    .body())
                            .get("id")
                            .asText();
            server.send(server.key(), "POST", match + "/moves", "{\"seat\":1,\"move\":\"cheer\"}");
            assertThat(server.send(server.key(), "GET", match, "").body())
                    .contains("Player 1 cheers.", "Each player may cheer 2 times.");
        }
    }

    @Test
    @Tag(Release.ONLY)
    void aNewGameIsInstalledAndTakesARuleOfItsOwn() throws Exception {
        inWorkFolder("new", "game", "crosses");
        assertThat(inWorkFolder("plugins", "install", build("crosses", Javas.own()), "--yes")
                        .out())
                .contains("arkush play crosses");
        assertThat(arkush.run("play", "crosses", "--seats", "bot:easy,bot:hard").out())
                .containsPattern("Computer [12] wins!");
        inWorkFolder("new", "rule", "loud", "--for", "crosses");
        build("loud", Javas.own());
    }

    @Test
    @Tag(Release.ONLY)
    void aNewRuleGetsTheLibrariesOfItsGame() throws Exception {
        inWorkFolder("new", "rule", "2-cheers", "--for", "tanchyky");
        build("2-cheers", Javas.own());
    }

    @ParameterizedTest
    @CsvSource({"rule,ThreeCheersRule.java", "game,ThreeCheersGame.java"})
    void aNewSingleFilePassesItsCheckAndThePackageHasTheJavadoc(String kind, String file) throws Exception {
        assertThat(inWorkFolder("new", kind, "three-cheers", "--single").out()).contains("arkush dev " + file);
        assertThat(inWorkFolder("check", file, "--yes").out())
                .contains("✓ Bots play it")
                .doesNotContain("✗");
        assertThat(arkush.folder().resolve("docs/javadoc/org/arkush/api/open/OpenGame.html"))
                .content(UTF_8)
                .contains("whose moves can be listed");
    }

    @Test
    void aNewVariantPassesItsCheckAlsoWithEveryOptionUncommentedAndIsNeverOverwritten() throws Exception {
        inWorkFolder("new", "variant", "sunday");
        Path file = work.resolve("sunday.toml");
        Files.writeString(file, Files.readString(file).replaceAll("(?m)^# (\\S+ = )", "$1"));
        Arkush inProcess = InProcess.withHome(scratch);
        assertThat(inProcess.run("check", file.toString()).out())
                .contains("✓ Random play ends")
                .doesNotContain("✗");
        assertThat(inWorkFolder("new", "variant", "sunday").err()).contains("already there");
        assertThat(inProcess.run("new", "rule", "../x").err()).contains("cannot be an id");
        assertThat(inProcess.run("new", "rule", "sea-battle-world").err()).contains("already the id of a plugin");
        assertThat(work.toFile().list()).containsExactly("sunday.toml");
    }

    @Test
    void theManualsCodeIsCodeThatIsBuilt() throws Exception {
        StringBuilder sources = new StringBuilder(Files.readString(
                Path.of("../platform-host/app/src/main/resources/org/arkush/app/scaffold/game/Main.java.txt")));
        try (Stream<Path> files = Files.walk(Path.of("../plugins"))) {
            for (Path file : files.filter(path -> path.toString().matches(".*/(src|examples)/.*\\.(java|toml)"))
                    .toList()) {
                sources.append(Files.readString(file));
            }
        }
        String built = sources.toString().replaceAll("\\s+", "");
        List<String> blocks = new ArrayList<>();
        for (String page :
                List.of("tutorials", "plugins", "house-rules", "writing-games", "secret-games", "options", "checks")) {
            Pattern.compile("(?s)```(?:java|toml)\n(.*?)```")
                    .matcher(Files.readString(Path.of("../docs", page + ".md")))
                    .results()
                    .forEach(block -> blocks.add(block.group(1)));
        }
        assertThat(blocks).hasSizeGreaterThan(3).allMatch(block -> built.contains(block.replaceAll("\\s+", "")));
    }

    private Arkush.Result inWorkFolder(String... arguments) throws Exception {
        return Packaged.complete(arkush.command(arguments).directory(work.toFile()), "");
    }

    /** Reads the usual local repository, but writes to one of its own, so that no Arkush jar lingers there. */
    private String build(String project, Path java) throws Exception {
        ProcessBuilder maven = new ProcessBuilder(
                        "./mvnw",
                        "-B",
                        "-Dmaven.repo.local=" + scratch.resolve("repository"),
                        "-Dmaven.repo.local.tail=" + Path.of(System.getProperty("user.home"), ".m2", "repository"),
                        "package")
                .directory(work.resolve(project).toFile());
        maven.environment().put("JAVA_HOME", java.toString());
        maven.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1");
        maven.environment().keySet().removeIf(name -> name.matches("MAVEN_(PROJECT)?BASEDIR|MAVEN_CMD_LINE_ARGS"));
        if (Files.exists(work.resolve(project).resolve("target"))) {
            MoreFiles.deleteRecursively(work.resolve(project).resolve("target"));
        }
        Arkush.Result result = Packaged.complete(maven, "");
        assertThat(result.out())
                .contains("BUILD SUCCESS")
                .containsPattern("Tests run: (8|9|1[0-9]), Failures: 0, Errors: 0, Skipped: 0");
        return work.resolve(project + "/target/" + project + "-1.0.0.jar").toString();
    }
}
