package org.arkush.pencilwars;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.arkush.api.Bot;
import org.arkush.api.Move;
import org.arkush.api.scene.Input;
import org.arkush.api.scene.SheetMark;
import org.arkush.api.sheet.Point;
import org.arkush.api.sheet.Shape;
import org.arkush.api.sheet.Token;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnTroopsTest {
    private static final String DRAGONS = """
            knight.count=0; troops.dragon.name=Wyrm; troops.dragon.health=7; troops.dragon.move=30; \
            troops.dragon.reach=80; troops.dragon.damage=2; troops.dragon.drawing=M15 0 30 0""";
    private static final String PLACED = "1 place dragon1 40 50\n1 ready\n2 place dragon1 257 50\n2 ready";

    @Test
    void aTroopHasItsOwnNumbersAndTheRulesGiveThem() {
        Playtest match = Playtest.of(Duel.header(DRAGONS), PLACED);
        assertThat(match.rules())
                .contains(
                        "The Wyrm has 7 health, moves up to 30 mm, and strikes with a cross up to 80 mm away. Each hit takes 2 health.");
        assertThat(match.refusal(1, "move dragon1 71 50")).contains("moves up to 30 mm");
        assertThat(match.refusal(1, "strike dragon1 121 50")).contains("reaches 80 mm");
        match.play(1, "strike dragon1 40 50");
        match.play(1, "fold");
        assertThat(Duel.roster(match, 2)).containsExactly("Wyrm 1: health 5");
    }

    @Test
    void itsDrawingFacesTheFoldAndCannotBeHit() {
        Playtest match = Playtest.of(Duel.header(DRAGONS), PLACED, "1 strike dragon1 65 50", "1 fold");
        assertThat(match.lastEventsWith("unit")).isEmpty();
        assertThat(Duel.sheet(match).marks())
                .flatMap(SheetMark::shapes)
                .contains(Shape.line(0.7, 55, 50, 70, 50), Shape.line(0.7, 242, 50, 227, 50));
    }

    @Test
    void troopsWithNoDrawingLookUnlikeAnyOther() {
        Playtest match = Playtest.of(Duel.header("troops.elf.count=1; troops.ogre.count=1"));
        Input.Tokens army = (Input.Tokens) match.scene(1).prompts().get(0).input();
        assertThat(army.kinds()).map(Token::id).containsExactly("k1", "elf1", "ogre1");
        assertThat(army.kinds()).map(Token::shapes).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            troops.k.count=1                              | would be mixed up with “knight”
            troops.a1.count=1                             | would be mixed up with “archer”
            troops.elf.count=1; seat2.troops.elf1.count=1 | would be mixed up with “elf”
            troops.elf.weapon=line; troops.elf.reach=9    | further than 9.5 mm
            troops.elf.drawing=M0 0 33 0                  | outside its box
            troops.elf.count=12                           | 13 figures do not fit
            seat2.knight.count=0; troops.elf.count=0      | army is empty
            """)
    void anArmyThatWillNotDoIsRefusedWithItsCause(String settings, String cause) {
        assertThat(Playtest.setupRefusal(Duel.header(settings)))
                .get()
                .asString()
                .contains(cause);
    }

    @ParameterizedTest
    @CsvSource({"EASY, cross, strike", "NORMAL, line, shoot", "HARD, cross, strike"})
    void theComputerWinsWithThemAgainstAnIdleEnemy(Bot.Level level, String weapon, String verb) {
        Playtest match = Playtest.of(
                        Duel.header(
                                "seat1.knight.count=0; seat1.troops.ельф.count=2; seat1.troops.ельф.weapon=" + weapon),
                        "1 place random\n1 ready\n2 place random\n2 ready")
                .playOut((war, seat) -> seat == 1 ? war.botMove(seat, level) : "fold");
        assertThat(match.record()).contains(verb + " ельф");
        assertThat(Duel.roster(match, 2)).containsExactly("knight Arthur: killed");
    }

    @Test
    void theComputerGoesFirstForTheHeavyHitter() {
        Playtest match = Playtest.of(
                Duel.header(DRAGONS + "; seat2.knight.count=1; seat1.troops.dragon.move=0"),
                "1 place dragon1 70 100\n1 ready\n2 place k1 227 50 dragon1 227 160\n2 ready");
        List<String> words = Move.of(match.botMove(1, Bot.Level.HARD)).words();
        assertThat(Point.read(words.subList(1, 3)).y()).isGreaterThan(130);
    }
}
