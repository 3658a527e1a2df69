package org.arkush.core.notices;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RetryAfterTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            120                           | 2026-05-01T10:02:00Z
            Fri, 01 May 2026 11:30:00 GMT | 2026-05-01T11:30:00Z
            -5                            |
            99999999999999999999          |
            soon                          |
            """)
    void itHoldsSecondsOrADate(String header, Instant expected) {
        assertThat(RetryAfter.parse(header, Instant.parse("2026-05-01T10:00:00Z"))
                        .orElse(null))
                .isEqualTo(expected);
    }
}
