package org.arkush.engine.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.arkush.engine.plugins.Catalogue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordsTest {
    @Test
    void theEngineHasEveryMessageInBothLanguages() {
        assertThat(MessageFaults.in(Catalogue.EMPTY.messages())).isEmpty();
    }

    @Test
    void aMissingKeyABrokenPatternAndAMissingPluralAreEachFound() {
        Messages faulty = Messages.read(Map.of(
                Language.EN,
                "a=A\nb={0\nc={0, plural, one {x} other {y}}",
                new Language("uk"),
                "b=B\nc={0, plural, one {x} other {y}}"));
        assertThat(MessageFaults.in(faulty))
                .hasSize(3)
                .contains("uk: a is missing", "uk: c lacks the plural forms [few, many]")
                .anyMatch(fault -> fault.startsWith("en: b is broken"));
    }

    @ParameterizedTest
    @CsvSource({"1,1 місце.", "2,2 місця.", "5,5 місць.", "11,11 місць.", "21,21 місце."})
    void ukrainianCountsInThreeForms(int seats, String ending) {
        assertThat(new Words(Catalogue.EMPTY.messages(), new Language("uk")).say("move.no-seat", 99, seats))
                .endsWith(" " + ending);
    }

    @Test
    void aUsersTextIsNeverReadAsAPattern() {
        assertThat(new Words(Catalogue.EMPTY.messages(), Language.EN)
                        .say(Phrase.inEveryLanguage("it's {0} %s").asText()))
                .isEqualTo("it's {0} %s");
    }
}
