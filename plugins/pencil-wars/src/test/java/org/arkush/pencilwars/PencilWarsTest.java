package org.arkush.pencilwars;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.arkush.api.Bot;
import org.arkush.api.Move;
import org.arkush.api.sheet.Point;
import org.arkush.foldedsheet.Sheet;
import org.arkush.testkit.Playtest;
import org.arkush.testkit.PluginChecks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PencilWarsTest implements PluginChecks {
    /** Each soldier stands at its enemy twin's mirror image. */
    private static final String ARMIES = """
            set first=1
            1 place k1 40 20 k2 100 20 n1 40 85 n2 100 85 a1 40 150
            1 ready
            2 place k1 257 20 k2 197 20 n1 257 85 n2 197 85 a1 257 150
            2 ready""";

    private static final String DUEL = "game pencil-wars\nset first=1\nset knight.count=0\nset ninja.count=0";

    @Override
    public List<String> setups() {
        return List.of(
                "game pencil-wars\nset patience=3",
                "game pencil-wars\nset shake=8\nset patience=3\nset knight.count=9",
                "game pencil-wars\nset patience=3\nset seat1.troops.ogre.weapon=line\nset seat2.head.size=8\nset body.wound=stun");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            40 20    | head k1
            52 20    | head k1
            52.01 20 | ''
            52 41    | arm k1
            47 60    | leg k1
            40 45    | ''
            40 32    | head k1
            42 32    | arm k1
            """)
    void aCrossWoundsThePartThatItsMirrorImageTouchesAndTheBodyIsImmune(String cross, String wounds) {
        Playtest match = Playtest.of("game pencil-wars", ARMIES, "1 strike k1 " + cross);
        assertThat(match.lastEventsWith("unit"))
                .as("nothing lands before the fold")
                .isEmpty();
        match.play(1, "fold");
        assertThat(String.join(",", match.lastEventsWith("unit"))).isEqualTo(wounds);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            strike k1 100.01 20                 | Your knight Arthur reaches 60 mm, and that point is 60.01 mm away.
            strike k2 149 20                    | That point is not on your half
            move k1 60.01 20                    | Your knight Arthur moves up to 20 mm
            move n1 68 85                       | Your ninja Yuki would touch your ninja Hiro.
            move k1 40 9                        | Your knight Arthur would stick out of your half.
            move k1 50 20;move k1 51 20         | Your knight Arthur has already moved
            strike k1 40 20;move k1 50 20       | Your knight Arthur cannot move after attacking.
            strike k1 40 20;strike k1 40 20     | Your knight Arthur has already attacked
            strike a1 40 150                    | Your archer Robin attacks only with “shoot”.
            shoot k1 40 150                     | Your knight Arthur attacks only with “strike”.
            shoot a1 40 150                     | Aim away from the shooter
            move k3 1 1                         | You have no soldier “k3”.
            move k1 1e999 1                     | “1e999” is not a number
            place random                        | The armies have been drawn
            strike k1 1 1;strike k2 99 1;strike n1 9 85;strike n2 99 85 | This turn has at most 3 attacks.
            """)
    void anOrderThatWillNotDoIsRefusedWithItsCauseAndCostsNoTurn(String orders, String reason) {
        List<String> moves = List.of(orders.split(";", -1));
        Playtest match = Playtest.of("game pencil-wars", ARMIES);
        moves.subList(0, moves.size() - 1).forEach(move -> match.play(1, move));
        assertThat(match.refusal(1, moves.get(moves.size() - 1))).startsWith(reason);
        assertThat(match.waiting()).containsExactly(1);
    }

    @Test
    void reachIsMeasuredFromWhereTheSoldierHasMovedAndEraseTakesTheTurnBack() {
        Playtest match = Playtest.of("game pencil-wars", ARMIES, "1 move k1 60 20", "1 strike k1 120 20", "1 erase");
        assertThat(match.refusal(1, "strike k1 120 20")).contains("reaches 60");
        assertThat(match.play(1, "fold")).containsExactly("folded", "turn");
    }

    @Test
    void anArmWoundStopsTwoTurnsOfAttacksAndANewOneRestartsThem() {
        Playtest match = Playtest.of(
                "game pencil-wars", ARMIES, "1 strike k1 52 41", "1 fold", "2 fold", "1 strike k1 52 41", "1 fold");
        for (int turn = 0; turn < 2; turn++) {
            assertThat(match.refusal(2, "strike k1 257 20")).contains("cannot attack yet");
            match.play(2, "fold");
            match.play(1, "fold");
        }
        assertThat(match.answer(2, "strike k1 257 20")).isEqualTo("ordered");
    }

    @Test
    void aLamedSoldierNeverMovesAgainButStillAttacksAndIsReportedAgain() {
        Playtest match = Playtest.of("game pencil-wars", ARMIES, "1 strike k1 47 60", "1 fold", "2 strike k1 257 20");
        assertThat(match.refusal(2, "move k1 257 21")).endsWith("can never move again.");
        Stream.of("2 fold", "1 strike k1 47 60", "1 fold")
                .forEach(line -> match.play(line.charAt(0) - '0', line.substring(2)));
        assertThat(match.lastEventsWith("unit")).containsExactly("leg k1");
    }

    @Test
    void everyWoundOfADyingSoldierIsReportedAndItsDeathOnce() {
        Playtest match = Playtest.of(
                "game pencil-wars",
                "set knight.health=1",
                ARMIES,
                "1 strike k1 40 20",
                "1 strike k2 41 20",
                "1 strike n1 47 60",
                "1 fold");
        assertThat(match.lastEventsWith("unit")).containsExactly("head k1", "head k1", "leg k1", "killed k1");
        assertThat(match.refusal(2, "move k1 257 21")).startsWith("k1 has been killed.");
        assertThat(match.answer(2, "move n1 257 50"))
                .as("the dead take no room")
                .isEqualTo("ordered");
    }

    @Test
    void aLineWoundsEverySoldierThatADashTouchesAndNothingShields() {
        assertThat(Playtest.of("game pencil-wars", ARMIES, "1 shoot a1 40 100", "1 fold")
                        .lastEventsWith("unit"))
                .containsExactly("head k1", "head n1", "head a1");
    }

    /** A level line from x = 20 has dashes from 29.5 to 49.5, from 69.5 to 89.5 and from 109.5 to 129.5. */
    @Property(seed = "1", tries = 100)
    void aLimbInAGapBetweenDashesIsUnhurt(@ForAll @IntRange(min = 3000, max = 13_000) int hundredths) {
        double x = hundredths / 100.0;
        Playtest match = Playtest.of(
                DUEL,
                "1 place a1 20 100",
                "1 ready",
                "2 place a1 " + Sheet.mirror(new Point(x, 69)),
                "2 ready",
                "1 shoot a1 140 100",
                "1 fold");
        // At hip height the legs lie within 3.71 of the middle.
        double intoGap = Math.min((x - 9.5) % 40, 20 - (x - 9.5) % 40);
        if (intoGap > 3.8 || intoGap < 3.4) {
            assertThat(match.lastEventsWith("unit")).isEqualTo(intoGap > 3.8 ? List.of() : List.of("leg a1"));
        }
    }

    @Test
    void killingAllWinsAndWhenPatienceRunsOutHealthDecides() {
        String archers = "1 place a1 20 100\n1 ready\n2 place a1 257 100\n2 ready";
        assertThat(Playtest.of(DUEL, "set archer.health=1", archers, "1 shoot a1 140 100", "1 fold")
                        .winners())
                .containsExactly(1);
        assertThat(Playtest.of(DUEL, "set patience=2", archers, "1 fold", "2 fold")
                        .winners())
                .isEmpty();
        Playtest ahead =
                Playtest.of(DUEL, "set patience=2", archers, "1 fold", "2 shoot a1 290 100", "2 fold", "1 fold");
        assertThat(ahead.isOver()).isFalse();
        ahead.play(2, "fold");
        assertThat(ahead.winners()).containsExactly(2);
    }

    @Test
    void aSidesCrossesAndTheirPrintsStayUntilItsNextFold() {
        Playtest match =
                Playtest.of("game pencil-wars", ARMIES, "1 strike k1 70 20", "1 fold", "2 fold", "1 move k1 41 20");
        assertThat(labelsIn(match))
                .filteredOn(label -> label.startsWith("cross"))
                .hasSize(2);
        match.play(1, "fold");
        assertThat(labelsIn(match)).noneMatch(label -> label.startsWith("cross"));
    }

    @Test
    void eraseLastTakesBackOneOrderAtATime() {
        Playtest match = Playtest.of("game pencil-wars", ARMIES, "1 move k1 60 20", "1 strike k1 120 20");
        assertThat(match.play(1, "erase last")).containsExactly("undone");
        assertThat(match.refusal(1, "move k1 41 20")).contains("already moved");
        match.play(1, "erase last");
        assertThat(match.refusal(1, "strike k1 120 20")).contains("reaches 60");
        assertThat(match.refusal(1, "erase last")).isEqualTo("There is no order to take back.");
    }

    @Test
    void aFoldIsToldInALineForTheWoundedAndOneForTheKilledWhoStayInPencil() {
        Playtest match = Playtest.of(
                "game pencil-wars\nset opening=5\nset ninja.health=1",
                ARMIES,
                "1 strike k1 40 20\n1 strike k2 41 20\n1 strike n1 47 60\n1 strike n2 100 85\n1 fold");
        assertThat(match.history(1))
                .endsWith("Player 2 has a wounded soldier: Arthur (head twice and leg).", "Player 2 loses Hiro.");
        assertThat(labelsIn(match)).anyMatch(label -> label.startsWith("Player 2, ninja Hiro, killed"));
    }

    private static List<String> labelsIn(Playtest match) {
        return Duel.sheet(match).marks().stream()
                .map(mark -> match.say(mark.label()))
                .toList();
    }

    @Property(seed = "1", tries = 6)
    void botsCloseInAndUseTheArcher(@ForAll long seed) {
        Playtest match = Playtest.of("game pencil-wars", "set first=1", "seed " + seed)
                .playOut((war, seat) -> war.botMove(seat, seat == 1 ? Bot.Level.HARD : Bot.Level.GENTLE));
        assertThat(match.record()).contains("1 move ", "1 strike ", "1 shoot ");
        assertThat(match.winners()).containsExactly(1);
    }

    @Test
    void aBotStepsOffAMarkThatHasFoundIt() {
        Playtest match = Playtest.of(
                DUEL.replace("ninja.count=0", "archer.count=0\nset ninja.count=1"),
                "1 place n1 70 100",
                "1 ready",
                "2 place n1 227 130",
                "2 ready",
                "1 strike n1 70 130",
                "1 fold");
        List<String> words = Move.of(match.botMove(2, Bot.Level.NORMAL)).words();
        assertThat(Point.read(words.subList(1, 3)).distanceTo(new Point(227, 130)))
                .isGreaterThan(19);
        assertThat(match.botMove(2, Bot.Level.NORMAL)).startsWith("move n1");
    }
}
