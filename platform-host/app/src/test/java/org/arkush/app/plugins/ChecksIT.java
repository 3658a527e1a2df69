package org.arkush.app.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.arkush.engine.plugins.PluginLoading.HOST_VERSION;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arkush.app.fixtures.Broken;
import org.arkush.app.fixtures.Faulty;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.PluginJars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChecksIT {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Endless    | Random play ends
            Misleading | Prompts offer legal moves
            Clocked    | The same moves give the same match
            Provincial | The same moves give the same match
            Forgetful  | A record replays
            Mutable    | A refusal changes nothing
            Brittle    | Its code throws nothing but a Refusal
            Leaky      | Secrets stay secret
            Wordless   | Its languages have every message
            Unlabelled | Its languages have every message
            Touchy     | Its rules work beside each other
            Cheat      | Bots play it legally
            Unplayable | Its set-ups can be played
            """)
    void eachCheckCatchesItsFaultAndGivesARecordThatShowsIt(String fixture, String claim) throws Exception {
        Arkush.Result result = check(Class.forName(Faulty.class.getName() + "$" + fixture), Faulty.MESSAGES);
        assertThat(result.out().lines().filter(line -> line.matches("[✗✓].*")))
                .singleElement()
                .asString()
                .startsWith("✗ " + claim);
        assertThat(result.status()).isEqualTo(1);
        requireAndDeleteRecord(result);
    }

    @Test
    void theSameRuleWithNoFaultPassesUnlessALanguageLacksAMessage() throws Exception {
        Arkush.Result sound = check(Faulty.Sound.class, Faulty.MESSAGES);
        assertThat(sound.out()).contains("✓ Secrets stay secret").doesNotContain("✗");
        assertThat(sound.status()).isZero();
        assertThat(check(Faulty.Sound.class, "faulty.name=F").out()).contains("uk: faulty.about is missing");
    }

    @Test
    void aPictureThatCannotShowIsRefusedOnASheetAndWarnedOfOnAGrid() throws Exception {
        Arkush arkush = InProcess.withHome(scratch);
        Path sheet = arkush.write("sheet.toml", """
                name = "x"
                base = "paper-war"
                options = { infantry = 1, tanks = 0, planes = 0, boats = 0 }
                pictures.paper-war.name = "M1 1H9"
                """);
        Path grid =
                arkush.write("grid.toml", "name = 'x'\nbase = 'sea-battle-mini'\npictures.sea-battle.name = 'M1 1H9'");

        Arkush.Result refused = arkush.run("check", sheet.toString());
        assertThat(refused.out()).contains("✗ Its pictures", "works only on a grid");
        assertThat(refused.status()).isEqualTo(1);
        assertThat(arkush.run("check", grid.toString()).out())
                .contains("! The picture for “sea-battle.name” was never shown")
                .containsOnlyOnce("never shown");
    }

    @Test
    void aMoveThatNeverReturnsFailsTheCheckWithItsLine() throws Exception {
        Arkush.Result result = check(Faulty.Stalling.class, Faulty.MESSAGES);

        assertThat(result.out())
                .contains(
                        "✗ Its code stays within its time and memory",
                        "did not return for 2 seconds. It was at Faulty.java:")
                .containsOnlyOnce("✗");
        assertThat(result.status()).isEqualTo(1);
        requireAndDeleteRecord(result);
    }

    @Test
    void aRuleIsCheckedWithTheNeedsOfItsNeeds() throws Exception {
        String messages = Faulty.MESSAGES + "needy.name=N\nneedy.about=N\nmiddle.name=M\nmiddle.about=M\n";
        Path jar = new PluginJars("faulty", "1.0.0")
                .extension(Faulty.Needy.class)
                .extension(Faulty.Middle.class)
                .extension(Faulty.Sound.class)
                .file("arkush/messages_en.properties", messages)
                .file("arkush/messages_uk.properties", messages)
                .write(scratch.resolve("faulty.jar"));

        assertThat(InProcess.withHome(scratch)
                        .run("check", jar.toString(), "--trust", "--yes")
                        .out())
                .contains("✓ Its set-ups can be played");
    }

    @Test
    void whatWasNotTriedIsNotCalledPassed() throws Exception {
        Arkush arkush = InProcess.withHome(scratch);
        Path library = arkush.folder().resolve("plugins/folded-sheet-" + HOST_VERSION + ".jar");

        assertThat(arkush.run("check", library.toString(), "--yes").out())
                .containsOnlyOnce("✓")
                .contains("✓ Its languages", "nothing was played");
    }

    @Test
    void aJarIsNotRunWithoutAYes() throws Exception {
        Path jar = new PluginJars("throwing", "1.0.0")
                .extension(Broken.Throwing.class)
                .write(scratch.resolve("a.jar"));
        Arkush.Result result = InProcess.withHome(scratch).pipe("no\n", "check", jar.toString());
        assertThat(result.out() + result.err())
                .contains("Continue?", "Nothing was changed")
                .doesNotContain("no ink");
        assertThat(result.status()).isEqualTo(1);
    }

    private static void requireAndDeleteRecord(Arkush.Result result) throws Exception {
        Matcher record = Pattern.compile("A record that shows it: (.*)").matcher(result.out());
        assertThat(record.find()).isTrue();
        assertThat(Path.of(record.group(1))).content(UTF_8).containsPattern("(?s)^format 1\ngame .*\n\n([12] |$)");
        Files.delete(Path.of(record.group(1)));
    }

    private Arkush.Result check(Class<?> fixture, String ukrainian) throws Exception {
        Path jar = new PluginJars("faulty", "1.0.0")
                .extension(fixture)
                .file("arkush/messages_en.properties", Faulty.MESSAGES)
                .file("arkush/messages_uk.properties", ukrainian)
                .write(scratch.resolve("faulty.jar"));
        return InProcess.withHome(scratch)
                .givingUpAfter(Duration.ofSeconds(fixture == Faulty.Stalling.class ? 2 : 20))
                .run("check", jar.toString(), "--trust", "--yes");
    }
}
