package org.arkush.app.plugins;

import static org.arkush.app.support.PluginJars.counting;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import org.arkush.app.fixtures.Counting;
import org.arkush.app.fixtures.Resigner;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.LiveSocket;
import org.arkush.app.support.PluginJars;
import org.arkush.app.support.Server;
import org.arkush.app.support.SmallPackage;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.plugins.PluginJar;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A match opens with the plugins that it was played with, whatever has been installed since. */
class KeptRulesIT {
    private static final String BEGUN = "game counting\n1 add";
    private static final String WON = BEGUN + "\n2 add\n1 add";

    @TempDir
    Path scratch;

    private InProcess arkush;

    @BeforeEach
    void installTheFirstVersion() throws Exception {
        arkush = SmallPackage.with(scratch, "dictionary", "word-games");
        counting("1.0.0", Counting.ByOnes.class).install(arkush, "counting.jar");
    }

    @Test
    void aFinishedMatchOpensAfterAnUpdateAndARemovalAndItsJarGoesWithIt() throws Exception {
        String match = imported(WON);

        install(counting("2.0.0", Counting.ByTwos.class));
        install(counting("3.0.0", Counting.ToFour.class));
        assertThat(resume(match, "")).contains("The total is 3.", "Player 1 wins");
        assertThat(kept()).containsExactly("counting 1.0.0", "counting 3.0.0");

        assertThat(arkush.run("plugins", "remove", "counting", "--yes").out())
                .contains("1 saved match would go on with a kept copy");
        assertThat(resume(match, "")).contains("Counting", "The total is 3.", "Player 1 wins");
        assertThat(arkush.run("games").out()).doesNotContain("counting");

        arkush.run("delete", match, "--yes");
        assertThat(kept()).isEmpty();
    }

    @Test
    void aJarThatIsOverwrittenByHandUnderTheSameVersionIsKeptToo() throws Exception {
        String first = imported(WON);
        counting("1.0.0", Counting.ByTwos.class).install(arkush, "counting.jar");
        String second = imported(BEGUN);
        Files.delete(arkush.home().resolve("plugins/counting.jar"));

        assertThat(resume(first, "")).contains("The total is 3.", "Player 1 wins");
        assertThat(resume(second, "add")).contains("The total is 4.", "Player 2 wins");
    }

    @Test
    void anUnfinishedMatchMovesToAVersionThatReplaysItAndLetsTheOldJarGo() throws Exception {
        String match = imported(BEGUN);

        assertThat(install(counting("2.0.0", Counting.ToFour.class))).doesNotContain(match);
        assertThat(resume(match, "add\nadd\nadd")).contains("Player 2 wins");

        install(counting("3.0.0", Counting.ByTwos.class));
        assertThat(arkush.run("export", match).out()).contains("plugin counting 2.0.0");
        assertThat(kept()).containsExactly("counting 2.0.0", "counting 3.0.0");
    }

    @Test
    void anUnfinishedMatchStaysIfTheNewVersionWouldEndItWithTheSameEvents() throws Exception {
        install(counting("2.0.0", Counting.ToFour.class));
        String match = imported(WON);

        assertThat(arkush.run("plugins", "rollback", "counting", "--yes").out())
                .contains("would go on with the plugins that it has now (" + match + ")");
        assertThat(resume(match, "add")).contains("Player 2 wins");
    }

    @Test
    void aMatchThatStaysKeepsItsDependenciesAndItsBot() throws Exception {
        new PluginJars("numbers", "1.0.0").install(arkush, "numbers.jar");
        counting("1.0.0", Counting.ByOnes.class).needing("numbers").install(arkush, "counting.jar");
        resigner().install(arkush, "resigner.jar");
        new PluginJars("unused", "1.0.0").install(arkush, "unused.jar");
        String match = imported("seats human,bot:easy\n" + BEGUN);

        for (String plugin : List.of("unused", "resigner", "counting", "numbers")) {
            arkush.run("plugins", "remove", plugin, "--yes");
        }

        assertThat(kept()).containsExactlyInAnyOrder("counting 1.0.0", "numbers 1.0.0", "resigner 1.0.0");
        assertThat(resume(match, "")).contains("Computer resigns");
    }

