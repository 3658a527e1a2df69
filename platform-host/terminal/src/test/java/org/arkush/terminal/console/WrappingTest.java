package org.arkush.terminal.console;

import static org.assertj.core.api.Assertions.assertThat;

import org.jline.utils.AttributedString;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WrappingTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        лучник a1 120.5 40 ; лучник a1|120.5 40
        0123456789 ab      ; 0123456789|ab
        a 0123456789ab c   ; a|0123456789ab|c
        short              ; short
        """)
    void aLineBreaksOnlyBetweenWords(String line, String rows) {
        assertThat(Wrapping.of(new AttributedString(line), 10))
                .map(AttributedString::toString)
                .containsExactly(rows.split("\\|", -1));
    }
}
