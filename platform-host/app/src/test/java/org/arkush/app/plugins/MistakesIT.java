package org.arkush.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.OneFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Mistakes that people really make in house rules, and what {@code check} says of each. */
class MistakesIT {
    private static final String LAID_IN_SECRET = """
        Memory<List<Cell>> laid = Memory.startingWith(List.of());
        rules.hold("act", now -> now.recall(laid).isEmpty() ? List.of(Seat.ONE) : List.of(), (seat, move, now) -> List.of(laid.becomes(List.of(Grid.latin(5, 5).readCell(move.details())))));
        rules.offer((seat, now) -> Optional.of(Prompt.of("act", Text.of("mine.act"), new Input.Cells("none", Grid.latin(5, 5), Grid.latin(5, 5).cells(), 1))));
        """;
    private static final String DRAWN = "(shown, scene) -> scene.withStatus(Text.verbatim(shown)));";

    @TempDir
    Path scratch;

    @Test
    void aSecretThatARuleDrawsOnceTheGameHasRevealedItsOwnIsALeakAndIsNamed() throws Exception {
        assertThat(failure(
                        "paper-war",
                        LAID_IN_SECRET
                                + "rules.draw((now, viewer) -> now.state(War.class).muster().isDone() ? \"\" + now.recall(laid) : \"\", "
                                + DRAWN))
                .contains(
                        "✗ Secrets stay secret",
                        "If move 1 is “act ",
                        "Player 2 is told the same things but sees a difference",
                        "the words “[Cell[column=");
    }

