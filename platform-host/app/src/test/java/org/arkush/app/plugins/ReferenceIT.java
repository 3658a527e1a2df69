package org.arkush.app.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.arkush.app.promises.Frozen;
import org.arkush.app.support.InProcess;
import org.arkush.engine.plugins.Published;
import org.arkush.engine.variants.Library;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReferenceIT {
    private static final Path CHECKOUT = Path.of(System.getProperty("arkush.checkout"));

    @TempDir
    Path scratch;

    @Test
    void theReferenceIsWhatTheCodeSays() throws IOException {
        Path page = CHECKOUT.resolve("docs/reference.md");
        String fresh =
                new Reference(CHECKOUT).of(InProcess.withHome(scratch).library().catalogue());
        if (Boolean.getBoolean("rewrite")) {
            Files.writeString(page, fresh);
        }
        assertThat(fresh).doesNotContain("|  |");
        assertThat(page).as("run this test with -Drewrite=true").content(UTF_8).isEqualTo(fresh);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"sea-battle", "paper-war", "pencil-wars", "bulls-and-cows", "five-in-a-row", "dots-and-boxes"})
    void everyEventOfAMatchIsListedWithItsFields(String game) throws IOException {
        Library library = InProcess.withHome(scratch).library();
        Map<String, List<String>> listed = Published.by(
                        library.catalogue().games().get(game).game())
                .events()
                .stream()
                .collect(Collectors.toMap(Published.EventType::kind, Published.EventType::fields));

        assertThat(Playtest.of(
                                library,
                                Files.readString(Frozen.of("1.0.0").records().resolve(game + ".txt")))
                        .events())
                .isNotEmpty()
                .allSatisfy(event -> assertThat(listed.get(event.kind()))
                        .as(event.kind())
                        .containsAll(event.fields().keySet()));
    }
}
