package org.arkush.seabattlemini;

import static org.assertj.core.api.Assertions.assertThat;

import org.arkush.testkit.Playtest;
import org.arkush.testkit.PluginChecks;
import org.junit.jupiter.api.Test;

class MiniTest implements PluginChecks {

    @Test
    void sixShipsMayTouchAtCornersOnSixBySix() {
        Playtest match = Playtest.of("game sea-battle-mini", "set labels=latin");
        assertThat(match.refusal(1, "place A1:C1 D1:E1 A3:B3 C4 E4 F6")).contains("touch");
        assertThat(match.refusal(1, "place A1:C1 D2:E2 A3:B3 C4 E4 G6")).contains("no column G");
        assertThat(match.answer(1, "place A1:C1 D2:E2 A3:B3 C4 E4 F6")).isEqualTo("placed");
    }
}
