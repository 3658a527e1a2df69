package org.arkush.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.arkush.app.fixtures.Faulty;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.PluginJars;
import org.arkush.engine.checks.Checks;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.variants.Library;
import org.arkush.testkit.Playtest;
import org.arkush.testkit.PluginChecks;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an author's own tests say of a faulty plugin. */
class AuthorsTestsIT {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Misleading | Prompts offer legal moves             | No.
            Brittle    | Its code throws nothing but a Refusal | The code at Faulty.java:
            Leaky      | Secrets stay secret                   | Player 2 is told the same things but sees a difference
            Cheat      | Bots play it legally, and to the end  | “mark A1”
            """)
    void aFaultIsOneFailingTestWithItsCauseAndARecord(String fixture, String claim, String cause) throws Exception {
        Library library = libraryWith(Class.forName(Faulty.class.getName() + "$" + fixture));
        Checks checks = new Checks(library, List.of()).plugin(new PluginId("faulty", "1.0.0"));

        List<DynamicTest> tests = PluginChecks.testsOf(checks, library).toList();

        assertThat(tests).map(DynamicTest::getDisplayName).containsExactly(claim);
        assertThatThrownBy(tests.get(0).getExecutable()::execute)
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll(cause, "\ngame five-in-a-row\n");
    }

    @Test
    void anExceptionDoesNotPassForARefusalAndIsGivenAsTheCause() throws IOException {
        Playtest match = Playtest.of(libraryWith(Faulty.Brittle.class), "game five-in-a-row", "rule faulty");

        assertThatThrownBy(() -> match.refusal(1, "wave"))
                .isInstanceOf(AssertionError.class)
                .hasCauseInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> match.play(1, "wave"))
                .isInstanceOf(AssertionError.class)
                .hasCauseInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void aMoveWithNoEventHasNoAnswer() throws IOException {
        Playtest match = Playtest.of(libraryWith(Faulty.Sound.class), "game five-in-a-row", "rule faulty");

        assertThatThrownBy(() -> match.answer(1, "wave left")).hasMessageStartingWith("1 wave left had no event");
    }

    private Library libraryWith(Class<?> fixture) throws IOException {
        Arkush arkush = InProcess.withHome(home);
        new PluginJars("faulty", "1.0.0")
                .extension(fixture)
                .file("arkush/messages_en.properties", Faulty.MESSAGES)
                .file("arkush/messages_uk.properties", Faulty.MESSAGES)
                .installTrusted(arkush, "faulty.jar");
        return arkush.library();
    }
}
