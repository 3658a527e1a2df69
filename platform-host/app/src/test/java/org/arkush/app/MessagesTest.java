package org.arkush.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.MessageFaults;
import org.arkush.engine.words.Messages;
import org.junit.jupiter.api.Test;

class MessagesTest {
    private static final Pattern JAVA_KEY = Pattern.compile(
            "(?:Text\\.of|Refusal|super|say|unknown|Denial)\\(\\s*(?:HttpStatus\\.\\w+,\\s*)?\"([a-z][a-z.-]*[a-z])\"");

    /** In the API, {@code say} names a game's own message. */
    private static final Pattern API_KEY = Pattern.compile(JAVA_KEY.pattern().replace("|say", ""));

    private static final Pattern PAGE_KEY = Pattern.compile("\\b(?:t|button)\\(\"([a-z.-]+)\"");

    /** Each module, with those that it stands on. */
    private static final Map<String, List<String>> MODULES = Map.of(
            "../../platform-api", List.of(),
            "../engine", List.of(),
            "../core", List.of("core/messages", "core/notices"),
            "../store", List.of("core/messages", "store/messages"),
            "../terminal", List.of("core/messages", "terminal/messages"),
            "../web",
                    List.of(
                            "core/messages",
                            "web/messages",
                            "web/page",
                            "web/match-page",
                            "web/workshop-page",
                            "web/club-page",
                            "web/community-page",
                            "web/games-page",
                            "web/gallery-page",
                            "web/people-page",
                            "web/reach-page",
                            "web/sheet-page"),
            ".", List.of("core/messages", "app/messages"));

    @Test
    void bothLanguagesHaveEveryMessageWithItsPlurals() {
        MODULES.keySet()
                .forEach(module ->
                        assertThat(MessageFaults.in(messagesOf(module))).isEmpty());
    }

    @Test
    void everyKeyThatTheHostsCodeNamesHasAMessage() throws IOException {
        for (String module : MODULES.keySet()) {
            assertThat(messagesOf(module).in(Language.EN).keySet())
                    .as(module)
                    .containsAll(keysIn(
                            module + "/src/main/java", ".*\\.java", module.endsWith("api") ? API_KEY : JAVA_KEY));
        }
        Set<String> known = messagesOf("../web").in(Language.EN).keySet();
        assertThat(keysIn("../page/src", ".*(?<!\\.test)\\.tsx?", PAGE_KEY))
                .isNotEmpty()
                .filteredOn(key -> !known.contains("page." + key))
                .isEmpty();
    }

    private static Messages messagesOf(String module) {
        return MODULES.get(module).stream()
                .map(name -> Messages.beside(MessagesTest.class, "/org/arkush/" + name))
                .reduce(Catalogue.EMPTY.messages(), Messages::and);
    }

    private static Set<String> keysIn(String folder, String names, Pattern key) throws IOException {
        Set<String> keys = new TreeSet<>();
        try (Stream<Path> files = Files.walk(Path.of(folder))) {
            for (Path file :
                    files.filter(path -> path.toString().matches(names)).toList()) {
                key.matcher(Files.readString(file)).results().forEach(found -> keys.add(found.group(1)));
            }
        }
        assertThat(keys).as(folder).isNotEmpty();
        return keys;
    }
}
