package org.arkush.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.arkush.engine.plugins.PluginLoading.HOST_VERSION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.arkush.api.Bot;
import org.arkush.api.grid.Grid;
import org.arkush.app.fixtures.Broken;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.PluginJars;
import org.arkush.distribution.support.Javas;
import org.arkush.distribution.support.Packaged;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.variants.Library;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a process that is started by the package's own script can show. */
class PackageIT {
    @TempDir
    Path scratch;

    private Packaged arkush;

    @BeforeEach
    void unpack() throws IOException {
        arkush = Packaged.withHome(scratch);
    }

    @Test
    void noPluginIsOnTheHostsClassPath() {
        assertThat(Folders.list(arkush.folder().resolve("lib"), ".jar"))
                .map(Path::getFileName)
                .doesNotContainAnyElementsOf(Folders.list(arkush.folder().resolve("plugins"), ".jar").stream()
                        .map(Path::getFileName)
                        .toList());
    }

    @Test
    void aWholeGameIsPlayedInTheBareLocaleFromACyrillicFileAndLeavesOneWholeDatabase() throws Exception {
        Path variant =
                arkush.write("дідові.toml", "name = 'Дідові'\nbase = 'sea-battle'\n[options]\nlabels = 'республіка'");
        String everyCell = Grid.latin(10, 10).cells().stream()
                .map(new Grid("РЕСПУБЛІКА", 10)::name)
                .collect(joining("\n"));

        Arkush.Result result =
                arkush.pipe("place random\n" + everyCell, "play", variant.toString(), "--seats", "human,bot:hard");

        assertThat(result.out()).startsWith("Дідові").containsPattern("(You win|Computer wins)!\\s*$");
        assertThat(arkush.home().resolve("matches.db-wal")).doesNotExist();
    }

    @Test
    void theExitStatusAndTheSystemsLanguageComeThroughTheScript() throws Exception {
        assertThat(arkush.with("LANG", "uk_UA.UTF-8").run("play", "nowhere.toml"))
                .isEqualTo(new Arkush.Result(2, "", "nowhere.toml: такого файлу немає.\n"));
    }

    @Test
    void aFailureGoesToTheLogFileAndOnlyWithVerboseToTheScreen() throws Exception {

        new PluginJars("throwing", "1.0.0").extension(Broken.Throwing.class).install(arkush, "throwing.jar");
        Arkush.Result games = arkush.run("games", "--json");
        assertThat(games.jsonLines()).hasSize(1);
        assertThat(games.err().lines()).singleElement().asString().contains("throwing.jar", "no ink");
        assertThat(arkush.home().resolve("logs/arkush.log")).content(UTF_8).contains("WARN", "throwing 1.0.0", "\tat ");
        assertThat(Packaged.withHome(scratch.resolve("healthy"))
                        .run("games", "--verbose")
                        .err())
                .contains("INFO", "sea-battle@" + HOST_VERSION);
    }

    @Test
    void recordsReplayAlikeOnEveryJavaThatIsInstalled() throws Exception {
        Path ownJava = Javas.own();
        Set<Path> others = Javas.others();
        assumeFalse(others.isEmpty(), "There is no second Java");

        Library library = arkush.library();
        List<String> arguments = new ArrayList<>(List.of("replay", "--json"));
        for (String setup : List.of(
                "game tanchyky\nset shake=8",
                "game pencil-wars\nset shake=8\nrule fort\nrule simultaneous\nrule barbarian",
                "game sea-battle-polish\nrule mines")) {
            String record = Playtest.of(library, setup)
                    .playOut((match, seat) -> match.botMove(seat, Bot.Level.NORMAL))
                    .record();
            arguments.add(arkush.write("record-" + arguments.size(), record).toString());
        }
        arguments.add(arkush.write(
                        "luck",
                        "game sea-battle\n1 place random\n2 place random\n"
                                + "12"
                                        .chars()
                                        .mapToObj(seat -> (char) seat + " fire Б2\n")
                                        .collect(joining()))
                .toString());
        arguments.add("--keep-going");
        Arkush.Result here = arkush.with("JAVA_HOME", ownJava.toString()).run(arguments.toArray(String[]::new));
        assertThat(here.out()).contains("\"winners\"");
        for (Path other : others) {
            assertThat(arkush.with("JAVA_HOME", other.toString()).run(arguments.toArray(String[]::new)))
                    .as(other.toString())
                    .isEqualTo(here);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"})
    void aCollectorThatTheEnvironmentNamesStandsInForTheScriptsOwn(String variable) throws Exception {
        assertThat(arkush.with(variable, "-XX:+UseParallelGC").run("--version").out())
                .startsWith("Arkush ");
    }
}
