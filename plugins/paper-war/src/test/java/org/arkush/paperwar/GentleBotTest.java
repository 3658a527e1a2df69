package org.arkush.paperwar;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.arkush.api.Bot;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;

class GentleBotTest {
    private static final String SMALL_WAR = "set infantry=0\nset tanks=0\nset boats=0\nset dot=20";

    @Test
    void itLosesMostGamesToRandomMovesButNotAll() {
        long lost = IntStream.range(0, 40)
                .mapToObj(seed -> Playtest.of("game paper-war", SMALL_WAR, "seed " + seed)
                        .playOut((war, seat) -> seat == 1 ? war.botMove(seat, Bot.Level.GENTLE) : war.randomMove(seat)))
                .filter(war -> war.winners().contains(2))
                .count();
        assertThat(lost).isBetween(22L, 35L);
    }
}
