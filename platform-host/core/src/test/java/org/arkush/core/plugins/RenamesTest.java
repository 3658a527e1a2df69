package org.arkush.core.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RenamesTest {
    /** A jar replaced by one of the same name, which is the case in which a name comes back. */
    private static final List<List<String>> STEPS =
            List.of(List.of("jar", "previous"), List.of("new-jar", "jar"), List.of("new-list", "list"));

    private static final Map<String, String> AFTER = Map.of("previous", "jar", "jar", "new-jar", "list", "new-list");

    @TempDir
    Path folder;

    private Renames renames;

    @BeforeEach
    void plan() throws IOException {
        for (String name : List.of("previous", "jar", "new-jar", "list", "new-list")) {
            Files.writeString(folder.resolve(name), name);
        }
        renames = new Renames(folder);
        STEPS.forEach(step -> renames.add(folder.resolve(step.get(0)), folder.resolve(step.get(1))));
    }

    @Test
    void allAreMadeAndNothingIsLeftBehind() throws IOException {
        renames.make();

        assertThat(contents()).isEqualTo(AFTER);
    }

    @Test
    void afterAnErrorEveryFileIsBackIncludingThoseThatWereReplaced() throws IOException {
        Map<String, String> before = contents();
        renames.add(folder.resolve("list"), folder.resolve("no such folder/list"));

        assertThatThrownBy(renames::make).isInstanceOf(IOException.class);
        Renames.finishIn(folder);

        assertThat(contents()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void afterACrashAtAnyStepTheRestIsMade(int made) throws IOException {
        renames.record();
        for (List<String> step : STEPS.subList(0, made)) {
            Files.move(folder.resolve(step.get(0)), folder.resolve(step.get(1)), StandardCopyOption.REPLACE_EXISTING);
        }

        Renames.finishIn(folder);

        assertThat(contents()).isEqualTo(AFTER);
    }

    @Test
    void afterACrashAFileBesideTheJournalsFolderIsReplacedToo() throws IOException {
        Path journals = Files.createDirectory(folder.resolve("journals"));
        Renames beside = new Renames(journals);
        beside.add(folder.resolve("new-list"), folder.resolve("list"));
        beside.record();
        Renames.finishIn(journals);
        assertThat(contents())
                .containsOnlyKeys("previous", "jar", "new-jar", "list")
                .containsEntry("list", "new-list");
    }

    private Map<String, String> contents() throws IOException {
        Map<String, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.put(folder.relativize(file).toString(), Files.readString(file));
            }
        }
        return contents;
    }
}
