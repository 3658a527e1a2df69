package org.arkush.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.MessageFaults;
import org.junit.jupiter.api.Test;

class MessagesTest {
    private static final Pattern JAVA_KEY = Pattern.compile(
            "(?:Text\\.of|Refusal|super|say|unknown|Denial)\\(\\s*(?:HttpStatus\\.\\w+,\\s*)?\"([a-z][a-z.-]*[a-z])\"");
    private static final Pattern PAGE_KEY = Pattern.compile("\\b(?:t|button)\\(\"([a-z.-]+)\"");

    @Test
    void bothLanguagesHaveEveryMessageWithItsPlurals() {
        assertThat(MessageFaults.in(AppModule.MESSAGES)).isEmpty();
    }

    @Test
    void everyKeyThatTheHostsCodeNamesHasAMessage() throws IOException {
        Set<String> known = AppModule.MESSAGES.in(Language.EN).keySet();
        for (String sources : List.of("src/main/java", "../engine/src/main/java", "../../platform-api/src/main/java")) {
            assertThat(keysIn(sources, ".java", JAVA_KEY))
                    .isNotEmpty()
                    .filteredOn(key -> !known.contains(key))
                    .isEmpty();
        }
        assertThat(keysIn("src/main/resources", ".js", PAGE_KEY))
                .isNotEmpty()
                .filteredOn(key -> !known.contains("page." + key))
                .isEmpty();
    }

    private static Set<String> keysIn(String folder, String ending, Pattern key) throws IOException {
        Set<String> keys = new TreeSet<>();
        try (Stream<Path> files = Files.walk(Path.of(folder))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(ending)).toList()) {
                key.matcher(Files.readString(file)).results().forEach(found -> keys.add(found.group(1)));
            }
        }
        return keys;
    }
}
