package org.arkush.web.http;

import static org.assertj.core.api.Assertions.assertThat;

import org.arkush.engine.words.Language;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequestWordsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        uk;q=0, en            | UK | EN
        en;q=0.5, uk;q=0.9    | EN | UK
        de-DE, uk-UA;q=0.8    | EN | UK
        uk_UA                 | EN | UK
        de, *                 | UK | UK
        ;;=                   | UK | UK
                              | EN | EN
        """)
    void theMostWantedLanguageThatIsSpokenWins(String accepted, Language usual, Language chosen) {
        assertThat(RequestWords.bestOf(Language.BUILT_IN, accepted, usual)).isEqualTo(chosen);
    }
}
