package org.arkush.app.commands;

import static java.util.stream.Collectors.joining;
import static org.arkush.engine.plugins.PluginLoading.HOST_VERSION;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.grid.Grid;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.PluginJars;
import org.arkush.engine.plugins.Folders;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsIT {
    private static final String RECORD = """
            # A short match.
            game sea-battle
            set fleet=2
            set first=1

            1 place Р1:Е1
            2 place б2:б3
            1 fire Б–2
            2 fire Р1
            1 fire 3б
            1 fire А1
            """;

    private Arkush arkush;

    @BeforeEach
    void unpack(@TempDir Path home) throws IOException {
        arkush = InProcess.withHome(home);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-improved", "-mini", "-american", "-salvo", "-german", "-polish"})
    void everyVariantPlaysToItsEndThroughAPipe(String variant) throws Exception {
        String everyCell = Grid.latin(10, 10).cells().stream()
                .map(Grid.latin(10, 10)::name)
                .collect(joining("\n"));
        Arkush.Result result = arkush.pipe(
                "place random\n" + everyCell,
                "play",
                "sea-battle" + variant,
                "--seats",
                "human,bot:hard",
                "--seed",
                "5");
        assertThat(result.out())
                .containsPattern("(You win|Computer wins)!\\s*$")
                .doesNotContain("\033");
    }

    @Test
    void replayPrintsALineForEachMoveAndStopsAtARefusalUnlessToldToGoOn() throws Exception {
        String file = arkush.write("a.txt", RECORD).toString();
        Arkush.Result stopped = arkush.run("replay", "--json", file);
        assertThat(stopped.status()).isEqualTo(1);
        assertThat(stopped.out().lines())
                .hasSize(4)
                .last()
                .asString()
                .endsWith("\"line\":9,\"seat\":2,\"ok\":false,\"reason\":\"It is not your turn.\",\"waiting\":[1]}");

        List<JsonNode> lines = arkush.with("LANG", "uk_UA.UTF-8")
                .run("replay", file, "--json", "--keep-going")
                .jsonLines();
        assertThat(lines.get(4).at("/events/0/kind").asText()).isEqualTo("sunk");
        assertThat(lines.get(5).toString())
                .endsWith("\"reason\":\"Партію закінчено.\",\"waiting\":[],\"winners\":[1]}");
        assertThat(arkush.home().toFile().list()).as("replay stores nothing").containsExactly("a.txt");
    }

    @Test
    void aMatchIsResumedExportedAndImportedWithNothingLost() throws Exception {
        assertThat(arkush.pipe("place random\n", "play", "sea-battle-mini", "--rule", "SONAR", "--set", "first=1")
                        .status())
                .isZero();
        assertThat(arkush.home().resolve("matches.db-wal")).doesNotExist();
        String id = arkush.run("matches").out().split(" ", 2)[0];
        assertThat(arkush.pipe("sonar b2\n", "resume", id).out()).contains("uses the sonar at B-2");
        Arkush.Result exported = arkush.run("export", id);
        assertThat(exported.out())
                .contains("format 1", "plugin sea-battle-world " + HOST_VERSION, "set sonar.uses=2", "1 sonar B-2")
                .doesNotContain("random");
        assertThat(exported.err()).contains("gives away every secret");

        Arkush other = InProcess.withHome(arkush.home().resolve("other"));
        String copy = other.pipe(exported.out(), "import", "-").out().strip();
        assertThat(other.run("export", copy).out()).isEqualTo(exported.out());
    }

    @Test
    void theArenaCountsWhatItsRecordsShowAndASeedRepeatsIt() throws Exception {
        Path records = arkush.home().resolve("bouts");
        String[] command = {
            "arena",
            "sea-battle-mini",
            "--seats",
            "bot:gentle,bot:hard",
            "--games",
            "12",
            "--seed",
            "1",
            "--json",
            "--records",
            records.toString()
        };
        JsonNode result = arkush.run(command).jsonLines().get(0);
        assertThat(arkush.run(command).jsonLines()).containsExactly(result);

        String replayed = arkush.run(Stream.concat(
                                Stream.of("replay"),
                                Folders.list(records, ".txt").stream().map(Path::toString))
                        .toArray(String[]::new))
                .out();
        assertThat(result.get("games").asInt()).isEqualTo(12);
        assertThat(result.get("wins"))
                .map(JsonNode::asLong)
                .containsExactly(
                        replayed.lines()
                                .filter(line -> line.endsWith("Player 1 wins!"))
                                .count(),
                        replayed.lines()
                                .filter(line -> line.endsWith("Player 2 wins!"))
                                .count());
        assertThat(result.at("/wins/1").asInt()).isGreaterThan(6);
    }

    @Test
    void aRecordWithARefusedMoveIsNotImported() throws Exception {
        Arkush.Result result = arkush.pipe(RECORD, "import", "-");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("line 9: It is not your turn.");
        assertThat(arkush.run("matches").out()).startsWith("There are no saved matches.");
    }

    @Test
    void badInputCostsNoTurnAndIsAnsweredInThePlayersLanguage() throws Exception {
        Arkush.Result result = arkush.pipe(
                "place random\nP1\nБ11\n\033[2Jfoo\nC1\n", "--lang", "uk", "play", "sea-battle", "--set", "first=1");
        assertThat(result.out())
                .containsSubsequence(
                        "Літері P відповідають стовпці Р і П.", "Рядка 11 немає.", "Гравець 1 стріляє в С-1")
                .doesNotContain("\033");
        assertThat(result.status()).isEqualTo(1);
    }

    @Test
    void twoPeopleOnAPipeAreShownNoFleet() throws Exception {
        Arkush.Result result =
                arkush.pipe("2 place random\nplace random\npeek\nA1\n", "play", "sea-battle", "--seats", "human,human");
        assertThat(result.out()).contains("fires at A-1", "cannot be erased").doesNotContain("■");
    }

    @Test
    void aVariantFileIsPlayedFromItsPathWithItsNameAsText() throws Exception {
        Path file = arkush.write(
                "дідові.toml",
                "name = \"Grandpa's \\u001b[31m{0}\"\nbase = 'sea-battle-mini'\nrules = ['sonar']\n[options]\nwidth = 7\nsonar.uses = 1\n");
        assertThat(arkush.run("play", file.toString()).out())
                .contains("Grandpa's [31m{0}", "7×6", "Once in a match")
                .doesNotContain("\033");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pley                                     | Did you mean “play”?
            play                                     | The command needs GAME.
            play sea-batle                           | Did you mean “sea-battle”?
            play sea-battle --rule splsh             | Did you mean “splash”?
            play sea-battle --sets x=1               | Did you mean “--se
            play paper-war --seats human             | This game is for 2 players, not 1.
            play sea-battle-improved --rule salvo    | Salvo and Flagship salvo both decide how many shots a turn has.
            play nowhere.toml --lang uk              | nowhere.toml: такого файлу немає.
            games --lang fr                          | “fr” is not one of: uk, en.
            arena sea-battle --seats human,bot:easy  | Give every seat to a bot
            help plya                                | Did you mean “play”?
            export zzz                                | There is no match “zzz”.
            backup nowhere/copy.db                   | nowhere is not a folder.
            serve --port many                        | “many” is not a whole number
            serve --port 0 --db jdbc:none:x          | should look like jdbc:sqlite
            """)
    void aCommandThatCannotBeUnderstoodSaysWhyAndExitsWithTwo(String command, String reason) throws Exception {
        Arkush.Result result = arkush.run(command.split(" ", -1));
        assertThat(result.err()).contains(reason);
        assertThat(result.status()).isEqualTo(2);
    }

    @Test
    void theSmallGamesPlayThroughAPipe() throws Exception {
        assertThat(arkush.pipe(
                                "a1\nb1\na2\nb2\na3\n",
                                "play",
                                "tic-tac-toe",
                                "--seats",
                                "human,human",
                                "--set",
                                "first=1")
                        .out())
                .contains(" 2[X]O .", "Player 1 wins!");
        assertThat(arkush.run("play", "dots-and-boxes", "--seats", "bot:easy,bot:hard,bot:normal")
                        .out())
                .contains("•───•", "•┄┄┄•", "╍ Computer 3’s line", "═ last move")
                .containsPattern("•═══•|║")
                .containsPattern("[│┆╏] [123] [│┆╏] [123] [│┆╏]");
        assertThat(arkush.pipe("secret 0427\n" + "guess 1234\n".repeat(12), "play", "bulls-and-cows", "--seed", "1")
                        .out())
                .contains("To find: ????", "0427: 4 bulls, 0 cows", "Computer wins!");
    }

    @Test
    void theListingFollowsEveryChange() throws Exception {
        arkush.write("variants/sunday.toml", "name = 'Sunday'\nbase = 'five-in-a-row'");
        PluginJars.installSailing(arkush);
        assertThat(arkush.run("games").out()).contains("Sunday", "--rule sailing");

        arkush.write("plugins/disabled.txt", "sailing");
        arkush.write("variants/torn.toml", "base =");
        Arkush.Result listed = arkush.run("games");
        assertThat(listed.out()).doesNotContain("--rule sailing");
        assertThat(listed.err()).contains("torn.toml");
    }

    @Test
    void helpIsACommandToo() throws Exception {
        assertThat(arkush.run("help")).isEqualTo(arkush.run("--help"));
        assertThat(arkush.run("help", "plugins", "install")).isEqualTo(arkush.run("plugins", "install", "--help"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    dots-and-boxes | line A1 B1 | 1 line A1:B1
    dots-and-boxes | line b1-a1 | 1 line A1:B1
    dots-and-boxes | a1:b1      | 1 line A1:B1
    five-in-a-row  | mark F1.   | 1 mark F-1
    five-in-a-row  | f1!        | 1 mark F-1
    """)
    void aMoveIsReadAsPeopleTypeIt(String game, String typed, String stored) throws Exception {
        arkush.pipe(typed, "play", game, "--seats", "human,human", "--set", "first=1");
        String id = arkush.run("matches").out().split(" ", 2)[0];
        assertThat(arkush.run("export", id).out()).endsWith(stored + "\n");
    }

    @Test
    void theTerminalsCommandsHaveUkrainianNamesAndAnUnknownWordPointsToThem() throws Exception {
        assertThat(arkush.pipe(
                                "абищо\nдопомога\nвихід\na1",
                                "play",
                                "tic-tac-toe",
                                "--seats",
                                "human,human",
                                "--lang",
                                "uk")
                        .out())
                .contains("покаже «допомога»", "quit — вийти")
                .doesNotContain("[X]");
    }

    @Test
    void oneLongNameDoesNotWidenTheListOfMatches() throws Exception {
        arkush.pipe("game sea-battle\ntitle.en " + "довга ".repeat(500) + "\n1 place random", "import", "-");
        assertThat(arkush.run("matches").out()).contains("довга").hasSizeLessThan(160);
    }
}
