package org.arkush.pencilwars;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.arkush.api.Bot;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;

class GentleBotTest {
    @Test
    void itLosesMostGamesToRandomMovesButNotAll() {
        long lost = IntStream.range(0, 12)
                .mapToObj(seed -> Playtest.of("game pencil-wars", "seed " + seed)
                        .playOut((war, seat) -> seat == 1 ? war.botMove(seat, Bot.Level.GENTLE) : war.randomMove(seat)))
                .filter(war -> war.winners().contains(2))
                .count();
        assertThat(lost).isBetween(6L, 11L);
    }
}