    @Test
    void soAreMinesThatWerePlacedWithTheArmyAmongThingsThatAreShown() throws Exception {
        String leaky = Files.readString(InProcess.withHome(scratch).folder().resolve("examples/LandMines.java"))
                .replace(
                        "viewer.mayKnowSecretsOf(mine.side())",
                        "viewer.mayKnowSecretsOf(mine.side()) || now.state(Skirmish.class).muster().isDone()")
                .replace("List.of(MINE, MINE)", "List.of(MINE, FLAG, FLAG, FLAG)")
                .replace(
                        "@Override public RuleInfo",
                        "static final Token FLAG = new Token(\"flag\", NAME, MINE.box(), MINE.shapes(), false); @Override public RuleInfo");
        assertThat(check(Files.writeString(scratch.resolve("LandMines.java"), leaky)
                                .toString())
                        .out())
                .contains("✗ Secrets stay secret", "the mark “mine”");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        "luck", Audience.only() | true                                   | ✗ Secrets stay secret
        "luck"                  | now.state(OpenMatch.class).turn() > 3  | ✗ Secrets stay secret
        "luck"                  | true                                   | ! Everybody sees at once what the dice “luck” deal
        "luck"                  | viewer.sitsAt(Seat.ONE)                | ✓ Secrets stay secret
        """)
    void whatTheDiceDealtIsVariedToo(String dice, String shownIf, String verdict) throws Exception {
        assertThat(check(OneFile.rule(scratch, "domineering", """
            Memory<Long> dealt = Memory.startingWith(0L);
            rules.react(Event.MATCH_STARTS, (start, now) -> List.of(dealt.becomes(now.dice(%s).next())));
            rules.draw((now, viewer) -> %s ? "" + now.recall(dealt) : "", %s""".formatted(dice, shownIf, DRAWN)))
                        .out())
                .contains(verdict);
    }

    @Test
    void botsPlayUnderTheRuleSoOneThatNeverFinishesIsFound() throws Exception {
        assertThat(failure(
                        "bulls-and-cows",
                        "rules.advise(bot -> bot.prompt(\"guess\").map(any -> Move.of(\"guess 0123\")));"))
                .contains("✗ Bots play it legally, and to the end", "The last was “guess 0123”");
    }

    @Test
    void aMessageThatIsDefinedNowhereIsFoundThoughNoMatchShowsIt() throws Exception {
        assertThat(failure("domineering", """
            rules.require(terms -> {
                if (terms.seats().isEmpty()) throw new Refusal(terms.seats().size() > 9 ? "mine.banned" : "mine.word", 1);
            });"""))
                .contains("✗ Its languages have every message", "mine.banned is missing")
                .doesNotContain("mine.word");
    }

    @Test
    void soIsOneThatAGameNamesWithoutItsId() throws Exception {
        assertThat(checkDomineering("say(\"no-stick\"", "say(\"no-room\"")).contains("sticks.no-room is missing");
    }

    @Test
    void aMoveThatChangesThePositionThatItIsGivenIsBlamedAndNoBot() throws Exception {
        assertThat(
                        checkDomineering(
                                "return room.stream().filter(stick -> !stick.meets(drawn)).toList();",
                                "if (!(room instanceof ArrayList)) room = new ArrayList<>(room); room.removeIf(drawn::meets); return room;"))
                .contains("✗ A move leaves the earlier position as it was")
                .doesNotContain("Bots play", "A refusal changes nothing");
    }

    @Test
    void aRuleUnderWhichTheNormalLevelLosesToTheEasyOneIsFound() throws Exception {
        assertThat(failure("bulls-and-cows", """
            rules.advise(bot -> bot.prompt("guess").filter(any -> bot.level() == Bot.Level.NORMAL).map(any -> Move.of("guess 0123")));""")).contains("✗ The computer’s levels stay in order");
    }

    @Test
    void aClueIsHeldToTheTruth() throws Exception {
        assertThat(failure(
                        "sea-battle",
                        "rules.adjust(SeaBattle.STRIKES, (shot, ship, table) -> ship.filter(any -> shot.isRepeat()));"))
                .contains("✗ What players are told is true", "hold from 0 to 0 ship cells, and they hold 1");
    }

    @Test
    void aFreshAnswerThatErasesAnotherRulesMarkIsFound() throws Exception {
        assertThat(failure("sea-battle", """
            rules.adjust(SeaBattle.ANSWER.in(SeaBattle.AnswerStage.TELLING), (shot, answer, table) -> shot.struck().isPresent() ? answer
                : Answer.of(answer.kind(), answer.word(), GridMark.on(shot.cell(), Figure.RING, Ink.NEUTRAL, Text.of("mine.word"))));""")).contains("✗ Its rules work beside each other", "“mine” drops the mark");
    }

    @Test
    void internalsOneLanguageAndAMoveThatBotsIgnoreAreWarningsAndWhatWasNotTriedIsNotTicked() throws Exception {
        Arkush.Result result = check(OneFile.rule(scratch, "bulls-and-cows", """
            rules.add("act", (seat, move, now) -> Status.draw().isOver() ? List.of() : List.of());"""));
        assertThat(result.out())
                .contains(
                        "! It uses what is not promised",
                        "isOver",
                        "! It has no messages in “uk”",
                        "! The computer never played “act”")
                .containsPattern("Secrets varied: [1-9]");
        assertThat(result.err()).contains("… bots are playing bulls-and-cows + mine");
        assertThat(result.status()).isZero();

        assertThat(check(OneFile.rule(scratch, "domineering", "")).out())
                .contains("✓ Random play ends", "Secrets varied: 0")
                .doesNotContain("Secrets stay secret", "is true");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rules.replace(PaperWar.NEXT, (seat, table) -> seat);",
                "} static final Object AT_THE_START = PaperWar.TANK; {"
            })
    void aPluginThatIsUsedButNotNamedInTheManifestIsNamed(String use) throws Exception {
        Path jar = scratch.resolve("a.jar");
        InProcess.withHome(scratch).run("pack", OneFile.rule(scratch, "paper-war", use), "-o", jar.toString());
        try (FileSystem inside = FileSystems.newFileSystem(jar)) {
            Files.writeString(inside.getPath("META-INF/MANIFEST.MF"), "Plugin-Id: mine\nPlugin-Version: 1.0.0\n");
        }
        Arkush.Result result = check(jar.toString());
        assertThat(result.out() + result.err())
                .contains("uses classes of paper-war", "Plugin-Dependencies")
                .doesNotContain("ClassNotFound");
        assertThat(result.status()).isEqualTo(1);
    }

    private String checkDomineering(String code, String instead) throws Exception {
        String game = Files.readString(InProcess.withHome(scratch).folder().resolve("examples/Domineering.java"));
        assertThat(game).contains(code);
        String own =
                game.replace(code, instead).replace("domineering", "sticks").replace("Domineering", "Sticks");
        return check(Files.writeString(scratch.resolve("Sticks.java"), own).toString())
                .out();
    }

    private String failure(String game, String amendments) throws Exception {
        Arkush.Result result = check(OneFile.rule(scratch, game, amendments));
        assertThat(result.status()).as(result.out() + result.err()).isEqualTo(1);
        return result.out();
    }

    private Arkush.Result check(String file) throws Exception {
        return InProcess.withHome(scratch).run("check", file, "--yes");
    }
}
