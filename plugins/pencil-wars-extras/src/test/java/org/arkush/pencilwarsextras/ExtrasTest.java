package org.arkush.pencilwarsextras;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.arkush.api.Bot;
import org.arkush.api.Event;
import org.arkush.api.scene.Prompt;
import org.arkush.api.scene.SheetPanel;
import org.arkush.testkit.Playtest;
import org.arkush.testkit.PluginChecks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExtrasTest implements PluginChecks {
    private static final List<String> RULES = List.of("barbarian", "fort", "order-limit", "simultaneous");
    private static final String KNIGHTS = "game pencil-wars\nset first=1\nset ninja.count=0\nset archer.count=0";
    private static final String ARMIES = "1 place k1 40 20 k2 100 20\n1 ready\n2 place k1 257 20 k2 197 20\n2 ready";
    private static final String WITH_FORTS = "1 place fort 100 150\n2 place fort 257 60\n" + ARMIES;

    @Override
    public List<String> setups() {
        return Sets.powerSet(new TreeSet<>(RULES)).stream()
                .map(rules -> "game pencil-wars\nset patience=2"
                        + rules.stream().map(rule -> "\nrule " + rule).collect(joining()))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("everyCombination")
    void botsFinishUnderEveryCombination(String setup) {
        Playtest match = Playtest.of(setup.replace("patience=2", "patience=8"))
                .playOut((war, seat) -> war.botMove(seat, Bot.Level.HARD));
        assertThat(match.events()).extracting(Event::kind).contains("killed");
    }

    static List<String> everyCombination() {
        return new ExtrasTest().setups();
    }

    @Test
    void anOrderLimitCapsMovesAndAttacksApart() {
        Playtest match = Playtest.of(
                KNIGHTS,
                "rule order-limit",
                "set order-limit.moves=1",
                "set order-limit.attacks=1",
                ARMIES,
                "1 move k1 41 20",
                "1 strike k1 1 1");
        assertThat(match.refusal(1, "move k2 101 20")).isEqualTo("This turn has at most 1 move.");
        assertThat(match.refusal(1, "strike k2 101 20")).isEqualTo("This turn has at most 1 attack.");
    }

    @Test
    void simultaneousOrdersAreUnseenAndAFoldIsFinal() {
        Playtest one = Playtest.of(KNIGHTS, "rule simultaneous", ARMIES, "2 fold");
        Playtest other =
                Playtest.of(KNIGHTS, "rule simultaneous", ARMIES, "2 move k1 250 20", "2 strike k1 257 20", "2 fold");
        assertThat(one.seenBy(1)).isEqualTo(other.seenBy(1));
        assertThat(one.seenBy(0)).isEqualTo(other.seenBy(0));
        assertThat(other.refusal(2, "erase")).isEqualTo("It is not your turn.");
        assertThat(other.scene(1).prompts()).isNotEmpty().allMatch(Prompt::secret);
    }

    @Test
    void simultaneousAttacksLandOnTheNewPositionsWithNoOpeningLimit() {
        Playtest match = Playtest.of(
                KNIGHTS,
                "rule simultaneous",
                "set opening=0",
                ARMIES,
                "1 strike k1 40 20",
                "1 strike k2 80 20",
                "1 fold",
                "2 move k1 277 20",
                "2 move k2 217 20",
                "2 fold");
        assertThat(match.lastEventsWith("unit")).containsExactly("head k2");
        assertThat(match.waiting()).containsExactly(1, 2);
    }

    @Test
    void soldiersWhoFallStillStrikeSoBothArmiesCanDieInADraw() {
        Playtest match = Playtest.of(
                KNIGHTS,
                "rule simultaneous",
                "set knight.health=1",
                ARMIES,
                "1 strike k1 40 20",
                "2 strike k1 257 20",
                "2 strike k2 197 20",
                "1 strike k2 100 20",
                "2 fold",
                "1 fold");
        assertThat(match.winners()).isEmpty();
    }

    @Test
    void aSimultaneousPairIsOneFoldAndATurnOfEachSeat() {
        Playtest match = Playtest.of(
                KNIGHTS,
                "rule simultaneous",
                "set patience=4",
                ARMIES,
                "1 strike k1 52 41",
                "1 fold",
                "2 fold",
                "1 fold",
                "2 fold");
        assertThat(match.refusal(2, "strike k1 257 20")).contains("cannot attack yet");
        match.play(1, "fold");
        match.play(2, "fold");
        assertThat(match.answer(2, "strike k1 257 20")).isEqualTo("ordered");
    }

    @Test
    void theBarbarianReplacesTheSecondKnightReachesLessAndHitsHarder() {
        Playtest match = Playtest.of(KNIGHTS, "rule barbarian", "set knight.health=2", ARMIES.replace("k2", "b1"));
        assertThat(match.refusal(1, "strike b1 59 20")).contains("reaches 40 mm");
        Stream.of("move b1 80 20", "strike b1 40 20", "fold").forEach(move -> match.play(1, move));
        assertThat(match.lastEventsWith("unit")).containsExactly("head k1", "killed k1");
        assertThat(Playtest.setupRefusal(KNIGHTS, "rule barbarian", "set knight.count=1"))
                .get()
                .asString()
                .contains("needs two knights");
    }

    @Test
    void aFortIsPartOfTheArmyAndIsSecretUntilBothAreReady() {
        Playtest match = Playtest.of(KNIGHTS, "rule fort", "1 place k1 40 20 k2 100 20");
        assertThat(match.refusal(1, "ready")).endsWith("Left to place: fort.");
        assertThat(match.refusal(1, "place fort 14.99 20")).contains("stick out of your half");
        match.play(1, "place fort 40 20");
        assertThat(((SheetPanel) match.scene(2).panels().get(0)).marks()).isEmpty();
    }

    @Test
    void aFortHealsThoseWhoTouchItAsTheirTurnStartsUpToFull() {
        Playtest match =
                Playtest.of(KNIGHTS, "rule fort", WITH_FORTS, "1 strike k1 40 20", "1 strike k2 100 20", "1 fold");
        assertThat(match.lastEventsWith("soldier")).containsExactly("healed k1");
        match.play(2, "fold");
        match.play(1, "fold");
        assertThat(match.lastEventsWith("soldier")).isEmpty();
    }

    @Test
    void aFoldThatHitsOnlyAFortTellsOfItOnceAndDoesNotDenyIt() {
        Playtest match =
                Playtest.of(KNIGHTS, "rule fort", WITH_FORTS, "1 strike k1 40 70", "1 strike k2 52 55", "1 fold");

        assertThat(match.history(0))
                .endsWith("Player 1 folds the sheet, and no soldier is hit.", "Player 2’s fort takes 2 hits.");
    }

    @Test
    void theThirdAttackRazesAFortBeforeItCanHealAgain() {
        Playtest match = Playtest.of(
                KNIGHTS,
                "rule fort",
                WITH_FORTS,
                "1 strike k1 40 70",
                "1 fold",
                "2 fold",
                "1 strike k1 40 70",
                "1 fold",
                "2 fold",
                "1 strike k1 40 70",
                "1 strike k2 40 20");
        assertThat(match.play(1, "fold")).contains("head", "fort-razed").doesNotContain("healed");
        assertThat(match.isOver()).isFalse();
    }

    @Test
    void theBarbariansNumbersAreOptionsAndItSharesInExtraHealth() {
        Playtest match = Playtest.of(
                KNIGHTS,
                "rule barbarian",
                "set seat1.barbarian.reach=70",
                "set seat1.barbarian.damage=6",
                "set seat2.extra-health=1",
                ARMIES.replace("k2", "b1"),
                "1 strike b1 40 20",
                "1 fold");
        assertThat(match.lastEventsWith("unit")).containsExactly("head k1", "killed k1");
        assertThat(match.rules())
                .anyMatch(rule -> rule.contains("barbarian has 6 health") && rule.endsWith("takes 2 health."));
    }

    @Test
    void anOwnTroopMayNotTakeTheBarbariansId() {
        assertThat(Playtest.setupRefusal(KNIGHTS, "set troops.b.count=1")).isEmpty();
        assertThat(Playtest.setupRefusal(KNIGHTS, "rule barbarian", "set troops.b.count=1"))
                .get()
                .asString()
                .contains("mixed up with “barbarian 1”");
    }

    @Test
    void anOrderLimitMayBindOneSeatAlone() {
        Playtest match = Playtest.of(
                KNIGHTS, "rule order-limit", "set seat2.order-limit.moves=0", ARMIES, "1 move k1 41 20", "1 fold");
        assertThat(match.refusal(2, "move k1 256 20")).isEqualTo("This turn has at most 0 moves.");
    }

    @Test
    void underSimultaneousOrdersEachFoldIsATurnOfBothToAFormula() {
        Playtest match = Playtest.of(
                KNIGHTS,
                "rule simultaneous",
                "set formula.moves=turn - 1",
                ARMIES,
                "2 fold",
                "1 fold",
                "1 move k1 41 20",
                "2 move k1 256 20");
        assertThat(match.refusal(2, "move k2 196 20")).isEqualTo("This turn has at most 1 move.");
    }
}