    @Test
    void aDisabledPluginRunsInNoVersionEvenAfterItIsRemoved() throws Exception {
        String match = imported(WON);
        install(counting("2.0.0", Counting.ByTwos.class));

        assertThat(arkush.run("plugins", "disable", "counting", "--yes").out())
                .contains("1 finished match with counting could not be opened");
        assertThat(arkush.run("resume", match).err()).contains("counting, which is disabled");
        arkush.run("plugins", "remove", "counting", "--yes");
        assertThat(arkush.run("resume", match).err()).contains("counting, which is disabled");

        assertThat(arkush.run("plugins", "enable", "counting", "--yes").out()).contains("counting 1.0.0");
        assertThat(resume(match, "")).contains("Player 1 wins");
        assertThat(arkush.run("plugins", "list").err()).contains("counting 1.0.0 is not installed");
        arkush.run("plugins", "disable", "counting", "--yes");
        assertThat(arkush.run("resume", match).err()).contains("counting, which is disabled");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWordGameKeepsItsLanguage(boolean fromAnEarlierRelease) throws Exception {
        installLanguage("aa", "abba");
        String match = imported("game hangman\nset language=aa\nset first=1\n1 secret abba");
        if (fromAnEarlierRelease) {
            storeAsAnEarlierReleaseDid();
        } else {
            installLanguage("bb", "baba");
            arkush.run("plugins", "remove", "language-bb", "--yes");
        }
        arkush.run("plugins", "remove", "language-aa", "--yes");

        assertThat(arkush.run("resume", match).err()).isEmpty();
        assertThat(kept()).containsExactlyInAnyOrder("counting 1.0.0", "language-aa 1.0.0");
    }

    @Test
    void aMatchFromAnEarlierReleaseKeepsTheJarThatThisOneFoundInstalled() throws Exception {
        String finished = imported(WON);
        String unfinished = imported(BEGUN);
        storeAsAnEarlierReleaseDid();
        arkush.run("games");

        counting("1.0.0", Counting.ByTwos.class).install(arkush, "counting.jar");
        arkush.run("plugins", "remove", "counting", "--yes");

        assertThat(resume(finished, "")).contains("The total is 3.", "Player 1 wins");
        assertThat(resume(unfinished, "add\nadd")).contains("The total is 3.", "Player 1 wins");
    }

    @Test
    void aMatchThatAnUpdateLockedOnAnEarlierReleaseOpensAgain() throws Exception {
        String match = imported(WON);
        install(counting("2.0.0", Counting.ByTwos.class));
        storeAsAnEarlierReleaseDid();

        install(counting("3.0.0", Counting.ByTwos.class));

        assertThat(resume(match, "")).contains("The total is 3.", "Player 1 wins");
    }

    @Test
    void oneDatabaseDoesNotDeleteWhatAnotherNeeds() throws Exception {
        Arkush other = arkush.with("ARKUSH_DB", "jdbc:sqlite:" + scratch.resolve("other.db"));
        String match = other.pipe(WON, "import", "-").out().strip();

        install(counting("2.0.0", Counting.ByTwos.class));
        install(counting("3.0.0", Counting.ByTwos.class));

        assertThat(other.run("resume", match).out()).contains("The total is 3.");
    }

    @Test
    void anExportedRecordIsReadWithItsOwnJarOrElseSaysThatItIsNot() throws Exception {
        String match = imported(WON);
        String record = arkush.run("export", match).out();
        install(counting("2.0.0", Counting.ToFour.class));
        install(counting("3.0.0", Counting.ToFour.class));

        assertThat(arkush.pipe(record, "replay", "-").out()).contains("Player 1 wins");
        String copy = imported(record);
        assertThat(resume(copy, "")).contains("Player 1 wins");

        arkush.run("delete", match, copy, "--yes");
        assertThat(arkush.pipe(record, "import", "-").err()).contains("another build of counting");
    }

    @Test
    void aServerShowsAMatchInItsOwnWordsAndPlaysTheRematchWithWhatIsInstalled() throws Exception {
        try (Server server = Server.serve(arkush, 0)) {
            Client player = new Client(server, server.key());
            String match = player.start("counting", "human", "human");
            player.move(match, 1, "add").ok();

            arkush.run("plugins", "remove", "counting", "--yes");
            assertThat(player.move(match, 2, "add two").reason()).isEqualTo("Just add.");
            try (LiveSocket socket = player.follow(match)) {
                assertThat(socket.move(2, "add two", "a").toString()).contains("Just add.");
            }
            player.move(match, 2, "add").ok();
            player.move(match, 1, "add").ok();
            assertThat(player.screen(match).toString()).contains("The total is 3.");
            assertThat(player.get("matches/" + match + "/steps/2").text()).contains("The total is 2.");

            String rematches = "matches/" + match + "/rematches";
            assertThat(player.post(rematches, Map.of()).reason()).contains("This needs counting 1.0.0");
            install(counting("2.0.0", Counting.ByTwos.class));
            String rematch = player.post(rematches, Map.of()).ok().get("id").asText();
            player.move(rematch, 1, "add").ok();
            assertThat(player.screen(rematch).toString()).contains("The total is 2.");
        }
    }

    @Test
    void serversWithDifferentVersionsLeaveAMatchThatTheLastMoverCanOpen() throws Exception {
        String database = "jdbc:sqlite:" + scratch.resolve("shared.db");
        Arkush older = arkush.with("ARKUSH_DB", database);
        Arkush newer = SmallPackage.with(scratch.resolve("newer")).with("ARKUSH_DB", database);
        counting("2.0.0", Counting.ToFour.class).install(newer, "counting.jar");
        try (Server server = Server.serve(older, 0)) {
            Client player = new Client(server, server.key());
            String match = player.start("counting", "human", "human");
            player.move(match, 1, "add").ok();
            newer.pipe("add", "resume", match);
            assertThat(older.run("export", match).out()).contains("plugin counting 2.0.0");

            player.move(match, 1, "add").ok();

            assertThat(older.run("export", match).out()).contains("plugin counting 1.0.0");
            assertThat(newer.run("resume", match).err()).contains("counting 1.0.0");
        }
    }

    private static PluginJars resigner() throws IOException {
        return new PluginJars("resigner", "1.0.0").needing("counting").extension(Resigner.class);
    }

    private String install(PluginJars plugin) throws Exception {
        return install(plugin.write(scratch.resolve("next.jar")));
    }

    private String install(Path file) throws Exception {
        Arkush.Result result = arkush.run("plugins", "install", file.toString(), "--yes");
        assertThat(result.err()).isEmpty();
        return result.out();
    }

    private void installLanguage(String code, String word) throws Exception {
        install(Files.writeString(scratch.resolve("Tongue.java"), """
                // id: language-%1$s
                public class Tongue extends org.arkush.dictionary.Language {
                    public Tongue() { super("%1$s", "AB"); }
                    @Override protected String text(String list) { return "%2$s"; }
                }
                """.formatted(code, word)));
    }

    private String imported(String record) throws Exception {
        Arkush.Result result = arkush.pipe(record, "import", "-");
        assertThat(result.status()).as(result.err()).isZero();
        return result.out().strip();
    }

    private String resume(String match, String typed) throws Exception {
        Arkush.Result result = arkush.pipe(typed, "resume", match);
        assertThat(result.err()).isEmpty();
        return result.out();
    }

    private List<String> kept() {
        return Folders.list(arkush.home().resolve("plugins/kept"), ".jar").stream()
                .map(jar -> PluginJar.read(jar).plugin().toString())
                .toList();
    }

    /** Releases 1.0.0 and 1.1.0 named no jars in a match, and kept no copies. */
    private void storeAsAnEarlierReleaseDid() throws Exception {
        try (Connection database = DriverManager.getConnection(
                        "jdbc:sqlite:" + arkush.home().resolve("matches.db").toUri());
                Statement statement = database.createStatement()) {
            statement.execute("UPDATE matches SET setup = json_remove(setup, '$.jars', '$.release')");
        }
        MoreFiles.deleteRecursively(arkush.home().resolve("plugins/kept"), RecursiveDeleteOption.ALLOW_INSECURE);
    }
}
