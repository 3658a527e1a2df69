package org.arkush.engine.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class MessagesTest {
    @Test
    void aNoBreakSpaceBesideAKeyIsNoPartOfIt() {
        Messages messages = Messages.read(language -> "one\u00A0= 1\n\u00A0two = 2");

        assertThat(messages.in(Language.UK)).isEqualTo(Map.of("one", "1", "two", "2"));
    }

    @Test
    void theFirstSetWinsAndAnotherLanguageStandsInForAMissingMessage() {
        Messages first = Messages.read(language -> language == Language.EN ? "shared = first\nown = English" : "");
        Messages both = first.and(Messages.read(language -> "shared = second"));

        assertThat(both.find("shared", Language.EN)).contains("first");
        assertThat(both.find("own", Language.UK)).contains("English");
    }
}
