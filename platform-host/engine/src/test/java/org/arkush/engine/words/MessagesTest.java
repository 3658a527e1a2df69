package org.arkush.engine.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class MessagesTest {
    @Test
    void aNoBreakSpaceBesideAKeyIsNoPartOfIt() {
        Messages messages = Messages.read(Map.of(new Language("uk"), "one\u00A0= 1\n\u00A0two = 2"));

        assertThat(messages.in(new Language("uk"))).isEqualTo(Map.of("one", "1", "two", "2"));
    }

    @Test
    void theFirstSetWinsAndAnotherLanguageStandsInForAMissingMessage() {
        Messages first = Messages.read(Map.of(Language.EN, "shared = first\nown = English"));
        Messages both = first.and(Messages.read(Map.of(Language.EN, "shared = second")));

        assertThat(new Words(both, Language.EN).say("shared")).isEqualTo("first");
        assertThat(new Words(both, new Language("uk")).say("own")).isEqualTo("English");
    }
}
