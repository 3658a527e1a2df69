package org.arkush.engine.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShareTest {
    @ParameterizedTest
    @CsvSource({"50,100,0.4038,0.5962", "0,10,0,0.2775", "10,10,0.7225,1"})
    void theIntervalIsWilsons(int wins, int games, double low, double high) {
        assertThat(Proportion.of(wins, games).low()).isCloseTo(low, within(0.0001));
        assertThat(Proportion.of(wins, games).high()).isCloseTo(high, within(0.0001));
    }
}
