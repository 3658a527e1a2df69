package org.arkush.pencilwars;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.arkush.api.Bot;
import org.arkush.api.Move;
import org.arkush.api.sheet.Point;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;

class TacticsTest {
    private static final String KNIGHTS =
            "game pencil-wars\nseed 1\nset first=1\nset ninja.count=0\nset archer.count=0";
    private static final String FACE_TO_FACE =
            "1 place k1 60 60 k2 100 60\n1 ready\n2 place k1 237 60 k2 197 60\n2 ready";

    @Test
    void hardSpendsNoSecondAttackOnOneWhomTheFirstShouldKill() {
        Playtest match = Playtest.of(KNIGHTS, "set knight.health=1", "set knight.move=0", "set cross=15", FACE_TO_FACE);

        playTurnOf(1, match);

        assertThat(match.winners()).containsExactly(1);
    }

    @Test
    void oneWhoCannotAttackGetsAwayFromTheEnemy() {
        Playtest match = Playtest.of(
                KNIGHTS,
                "set knight.count=1",
                "1 place k1 60 60\n1 ready\n2 place k1 237 90\n2 ready",
                "1 strike k1 70 110",
                "1 fold");
        assertThat(match.lastEventsWith("unit")).containsExactly("arm k1");

        List<String> order = Move.of(match.botMove(2, Bot.Level.NORMAL)).words();

        assertThat(Point.read(order.subList(1, 3)).distanceTo(new Point(237, 60)))
                .isGreaterThan(45);
    }

    private static void playTurnOf(int seat, Playtest match) {
        while (match.waiting().contains(seat)) {
            match.play(seat, match.botMove(seat, Bot.Level.HARD));
        }
    }
}
