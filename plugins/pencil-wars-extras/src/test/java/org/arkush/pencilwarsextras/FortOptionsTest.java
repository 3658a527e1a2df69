package org.arkush.pencilwarsextras;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.arkush.api.Bot;
import org.arkush.api.Event;
import org.arkush.api.Move;
import org.arkush.api.scene.SheetPanel;
import org.arkush.api.sheet.Point;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;

class FortOptionsTest {
    private static final String KNIGHTS = """
            game pencil-wars
            rule fort
            set first=1
            set knight.count=1
            set ninja.count=0
            set archer.count=0""";

    /** Each knight reaches the enemy's head, and its fort at (40, 75) or (257, 75). */
    private static final String ARMIES = "1 place k1 40 20 fort 40 75\n1 ready\n2 place k1 257 20 fort 257 75\n2 ready";

    private static final String DECISIVE = "set fort.decisive=true\nset fort.strength=1";

    @Test
    void aDecisiveFortsFallEndsTheMatchAtThatFold() {
        Playtest match = Playtest.of(KNIGHTS, DECISIVE, "set seat2.fort.strength=2", ARMIES, "1 strike k1 40 79");
        assertThat(match.play(1, "fold")).containsExactly("folded", "turn", "fort-struck");
        match.play(2, "fold");
        match.play(1, "strike k1 40 79");
        assertThat(match.play(1, "fold")).containsExactly("folded", "fort-razed");
        assertThat(match.winners()).containsExactly(1);
    }

    @Test
    void aFortAndAnArmyThatFallTogetherAreADraw() {
        Playtest match = Playtest.of(
                KNIGHTS,
                DECISIVE,
                "rule simultaneous",
                "set knight.health=1",
                ARMIES,
                "1 strike k1 40 79",
                "2 strike k1 257 20",
                "1 fold",
                "2 fold");
        assertThat(match.isOver()).isTrue();
        assertThat(match.winners()).isEmpty();
    }

    @Test
    void aFortIsHitAtItsOwnSize() {
        assertThat(Playtest.of(KNIGHTS, ARMIES, "1 strike k1 67 70").play(1, "fold"))
                .doesNotContain("fort-struck");
        assertThat(Playtest.of(KNIGHTS, "set seat2.fort.size=50", ARMIES, "1 strike k1 67 70")
                        .play(1, "fold"))
                .contains("fort-struck");
    }

    @Test
    void itHealsAsMuchAsItsOptionSays() {
        String blow = "1 strike k1 40 20";
        assertThat(Playtest.of(KNIGHTS, "set fort.healing=0", ARMIES, blow).play(1, "fold"))
                .doesNotContain("healed");
        Playtest match = Playtest.of(KNIGHTS, "set fort.healing=2", "set formula.damage=3", ARMIES, blow, "1 fold");
        assertThat(match.say(sheetOf(match).rosters().get(1).tallies().get(0).label()))
                .endsWith("health 4");
    }

    @Test
    void aFortThatStaysHiddenIsDrawnForItsOwnerAlone() {
        Playtest match = Playtest.of(KNIGHTS, "set formula.stays-hidden=landmark == 'fort'", ARMIES);
        assertThat(sheetOf(match).marks())
                .map(mark -> match.say(mark.label()))
                .filteredOn(label -> label.startsWith("fort"))
                .singleElement()
                .asString()
                .contains("left");
    }

    @Test
    void theComputerMarchesPastSoldiersToRazeADecisiveFort() {
        Playtest match = Playtest.of(
                        KNIGHTS,
                        DECISIVE,
                        "seed 1",
                        "set knight.health=20",
                        "1 place k1 40 20 fort 20 190\n1 ready\n2 place k1 257 20 fort 170 190\n2 ready")
                .playOut((war, seat) -> seat == 1 ? war.botMove(seat, Bot.Level.NORMAL) : "fold");
        assertThat(match.events())
                .extracting(Event::kind)
                .contains("fort-razed")
                .doesNotContain("killed");
    }

    @Test
    void theComputerStrikesFirstAtWhoeverThreatensItsFort() {
        String armies = "1 place k1 70 100 fort 70 190\n1 ready\n2 place k1 227 60 k2 227 150 fort 280 20\n2 ready";
        Playtest match = Playtest.of(KNIGHTS, DECISIVE, "set seat2.knight.count=2", "set knight.move=0", armies);
        List<String> words = Move.of(match.botMove(1, Bot.Level.HARD)).words();
        assertThat(Point.read(words.subList(1, 3)).y()).isGreaterThan(125);
    }

    @Test
    void theComputerTakesASoldierAtDeathsDoorToItsFort() {
        String armies = "1 place k1 40 20 fort 130 190\n1 ready\n2 place k1 257 20 fort 257 92\n2 ready";
        String blow = "set knight.health=2\n" + armies + "\n1 strike k1 40 20\n1 fold";
        Playtest match = Playtest.of(KNIGHTS, blow);

        playTurnOf(2, match);
        assertThat(match.play(1, "fold")).contains("healed");
    }

    @Test
    void theComputerRazesAFortThatAnEnemyStandsBy() {
        Playtest match =
                Playtest.of(KNIGHTS, "set knight.move=0", "set knight.health=20", "set fort.strength=1", ARMIES);

        playTurnOf(1, match);

        assertThat(match.events()).extracting(Event::kind).contains("fort-razed");
    }

    private static void playTurnOf(int seat, Playtest match) {
        while (match.waiting().contains(seat)) {
            match.play(seat, match.botMove(seat, Bot.Level.HARD));
        }
    }

    private static SheetPanel sheetOf(Playtest match) {
        return (SheetPanel) match.scene(1).panels().get(0);
    }
}
