package org.arkush.web.http;

import static org.assertj.core.api.Assertions.assertThat;

import org.arkush.engine.words.Language;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequestWordsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        uk;q=0, en            | uk | en
        en;q=0.5, uk;q=0.9    | en | uk
        de-DE, uk-UA;q=0.8    | en | uk
        uk_UA                 | en | uk
        de, *                 | uk | uk
        ;;=                   | uk | uk
                              | en | en
        """)
    void theMostWantedLanguageThatIsSpokenWins(String accepted, Language usual, Language chosen) {
        assertThat(RequestWords.bestOf(Language.BUILT_IN, accepted, usual)).isEqualTo(chosen);
    }
}
