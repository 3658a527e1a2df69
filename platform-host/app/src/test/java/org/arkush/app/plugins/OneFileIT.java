package org.arkush.app.plugins;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.OneFile;
import org.arkush.app.support.PluginJars;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginLoading;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A plugin in one Java file, through every command that takes one. */
class OneFileIT {
    private static final String TWO_MOVES = "rules.replace(OpenGames.MOVES_IN_TURN, (match, table) -> 2);";
    private static final String RECORD =
            "game tic-tac-toe\nrule mine\nset first=1\n1 mark A1\n1 mark A2\n2 mark B1\n2 mark C3\n";

    @TempDir
    Path scratch;

    private Arkush arkush;

    @BeforeEach
    void unpack() {
        arkush = InProcess.withHome(scratch);
    }

    @Test
    void withUsesItForOneRunAndInstallsNothing() throws Exception {
        String file = OneFile.rule(scratch, "five-in-a-row", TWO_MOVES);

        assertThat(arkush.pipe(RECORD, "replay", "-", "--with", file).status()).isZero();
        assertThat(arkush.pipe(RECORD, "hint", "-", "--json", "--with", file).out())
                .matches("\\{\"file\":\"-\",\"seat\":1,\"move\":\"mark A-3\"}\\s*");
        assertThat(arkush.run("play", "tic-tac-toe", "--rule", "mine", "--seats", "bot:hard,bot:hard", "--with", file)
                        .out())
                .contains("Mine. My rule.", "wins!");
        assertThat(arkush.run(
                                "arena",
                                "five-in-a-row",
                                "--rule",
                                "mine",
                                "--seats",
                                "bot:easy,bot:easy",
                                "--games",
                                "3",
                                "--moves",
                                "4",
                                "--json",
                                "--with",
                                file)
                        .out())
                .contains("\"draws\":0,\"unfinished\":3,\"wins\":[0,0]");

        assertThat(arkush.pipe(RECORD, "replay", "-").err()).contains("No house rule “mine”");
    }

    @Test
    void packingGivesAnOrdinaryJarThatNeedsOnlyWhatItUsesAndAlwaysTheSameOne() throws Exception {
        String file = OneFile.rule(
                scratch,
                "paper-war",
                "rules.replace(PaperWar.NEXT, (seat, table) -> seat);\n// version: 2.1.0\n// author: Гурток");
        Path jar = scratch.resolve("out/a.jar");
        arkush.run("pack", file, "-o", jar.toString());
        arkush.run("pack", file, "-o", scratch.toString());

        PluginJar packed = PluginJar.read(jar);
        assertThat(packed.plugin()).isEqualTo(new PluginId("mine", "2.1.0"));
        assertThat(packed.author()).isEqualTo("Гурток");
        assertThat(packed.needs())
                .containsExactly(new PluginJar.Need("paper-war", ">=" + PluginLoading.HOST_VERSION, false));
        assertThat(jar).hasSameBinaryContentAs(scratch.resolve("mine-2.1.0.jar"));
        assertThat(arkush.run("pack", file, "-o", file).err()).contains("already there");
    }

    @Test
    void installingReadsItsNameFromTheTextAndRunsNothingBeforeAYes() throws Exception {
        Path trace = scratch.resolve("ran");
        String file = OneFile.rule(scratch, "five-in-a-row", "} static { new java.io.File(\"" + trace + "\").mkdir();");

        assertThat(arkush.pipe("n", "plugins", "install", file, "--trust").out())
                .contains("Mine (mine 1.0.0)", "My rule.", "[y/N]");
        assertThat(trace).doesNotExist();

        assertThat(arkush.pipe("y", "plugins", "install", file, "--trust").out())
                .contains("arkush play five-in-a-row --rule mine");
        assertThat(trace).exists();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        rules.replase();           | Mine.java, line 3: cannot find symbol
        int x =                    | Mine.java, line 4: illegal start of expression
        // uk: Просто текст        | Mine.java, line 3: A message is written as “// uk: name = Its text”
        // en: word = again        | line 7: The message “word” is given twice
        // id: Моє                 | cannot be an id
        // version: перша          | is not a version
        """)
    void aFaultIsToldWithItsLine(String line, String reason) throws Exception {
        Arkush.Result result = arkush.run("games", "--with", OneFile.rule(scratch, "five-in-a-row", line));
        assertThat(result.err()).contains(reason);
        assertThat(result.status()).isEqualTo(2);
    }

    @Test
    void aFileAsNotepadSavesItInUkrainianAloneIsRead() throws Exception {
        String text = Files.readString(Path.of(OneFile.rule(scratch, "five-in-a-row", TWO_MOVES)))
                .replace("// en: ", "//ua:")
                .replace("My rule.", "Два ходи\n// uk: поспіль.")
                .replace("\n", "\r\n");
        Path file = Files.writeString(scratch.resolve("моє правило (1).java.txt"), text, UTF_16);
        assertThat(arkush.run("games", "--with", file.toString()).out())
                .contains("--rule mine — Mine. Два ходи поспіль.");
    }

    @Test
    void aFolderIsOnePluginWithItsVariants() throws Exception {
        Path club = Files.createDirectory(scratch.resolve("club"));
        OneFile.rule(club, "five-in-a-row", TWO_MOVES);
        Files.writeString(
                club.resolve("Other.java"),
                Files.readString(club.resolve("Mine.java"))
                        .replace("Mine", "Other")
                        .replace("mine", "other"));
        Files.writeString(club.resolve("quick.toml"), "name = 'Quick'\nbase = 'five-in-a-row'\nrules = ['mine']");

        assertThat(arkush.run("plugins", "install", club.toString(), "--yes").out())
                .contains("club 1.0.0", "arkush play quick", "--rule mine", "--rule other");
    }

    @Test
    void theExamplesAreOnOfferWithNoIndexButUpdateNobodyElsesPlugin() throws Exception {
        new PluginJars("armour", "0.1.0").install(arkush, "armour.jar");

        assertThat(arkush.run("plugins", "search").out())
                .contains("medic 1.0.0")
                .doesNotContain("armour 1.0.0");
        assertThat(arkush.run("plugins", "install", "medic", "--yes").out())
                .contains("arkush play pencil-wars --rule medic");
        arkush.run("plugins", "update", "--yes");

        assertThat(arkush.pluginStates())
                .containsEntry("armour", "0.1.0 started")
                .containsEntry("medic", "1.0.0 started");
    }
}
