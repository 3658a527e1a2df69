package org.arkush.engine.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApostropheTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        It''s over      | It's over | false
        It's over       | It's over | false
        It''s ''{0}''   | It's 'x'  | false
        It is '{0}'     | It is {0} | true
        """)
    void anApostropheMeansTheSameWithOrWithoutArgumentsAndOneThatHidesAnArgumentIsAFault(
            String pattern, String said, boolean faulty) {
        Messages messages = Messages.read(Map.of(Language.EN, "key = " + pattern));

        assertThat(new Words(messages, Language.EN).say("key", "x")).isEqualTo(said);
        assertThat(MessageFaults.in(messages)).hasSize(faulty ? 1 : 0);
    }
}
