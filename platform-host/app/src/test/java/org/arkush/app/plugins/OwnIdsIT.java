package org.arkush.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.arkush.app.fixtures.Namesakes;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.PluginJars;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A later release bundles an id that somebody has long had for their own. */
class OwnIdsIT {
    private static final String SAILED =
            "game sea-battle\nrule sailing\nset fleet=1\nset first=1\nset labels=latin\n1 place A1\n2 place A1\n1 sail A1 A2";

    @TempDir
    Path scratch;

    private InProcess arkush;

    @BeforeEach
    void unpack() throws IOException {
        arkush = InProcess.ownCopy(scratch);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sailing", "yachts"})
    void ownRuleAndItsMatchGoOnWhetherThePluginsIdIsTakenOrOnlyTheRules(String bundledId) throws Exception {
        PluginJars.installSailing(arkush);
        String match = arkush.pipe(SAILED, "import", "-").out().strip();

        ours(bundledId)
                .needing("sea-battle")
                .extension(Namesakes.Rule.class)
                .file("arkush/messages_en.properties", "sailing.name = Ours")
                .file("arkush/variants/regatta.toml", "name='Regatta'\nbase='sea-battle'\nrules=['sailing']")
                .bundle(arkush, "new.jar");

        assertThat(arkush.pipe("fire A2", "resume", match).out()).contains("sails a ship", "Player 2 wins");
        assertThat(arkush.pluginStates()).containsEntry("sailing", "1.0.0 started");
        assertThat(arkush.run("games").out()).contains("Sailing").doesNotContain("Ours", "regatta");
    }

    @Test
    void ownGameGoesOnAndNothingThatWasMadeForItsNamesakeIsPutOnIt() throws Exception {
        new PluginJars("my-game", "1.0.0")
                .extension(Namesakes.WonByFirst.class)
                .file("arkush/messages_en.properties", Namesakes.MESSAGES)
                .install(arkush, "mine.jar");
        ours("school")
                .extension(Namesakes.WonBySecond.class)
                .file("arkush/variants/big-toss.toml", "name='Big'\nbase='toss'")
                .file("arkush/variants/tiny.toml", "name='Tiny'\nbase='tic-tac-toe'")
                .bundle(arkush, "school.jar");

        Arkush.Result games = arkush.run("games");
        assertThat(games.out()).contains("tiny").doesNotContain("big-toss");
        assertThat(games.err()).isEmpty();
        assertThat(arkush.pipe("game toss\n1 toss", "replay", "-").out()).contains("Player 1 wins");

        arkush.run("plugins", "remove", "my-game", "--yes");
        assertThat(arkush.run("games").out()).contains("big-toss");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tiny", "toss"})
    void ownVariantGoesOnWhenAVariantOrAGameOfItsNameIsBundled(String id) throws Exception {
        arkush.write("variants/" + id + ".toml", "name='Mine'\nbase='bulls-and-cows'");
        arkush.write("variants/heir.toml", "name='Heir'\nbase='" + id + "'");
        ours("school")
                .extension(Namesakes.WonBySecond.class)
                .file("arkush/variants/tiny.toml", "name='Tiny'\nbase='tic-tac-toe'")
                .bundle(arkush, "school.jar");

        assertThat(arkush.run("games").err()).isEmpty();
        for (String played : List.of(id, "heir")) {
            assertThat(arkush.run("play", played, "--seats", "bot:hard,bot:hard")
                            .out())
                    .as(played)
                    .contains("bulls");
        }
    }

    @Test
    void aNewcomerCannotTakeABundledIdAndNobodyCanTakeOneOfTheFirstRelease() throws Exception {
        ours("yachts").needing("sea-battle").extension(Namesakes.Rule.class).bundle(arkush, "yachts.jar");
        Path newcomer = PluginJars.sailing("1.0.0").write(scratch.resolve("sailing.jar"));
        assertThat(arkush.run("plugins", "install", newcomer.toString(), "--yes")
                        .err())
                .contains("nothing was changed", "sailing");

        arkush.write("variants/tic-tac-toe.toml", "name='Mine'\nbase='sea-battle'");
        assertThat(arkush.run("games").err()).contains("tic-tac-toe.toml");
    }

    private static PluginJars ours(String id) {
        return new PluginJars(id, "1.1.0").saying("Plugin-Provider", "Arkush");
    }
}
