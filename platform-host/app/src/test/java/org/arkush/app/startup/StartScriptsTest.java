package org.arkush.app.startup;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the start scripts to what only Java 25 or a real Windows would show. */
class StartScriptsTest {
    private static final Path PACKAGE = Path.of("../../distribution/src/package");

    @ParameterizedTest
    @ValueSource(strings = {"bin/arkush", "bin/arkush.cmd"})
    void theArchiveIsMadeWithTheModuleOptionsThatItIsUsedWith(String script) throws IOException {
        assertThat(moduleOptionsIn(
                        String.join(" ", ClassArchive.java(PACKAGE, List.of()).command())))
                .isNotEmpty()
                .isEqualTo(moduleOptionsIn(Files.readString(PACKAGE.resolve(script))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"bin/arkush.cmd", "windows/Arkush.cmd"})
    void chcpIsKeptFromThePipedInput(String script) throws IOException {
        assertThat(Files.readAllLines(PACKAGE.resolve(script)))
                .filteredOn(line -> line.contains("chcp") && !line.startsWith("rem "))
                .isNotEmpty()
                .allMatch(line -> line.contains("<nul"));
    }

    private static List<String> moduleOptionsIn(String command) {
        return Pattern.compile("--(enable-native-access|add-\\w+)\\S*")
                .matcher(command)
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
