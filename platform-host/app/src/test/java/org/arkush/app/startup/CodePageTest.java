package org.arkush.app.startup;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodePageTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        windows-1252 ; play "C:\\Мої ігри\\a.toml" --set  labels=РІК ; play|C:\\Мої ігри\\a.toml|--set|labels=РІК
        windows-1252 ; --set=name="Бабуся й я" ""                 ; --set=name=Бабуся й я|
        windows-1251 ; replay ігри\\*.txt                         ; as Java read them
        windows-1252 ; replay *.txt                               ; as Java read them
        """)
    void argumentsAreReadAgainOnlyIfTheCodePageLacksTheirLetters(Charset charset, String typed, String arguments) {
        assertThat(new CodePage(charset, Map.of("ARKUSH_ARGUMENTS", typed)).restore("as Java read them"))
                .containsExactly(arguments.split("\\|", -1));
    }
}
