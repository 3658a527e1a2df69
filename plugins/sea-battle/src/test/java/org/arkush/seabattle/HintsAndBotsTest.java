package org.arkush.seabattle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.arkush.api.Bot;
import org.arkush.api.Move;
import org.arkush.api.grid.Touching;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class HintsAndBotsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            none    | straight | C3    | B-2 D-2 B-4 D-4
            none    | bent     | C3    | ''
            corners | straight | C3    | ''
            none    | straight | E1    | D-1 D-2 E-2
            corners | straight | E1    | D-1 E-2
            any     | straight | E1    | ''
            corners | straight | C3 B3 | B-2 C-2 B-4 C-4
            """)
    void cellsArePencilledInByWhatTheRulesReallyImply(String touching, String shapes, String shots, String hints) {
        Playtest match = Playtest.of(
                "game sea-battle",
                "set width=5",
                "set height=5",
                "set fleet=3,1,1",
                "set labels=latin",
                "set first=1",
                "set touching=" + touching,
                "set shapes=" + shapes,
                "1 place random",
                "2 place B3:D3 E1 A5",
                ("1 fire " + shots.replace(" ", "\n1 fire ")));
        assertThat(String.join(" ", Charts.cells(match, 1, 2, Charts.HINT))).isEqualTo(hints);
    }

    @Test
    void aGapTooSmallForAnyShipLeftIsPencilledIn() {
        Playtest match = Playtest.of(
                "game sea-battle",
                "set fleet=2",
                "set labels=latin",
                "set first=1",
                "1 place J9:J10",
                "2 place J9:J10",
                "1 fire A2",
                "2 fire A1",
                "1 fire B1");
        assertThat(Charts.cells(match, 1, 2, Charts.HINT)).containsExactly("A-1");
    }

    @Property(seed = "1", tries = 40)
    void noHintCoversAShipAndNoBotFiresAtAHint(
            @ForAll long seed, @ForAll Touching touching, @ForAll SeaBattle.Shapes shapes, @ForAll Bot.Level level) {
        Playtest.of(
                        "game sea-battle",
                        "set width=7",
                        "set height=7",
                        "set fleet=4,3,2,2,1",
                        "set touching=" + touching,
                        "set shapes=" + shapes,
                        "seed " + seed)
                .playOut((match, seat) -> {
                    List<String> hints = Charts.cells(match, seat, 3 - seat, Charts.HINT);
                    assertThat(hints).noneMatch(Charts.cells(match, 3 - seat, 3 - seat, "ship")::contains);
                    String move = match.botMove(seat, level);
                    if (level != Bot.Level.GENTLE) {
                        assertThat(hints).doesNotContain(Move.of(move).details());
                    }
                    return move;
                });
    }

    @Property(seed = "1", tries = 30)
    void aBotFinishesAWoundedShipBeforeItHuntsAnother(@ForAll long seed, @ForAll Bot.Level level) {
        Assume.that(level != Bot.Level.GENTLE);
        Playtest match = Playtest.of(
                "game sea-battle",
                "set fleet=4,1",
                "set labels=latin",
                "set first=1",
                "seed " + seed,
                "1 place J1:J4 A1",
                "2 place C5:F5 J10",
                "1 fire D5");
        while (match.events().stream().noneMatch(event -> event.kind().equals("sunk"))) {
            if (match.waiting().contains(2)) {
                match.play(
                        2,
                        "fire E"
                                + (match.events().stream()
                                                .filter(event -> event.kind().equals("miss"))
                                                .count()
                                        + 1));
            }
            String move = match.botMove(1, level);
            assertThat(move).matches("fire (D-[2-8]|[A-G]-5)");
            match.play(1, move);
        }
    }

    @ParameterizedTest
    @EnumSource(Touching.class)
    void botsFinishOnSeasOfEverySize(Touching touching) {
        for (String sea : List.of(
                "width=5;height=5;fleet=3,2,1",
                "width=7;height=12",
                "width=20;height=20",
                "width=6;height=6;fleet=9,2;shapes=bent")) {
            Playtest match = Playtest.of(
                            "game sea-battle", "set touching=" + touching, ("set " + sea).replace(";", "\nset "))
                    .playOut((game, seat) -> game.botMove(seat, seat == 1 ? Bot.Level.EASY : Bot.Level.HARD));
            assertThat(match.winners()).hasSize(1);
        }
    }
}
