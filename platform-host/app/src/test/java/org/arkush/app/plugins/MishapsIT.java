package org.arkush.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.arkush.app.fixtures.NeverLoading;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.PluginJars;
import org.arkush.app.support.StaticSite;
import org.arkush.core.installing.Index;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What people, their systems and their plugins do by accident. */
class MishapsIT {
    @TempDir
    Path scratch;

    private InProcess arkush;

    @BeforeEach
    void unpack() throws IOException {
        arkush = InProcess.withHome(scratch);
    }

    @Test
    void aPluginThatNeverFinishesLoadingIsLeftOutAndNotWaitedForAgain() throws Exception {
        new PluginJars("endless", "1.0.0").extension(NeverLoading.class).installTrusted(arkush, "endless.jar");
        Arkush impatient = arkush.givingUpAfter(Duration.ofSeconds(2));

        Arkush.Result games = impatient.run("games");
        assertThat(games.out()).contains("sea-battle");
        assertThat(games.err()).contains("endless", "had not finished loading");
        assertThat(impatient.run("games").err()).contains("switched off").doesNotContain("had not finished");

        assertThat(impatient.run("plugins", "disable", "endless").status()).isZero();
        assertThat(impatient.run("games").err()).isEmpty();
    }

    @Test
    void whatLiesWhereItIsNotReadIsNamedWithWhereItBelongs() throws Exception {
        for (String name : List.of(
                "plugins/x.zip",
                "plugins/pack/x.jar",
                "plugins/y.toml",
                "variants/y.jar",
                "variants/z.docx",
                "plugins/previous/old.jar",
                "plugins/readme.txt")) {
            arkush.write(name, "");
        }
        arkush.write("variants/notepad.toml.txt", "name='Notepad'\nbase='sea-battle'");

        Arkush.Result games = arkush.run("games");

        assertThat(games.out()).contains("notepad");
        assertThat(games.err().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("pack is not read"),
                        line -> assertThat(line).contains("x.zip", "Unpack it"),
                        line -> assertThat(line).contains("y.toml is a variant"),
                        line -> assertThat(line).contains("y.jar is a plugin"),
                        line -> assertThat(line).contains("z.docx", "plain text"));
    }

    @Test
    void anIndexIsFoundWithoutItsSlashReadWithATrailingCommaAndItsFaultHasALine() throws Exception {
        Path club = Files.createDirectories(scratch.resolve("site/club"));
        PluginJars.sailing("1.0.0")
                .saying("Plugin-Description-uk", "Кораблі пливуть.")
                .write(club.resolve("sailing.jar"));
        Index.write(club);
        Path index = club.resolve("index.json");
        Files.writeString(index, Files.readString(index).replaceFirst("\\s*}\\s*$", ",\n}"));
        try (StaticSite served = new StaticSite(club.getParent())) {
            assertThat(arkush.run("plugins", "source", "add", served.address() + "club")
                            .out())
                    .contains("1 entry");
            assertThat(arkush.run("plugins", "search", "пливуть", "--lang", "uk")
                            .out())
                    .contains("Кораблі пливуть.");

            Files.writeString(index, "{\n\"format\": 1\n\"plugins\": []\n}");
            assertThat(arkush.run("plugins", "search").err())
                    .contains("its line 3 is not JSON")
                    .doesNotContain("Source:");
        }
    }

    @Test
    void aRemovalNamesFinishedMatchesAndTheVariantsThatAreBuiltOnIt() throws Exception {
        PluginJars.installSailing(arkush);
        arkush.pipe("game sea-battle\nrule sailing\n1 resign", "import", "-");
        arkush.write("variants/calm.toml", "name='Calm'\nbase='sea-battle'");
        arkush.write("variants/calmer.toml", "name='Calmer'\nbase='calm'");

        assertThat(arkush.pipe("n", "plugins", "uninstall", "sailing").out())
                .contains("1 saved match would go on with a kept copy of “sailing”");
        assertThat(arkush.pipe("n", "plugins", "remove", "calm").out())
                .contains("“Calmer” could no longer be played")
                .doesNotContain("“Calm”");
        assertThat(arkush.pluginStates()).containsKeys("sailing", "calm");
    }
}
