package org.arkush.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Bot;
import org.arkush.api.grid.Cell;
import org.arkush.api.grid.Piece;
import org.arkush.api.scene.GridPanel;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.Release;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.variants.Library;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The one-file plugins that the package carries, each doing what it says. */
class ExamplesIT {
    private static final String SEA = "game sea-battle\nset first=1\nset labels=latin\nset fleet=2,1\n";
    private static final String FLEETS = "1 place A1:B1 E5\n2 place C3:D3 E5";
    private static final String NINJAS =
            "game pencil-wars\nset first=1\nset knight.count=0\nset archer.count=0\nset ninja.count=1\n";
    private static final String PLANES =
            "game paper-war\nset first=1\nset infantry=0\nset tanks=0\nset boats=0\nset headquarters=0\nset planes=1\n";

    private static Arkush arkush;
    private static Library library;

    @BeforeAll
    static void installThemAll(@TempDir Path home) throws IOException {
        arkush = InProcess.withHome(home);
        for (Path jar : Folders.list(arkush.folder().resolve("examples"), ".jar")) {
            Files.write(arkush.write("plugins/" + jar.getFileName(), ""), Files.readAllBytes(jar));
        }
        library = arkush.library();
    }

    static Stream<Path> examples() {
        return Release.orUsually(
                Folders.list(arkush.folder().resolve("examples"), ".java").stream(),
                Stream.of("Domineering", "Treasure", "Pie", "CountingMisses", "LandMines")
                        .map(name -> arkush.folder().resolve("examples/" + name + ".java")));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void eachPassesEveryCheckWithNoWarningBesideAllTheOthers(Path source) throws Exception {
        assertThat(arkush.run("check", source.toString(), "--yes").out())
                .contains("✓ Bots play it")
                .doesNotContain("✗", "\n!");
    }

    @ParameterizedTest
    @CsvSource({
        "sea-battle,armour",
        "sea-battle,planes",
        "sea-battle,three-shots",
        "sea-battle,submarines",
        "sea-battle,two-navies",
        "sea-battle,broadsides",
        "paper-war,recruits",
        "paper-war,launcher",
        "paper-war,bomber"
    })
    void botsFinishAMatchUnderIt(String game, String rule) {
        assertThat(match("game " + game, "rule " + rule)
                        .playOut((match, seat) -> match.botMove(seat, seat == 1 ? Bot.Level.HARD : Bot.Level.EASY))
                        .winners())
                .hasSize(1);
    }

    @Test
    void aHoleTellsTheStepsToTheNearestChestAndTheComputerNeedsFewHoles() {
        Playtest match = match("game treasure", "set first=1", "seed 1", "1 bury A1 D5 H8", "2 bury B2 C7 G3");
        match.play(1, "dig E4");
        assertThat(match.history(2)).endsWith("Player 1 digs at E-4. Steps to the nearest chest: 3.");
        assertThat(((GridPanel) match.scene(1).panels().get(0)).marks())
                .map(mark -> mark.figure().symbol())
                .containsExactly("3");

        match.playOut((play, seat) -> seat == 1 ? play.randomMove(seat) : play.botMove(seat, Bot.Level.HARD));

        assertThat(match.winners()).containsExactly(2);
        assertThat(match.events())
                .filteredOn(event -> event.seat().number() == 2)
                .hasSizeLessThan(14);
    }

    @Test
    void aMissKeepsItsCountBesideSplash() {
        Playtest match = match(SEA, "rule counting-misses", "rule splash", FLEETS, "1 fire C4");
        assertThat(match.lastEventsWith("around")).containsExactly("miss 2");
        match.play(2, "fire J9");
        assertThat(match.history(0))
                .endsWith("Player 1 fires at C-4: miss, 2 around.", "Player 2 fires at J-9: splash, 0 around.");
        assertThat(((GridPanel) match.scene(1).panels().get(1)).marks())
                .filteredOn(mark -> mark.place().equals(Piece.of(new Cell(2, 3)))
                        && !mark.figure().symbol().isEmpty())
                .map(mark -> mark.figure().symbol())
                .containsExactly("◎", "2");
    }

    @Test
    void ofThreeShotsOnlyTheTotalIsToldAndTheRulesNoLongerPromiseMore() {
        Playtest match = match(SEA, "rule three-shots", FLEETS, "1 fire C3", "1 fire A9", "1 fire B9");
        assertThat(match.history(1))
                .endsWith(
                        "Player 1 fires at C-3.",
                        "Player 1 fires at A-9.",
                        "Player 1 fires at B-9.",
                        "Hits in that volley: 1.");
        assertThat(match.rules()).noneMatch(sentence -> sentence.contains("“miss”"));
    }

    @Test
    void aPlaneFallsByItsHeadWhicheverWayItLiesAndTheBotLooksForHeads() {
        String planes = "place C1+A2:E2+C3+B4:D4 G1:G5+F3+H3+I2:I4 B7:D7+C8+A9:E9+C10";
        Playtest match = match(SEA, "rule planes", "set touching=any", "1 " + planes, "2 " + planes);
        assertThat(Stream.of("A2", "C1", "F3", "C10").map(cell -> match.answer(1, "fire " + cell)))
                .containsExactly("hit", "sunk", "sunk", "sunk");
        assertThat(IntStream.range(0, 5)
                        .mapToLong(seed -> match("game sea-battle", "rule planes", "seed " + seed)
                                .playOut((play, seat) -> play.botMove(seat, Bot.Level.HARD))
                                .events()
                                .stream()
                                .filter(event -> event.kind().equals("hit"))
                                .count())
                        .average()
                        .orElseThrow())
                .isLessThan(20);
    }

    @Test
    void blindShotsKeepTheirAnswersFromFormulasButNotTheirSinkings() {
        assertThat(Playtest.setupRefusal(library, SEA, "rule three-shots", "set formula.earns-another=answer == 'hit'"))
                .get()
                .asString()
                .contains("“answer”, which the rule Three blind shots keeps secret");
        assertThat(Playtest.setupRefusal(library, SEA, "rule three-shots", "set formula.shots-in-turn=size(afloat)"))
                .isEmpty();
    }

    @Test
    void armourTurnsTheFirstShotAtEachCellOfTheFlagshipAndAWoundIsNotHitAgain() {
        Playtest match = match(SEA, "rule armour", FLEETS);
        assertThat(match.answer(1, "fire C3")).isEqualTo("miss");
        assertThat(match.answer(2, "fire E5")).isEqualTo("sunk");
        match.play(2, "fire J9");
        assertThat(match.answer(1, "fire C3")).isEqualTo("hit");
        assertThat(match.refusal(1, "fire C3")).contains("already fired");
    }

    @Test
    void aSubmarineMayTouchAndItsLastShotIsSeenByOtherRules() {
        assertThat(match(SEA.replace("2,1", "2,2,1"), "rule submarines").refusal(1, "place A1:B1 A2:B2 J9"))
                .contains("touch");
        Playtest match = match(
                SEA, "rule submarines", "rule counting-misses", "1 place A1:B1 C1", "2 place C3:D3 B2", "1 fire B2");
        assertThat(match.history(0)).endsWith("Player 1 fires at B-2: sunk.", "Player 2 fires at B-2: miss, 3 around.");
        assertThat(match.waiting()).containsExactly(1);
    }

    @Test
    void aRuleThatWasWrittenForTwoIsRefusedWithThreeAndOneThatSaysOtherwiseIsPlayed() {
        assertThat(Playtest.setupRefusal(library, SEA, "set players=3", "rule submarines")
                        .orElseThrow())
                .contains("The house rule “Submarines” was written for two players.");
        Playtest match =
                match(SEA, "set players=3", "set seat3.fleet=3,2", "rule armour", FLEETS, "3 place C3:D3 A7:C7");
        assertThat(match.play(1, "fire C3")).startsWith("miss", "hit");
    }

    @Test
    void broadsidesReachOnlyTheRowsOfOwnShipsAfloatAndKeepThemFromOnlookers() {
        Playtest match = match(SEA, "rule broadsides", FLEETS);
        assertThat(match.refusal(1, "fire C3")).contains("A house rule forbids");
        assertThat(match.scene(1).prompts().get(0).secret()).isTrue();
        assertThat(match.answer(1, "fire E5")).isEqualTo("sunk");
        match.play(1, "fire J1");
        assertThat(match.refusal(2, "fire E5")).contains("A house rule forbids");
        assertThat(match.answer(2, "fire E3")).isEqualTo("miss");
    }

    @Test
    void recruitsAreBoughtInSecretAmongTheOtherMovesOfTheSetUp() {
        Playtest match =
                match("game paper-war", "set first=1", "rule recruits", "rule own-army", "2 place random\n2 ready");
        List<Object> seenByTheOther = match.seenBy(2);
        match.play(1, "place headquarters 40 40");
        match.play(1, "buy tank");
        match.play(1, "draw tank 0 9 0 4 6 0 20 4 20 9 0 9");
        assertThat(match.seenBy(2)).isEqualTo(seenByTheOther);
        assertThat(match.refusal(1, "ready")).contains("tank");
        match.play(1, "place tank 100 100");
        match.play(1, "buy nothing");
        assertThat(match.refusal(1, "place tank 100 150")).contains("tank");
        match.play(1, "ready");
        assertThat(match.refusal(1, "buy tank")).isEqualTo(match.refusal(1, "erase"));
    }

    @Test
    void theMedicHasNoWeaponAndItsHealingCannotBeTakenBack() {
        Playtest match = match(
                NINJAS,
                "rule medic",
                "1 place n1 100 40 m1 40 40",
                "1 ready",
                "2 place n1 197 40 m1 250 40",
                "2 ready");
        assertThat(match.refusal(1, "strike m1 40 40")).contains("has no weapon");
        match.play(1, "strike n1 100 40");
        match.play(1, "fold");

        assertThat(match.botMove(2, Bot.Level.EASY)).isEqualTo("heal n1");
        assertThat(match.play(2, "heal n1")).containsExactly("healed");
        match.play(2, "erase");
        assertThat(match.refusal(2, "move m1 250 50")).contains("after attacking");
    }

    @Test
    void aDeathOnALandMineIsToldAndEndsTheMatchAtOnce() {
        Playtest match = match(
                NINJAS,
                "set ninja.health=1",
                "rule land-mines",
                "1 place n1 100 40 mine 20 190 mine 40 190",
                "1 ready",
                "2 place n1 250 140 mine 197 20 mine 280 20",
                "2 ready",
                "1 strike n1 100 20");
        assertThat(match.play(1, "fold")).containsSubsequence("blast", "head", "killed");
        assertThat(match.winners()).containsExactly(2);
    }

    @Test
    void theLauncherDiesOnlyByItsBarrel() {
        Playtest match = match(
                PLANES,
                "rule launcher",
                "1 place plane 40 40 launcher 100 100",
                "1 ready",
                "2 place plane 250 40 launcher 197 100",
                "2 ready");
        assertThat(match.answer(1, "fire 92 107")).isEqualTo("miss");
        assertThat(match.answer(2, "fire 194 96")).isEqualTo("destroyed");
    }

    @Test
    void theBombersFifthDotIsBig() {
        Playtest match =
                match(PLANES, "rule bomber", "1 place plane 40 40", "1 ready", "2 place plane 250 100", "2 ready");
        for (int turn = 1; turn < 5; turn++) {
            assertThat(match.answer(1, "fire 47 117")).isEqualTo("miss");
            match.play(2, "fire 160 200");
        }
        assertThat(match.answer(1, "fire 47 117")).isEqualTo("destroyed");
    }

    @Test
    void misereSwapsWinnerAndLoserInEveryOpenGameAndSaysSo() {
        Playtest lined = match(
                "game tic-tac-toe",
                "rule misere",
                "set first=1",
                "1 mark A1",
                "2 mark B1",
                "1 mark A2",
                "2 mark B2",
                "1 mark A3");
        assertThat(lined.winners()).containsExactly(2);
        assertThat(lined.rules())
                .anyMatch(sentence -> sentence.endsWith("But in this match the winner and the loser change places."));
        assertThat(lined.scene(0).status())
                .map(lined::say)
                .containsExactly("By the usual rules Player 1 would win, so in misère Player 1 loses.");
        assertThat(match("game tic-tac-toe", "rule misere", "1 resign").scene(0).status())
                .isEmpty();
        assertThat(match(
                                "game domineering",
                                "rule misere",
                                "set first=1",
                                "set width=2",
                                "set height=2",
                                "1 stick A2:A1")
                        .winners())
                .containsExactly(2);
        assertThat(Playtest.setupRefusal(library, "game dots-and-boxes", "rule misere", "set players=3"))
                .hasValueSatisfying(reason -> assertThat(reason).contains("two players only"));
        assertThat(Playtest.setupRefusal(library, "game sea-battle", "rule misere"))
                .isPresent();
    }

    @Test
    void thePieIsOfferedOnceAtTheGamesOwnMomentAndTheComputerTakesTheBetterSide() {
        Playtest match = match("game tic-tac-toe", "rule pie", "set first=1", "1 mark B2");
        assertThat(match.refusal(2, "swap")).contains("right after the opening");
        match.play(2, "mark B1");
        match.play(1, "mark A1");
        assertThat(match.botMove(2, Bot.Level.HARD)).isEqualTo("swap");

        match.play(2, "swap");
        assertThat(match.refusal(1, "swap")).contains("only once");
        match.play(1, "mark C1");
        match.play(2, "mark C3");
        assertThat(match.winners()).containsExactly(2);

        Playtest sticks = match("game domineering", "rule pie", "set first=1", "1 stick A1:A2", "2 swap");
        assertThat(sticks.refusal(1, "stick C1:C2")).isEqualTo("Join two free neighbouring points horizontally.");
        assertThat(sticks.history(0)).startsWith("Player 1 joins A1 and A2.");
        assertThat(sticks.play(1, "stick C1:D1")).containsExactly("stick");
    }

    private static Playtest match(String... lines) {
        return Playtest.of(library, lines);
    }
}
