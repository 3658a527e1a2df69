package org.arkush.testkit;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Internal;
import org.arkush.engine.checks.Check;
import org.arkush.engine.checks.Checks;
import org.arkush.engine.checks.Finding;
import org.arkush.engine.plugins.ClassPathPlugins;
import org.arkush.engine.records.RecordReader;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.TextFile;
import org.arkush.engine.words.Words;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Implement this in a test class to run the checks of {@code arkush check} on the Maven project that it is in. */
public interface PluginChecks {
    /** Returns more set-ups to check, each as the header of a record, such as {@code "game GAME\nset KEY=VALUE"}. */
    default List<String> setups() {
        return List.of();
    }

    /** Makes one test for each check that applies to the plugin. */
    @TestFactory
    default Stream<DynamicTest> thePluginPassesEveryCheck() throws URISyntaxException {
        Library library = Playtest.library();
        Path classes = Path.of(getClass()
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .resolveSibling("classes");
        Checks checks = new Checks(library, List.of()).plugin(ClassPathPlugins.idOf(classes));
        setups().forEach(header -> checks.setup(
                RecordReader.read(new TextFile("setup", header), library).proposal()));
        return testsOf(checks, library);
    }

    /** A match stops at its first fault, so with any failure the other checks are not shown as passed. */
    @Internal
    static Stream<DynamicTest> testsOf(Checks checks, Library library) {
        Words words = new Words(library.catalogue().messages(), Language.EN);
        List<Finding> findings = checks.findings();
        checks.warnings().forEach(warning -> System.err.println("! " + words.say(warning)));
        List<Check> shown = findings.isEmpty()
                ? checks.tried()
                : findings.stream().map(Finding::check).toList();
        return shown.stream()
                .map(check -> dynamicTest(
                        words.say(check.claim()),
                        () -> findings.stream()
                                .filter(finding -> finding.check() == check)
                                .forEach(finding -> fail(String.join(
                                        "\n",
                                        words.say(finding.detail()),
                                        words.say(check.advice()),
                                        finding.record().orElse(""))))));
    }
}
