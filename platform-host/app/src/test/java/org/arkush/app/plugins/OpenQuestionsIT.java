package org.arkush.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Bot;
import org.arkush.api.Text;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.OneFile;
import org.arkush.engine.variants.Library;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The questions, cues and actions that no example uses, each under a rule of a line or two. */
class OpenQuestionsIT {
    private static final String SEAS = "set labels=latin\nset fleet=2\n1 place B2:C2\n2 place B2:C2";
    private static final String TANKS =
            "set infantry=0\nset planes=0\nset boats=0\nset headquarters=0\nset tanks=1\n1 place tank 40 40\n1 ready\n2 place tank 250 50\n2 ready";
    private static final String NINJAS =
            "set knight.count=0\nset archer.count=0\nset ninja.count=1\n1 place n1 100 40\n1 ready\n2 place n1 197 40\n2 ready";
    private static final String NUMBERS = "1 secret 1234\n2 secret 5678";
    private static final String TWO_MISSES_A_TURN =
            "rules.react(Event.MATCH_STARTS, (event, now) -> List.of(Turns.miss(Seat.TWO, 1)));";

    @TempDir
    Path scratch;

    static Stream<Arguments> turns() {
        return Stream.of(
                arguments("sea-battle", "SeaActions", SEAS, "fire J9"),
                arguments("paper-war", "PaperWar", TANKS, "fire 1 200"),
                arguments("pencil-wars", "PencilWars", NINJAS, "fold"),
                arguments("bulls-and-cows", "BullsAndCows", NUMBERS, "guess 0123"),
                arguments("five-in-a-row", "OpenGames", "", "mark A1"));
    }

    @ParameterizedTest
    @MethodSource("turns")
    void everyGameTellsRulesOfEachTurnsStartAndEndAndStoresNoNewEvent(
            String game, String holder, String setUp, String move) throws IOException {
        Playtest match = OneFile.played(scratch, game, """
            Memory<String> seen = Memory.startingWith("");
            rules.react(%1$s.TURN_STARTS, (event, now) -> List.of(seen.becomes(now.recall(seen) + "(" + event.seat().number())));
            rules.react(%1$s.TURN_ENDS, (event, now) -> List.of(seen.becomes(now.recall(seen) + event.seat().number() + ")")));
            rules.draw((now, viewer) -> now.recall(seen), (turns, scene) -> scene.withStatus(Text.verbatim(turns)));""".formatted(holder), setUp);
        assertThat(match.play(1, move)).noneMatch(kind -> kind.contains("."));
        assertThat(match.scene(0).status()).contains(Text.verbatim("(11)(2"));
    }

    static Stream<Arguments> gamesWithTurns() {
        return Stream.of(
                arguments("sea-battle", SEAS),
                arguments("paper-war", TANKS),
                arguments("pencil-wars", NINJAS),
                arguments("fox-hunt", "1 hide random\n2 hide random"),
                arguments("word-field", ""),
                arguments("bulls-and-cows", NUMBERS),
                arguments("connect-the-numbers", ""),
                arguments("paper-racing", ""));
    }

    @ParameterizedTest
    @MethodSource("gamesWithTurns")
    void oneActionMakesASeatMissATurnInEveryGame(String game, String setUp) throws IOException {
        Playtest match = OneFile.played(scratch, game, TWO_MISSES_A_TURN, setUp);
        List<Integer> movers = new ArrayList<>();
        for (int turn = 0; turn < 3; turn++) {
            movers.addAll(match.waiting());
            int seat = match.waiting().get(0);
            match.play(
                    seat,
                    switch (game) {
                        case "sea-battle" -> "fire J" + (turn + 1);
                        case "paper-war" -> seat == 1 ? "fire 1 200" : "fire 296 200";
                        case "pencil-wars" -> "fold";
                        default -> match.botMove(seat, Bot.Level.EASY);
                    });
        }
        assertThat(movers).containsExactly(1, 1, 2);
    }

    @Test
    void aSeatThatMissesItsTurnSitsOutASimultaneousFold() throws IOException {
        Playtest match = OneFile.played(scratch, "pencil-wars", TWO_MISSES_A_TURN, "rule simultaneous", NINJAS);
        assertThat(match.waiting()).containsExactly(1);
        match.play(1, "fold");
        assertThat(match.waiting()).containsExactly(1, 2);
    }

    @Test
    void aSeatMissesATurnAtSeaAndOnAFoldedSheet() throws IOException {
        Playtest sea = OneFile.played(scratch, "sea-battle", TWO_MISSES_A_TURN, SEAS, "1 fire J9", "1 fire J8");
        assertThat(sea.waiting()).containsExactly(2);
        Playtest war = OneFile.played(
                Files.createDirectory(scratch.resolve("war")),
                "paper-war",
                TWO_MISSES_A_TURN,
                TANKS,
                "1 fire 1 200",
                "1 fire 1 200");
        assertThat(war.waiting()).containsExactly(2);
    }

    @Test
    void inHangmanARuleTriesALetterAndForgivesAnother() throws IOException {
        Playtest match = OneFile.played(scratch, "hangman", """
            rules.react(Hangman.SECRET, (event, now) -> List.of(Hangman.tryLetter("e")));
            rules.react(Hangman.WRONG, (event, now) -> "AEIOU".contains(event.field("letter")) ? List.of(Hangman.forgive(event.field("letter"))) : List.of());""", "set language=en\nset mistakes=2");
        assertThat(match.play(1, "secret paper")).containsExactly("secret", "found");
        assertThat(match.play(2, "letter o")).containsExactly("wrong");
        assertThat(match.refusal(2, "letter o")).contains("O");
        assertThat(match.play(2, "letter x")).containsExactly("wrong");
        assertThat(match.play(2, "letter z")).containsExactly("wrong", "shown");
    }

    @Test
    void inWordFieldARulePutsALetterForATurnAndRescoresAWord() throws IOException {
        Playtest match = OneFile.played(
                scratch,
                "word-field",
                """
            rules.add("act", (seat, move, now) -> List.of(WordField.putLetter(new Cell(4, 3), "s"), WordField.endTurn(seat)));
            rules.react(WordGames.MADE, (event, now) -> now.state(WordField.class).words().stream().map(word -> WordField.rescore(word, 30)).toList());""",
                "set language=en\nset word=paper\nset formula.wins=standard || score >= 30",
                "1 act");
        assertThat(match.refusal(2, "act")).contains("E-4");
        match.play(2, "write X D4 E4 D4 D3");
        match.play(1, "accept");
        assertThat(match.winners()).containsExactly(2);
    }

    @Test
    void inWordsFromAWordARuleWritesCrossesOutAndFinishes() throws IOException {
        Playtest match = OneFile.played(
                scratch, "words-from-a-word", """
            rules.add("act", (seat, move, now) -> List.of(WordsFromAWord.write(seat, "ape"), WordsFromAWord.crossOut(seat.opponent(), "PAPER"), WordsFromAWord.finish(seat)));""", "set language=en\nset word=newspaper", "2 word paper\n2 done");
        assertThat(match.play(1, "act")).containsExactly("word", "done");
        assertThat(match.winners()).containsExactly(1);
    }

    @Test
    void aMissedTurnIsNotAPass() throws IOException {
        Playtest match = OneFile.played(scratch, "word-field", TWO_MISSES_A_TURN, "1 pass", "1 pass");
        assertThat(match.waiting()).containsExactly(2);
    }

    @Test
    void shipsKeptOffTheEdgeAreRefusedThereAndNeverDealtThere() throws IOException {
        Playtest match = OneFile.played(
                scratch,
                "sea-battle",
                "rules.replace(SeaBattle.MAY_LIE, ship -> ship.cells().stream().allMatch(cell -> cell.column() > 0 && cell.row() > 0));",
                "set labels=latin",
                "set fleet=3,2,2");
        assertThat(match.refusal(1, "place A2:C2 E5:F5 E8:F8")).contains("forbid a ship on A2:C2");
        assertThat(match.playOut((play, seat) -> play.botMove(seat, Bot.Level.HARD))
                        .record())
                .doesNotContainPattern("place.*(A\\d|[A-J]1\\b)")
                .doesNotContainPattern("fire (A-|.-1\\b)");
    }

    @Test
    void aSeaTurnCanBeLengthenedAndRepeated() throws IOException {
        Playtest match =
                OneFile.played(scratch, "sea-battle", """
            rules.add("act", (seat, move, now) -> List.of(SeaActions.addShots(seat, 1)));
            rules.replace(SeaBattle.NEXT.about(Seat.TWO), (seat, table) -> seat);""", SEAS, "1 act", "1 fire J1", "1 fire J2", "2 fire J1");
        assertThat(match.waiting()).containsExactly(2);
    }

    @Test
    void paperWarTakesSeveralShotsWindFreeFireAndNewUnits() throws IOException {
        Playtest match = OneFile.played(scratch, "paper-war", """
            rules.replace(PaperWar.SHOTS_IN_TURN, (turn, table) -> 2);
            rules.adjust(PaperWar.LANDS, (dot, print, table) -> print.shifted(0, 50));
            rules.add("act", (seat, move, now) -> List.of(PaperWar.addUnit(new Placed(Seat.TWO, PaperWar.BOAT, new Point(200, 150))), PaperWar.fire(seat, new Point(80, 100), 30)));""", TANKS);
        assertThat(match.play(1, "act")).containsExactly("destroyed");
        assertThat(match.answer(1, "fire 47 50")).isEqualTo("miss");
        assertThat(match.answer(1, "fire 47 0")).isEqualTo("destroyed");
        assertThat(match.winners()).containsExactly(1);
    }

    @Test
    void pencilWarsTakesTerrainWindShieldsAndReinforcements() throws IOException {
        Playtest match = OneFile.played(scratch, "pencil-wars", """
            rules.replace(PencilWars.MAY_STAND, soldier -> soldier.at().y() < 50);
            rules.adjust(PencilWars.LANDS, (drawn, attack, table) -> attack.shifted(0, 20));
            rules.adjust(PencilWars.WOUNDS, (strike, wounds, table) -> wounds.stream().map(wound -> new Wound(wound.victim(), Wound.Part.LEG, 0)).toList());
            rules.add("act", (seat, move, now) -> List.of(PencilWars.enlist(seat, new Recruit("x1", now.state(Skirmish.class).living(seat).get(0).troop()), new Point(40, 40))));""", NINJAS);
        assertThat(match.refusal(1, "move n1 100 60")).contains("does not let your ninja Yuki go there");
        match.play(1, "act");
        match.play(1, "strike x1 92 20");
        assertThat(match.play(1, "fold")).contains("leg").doesNotContain("head");
    }

    @Test
    void bullsAndCowsTakesBannedNumbersLiesAndExtraGuesses() throws IOException {
        Playtest match = OneFile.played(scratch, "bulls-and-cows", """
            rules.adjust(BullsAndCows.MAY_KEEP, (digits, may, terms) -> may && !digits.startsWith("0"));
            rules.replace(BullsAndCows.ANSWER, (guess, table) -> new Guess(guess.by(), guess.digits(), guess.bulls(), 0));
            rules.replace(BullsAndCows.EARNS_ANOTHER, (guess, table) -> guess.bulls() > 0);""");
        assertThat(match.refusal(1, "secret 0123")).contains("forbids 0123");
        match.play(1, "secret 1234");
        match.play(2, "secret 5678");
        match.play(1, "guess 5867");
        assertThat(match.history(0)).endsWith("Player 1 guesses 5867: 1 bull, 0 cows.");
        assertThat(match.waiting()).containsExactly(1);
        assertThat(match.playOut((play, seat) -> play.botMove(seat, Bot.Level.HARD))
                        .isOver())
                .isTrue();
    }

    @Test
    void theSearchObeysARuleThatItHasNeverMet() throws IOException {
        Playtest match = OneFile.played(scratch, "five-in-a-row", """
            rules.adjust(OpenGames.MOVES, (match, open, table) -> open.stream().filter(move -> move.cell().row() == 3 || match.made().stream().anyMatch(made -> made.move().cell().equals(move.cell().shifted(0, 1)))).toList());""", "set size=4", "set line=3", "1 mark A4");
        assertThat(match.refusal(2, "mark D1")).isEqualTo("A house rule forbids “mark D-1” now.");
        assertThat(match.playOut((play, seat) -> play.botMove(seat, Bot.Level.NORMAL))
                        .isOver())
                .isTrue();
    }

    @Test
    void aRuleCanCostASeatItsNextTurns() throws IOException {
        Playtest match = OneFile.played(
                scratch,
                "sos",
                "rules.react(\"sos\", (event, now) -> List.of(OpenGames.missTurns(event.seat(), 2)));",
                "1 write S A1",
                "2 write O B1",
                "1 write S C1",
                "2 write O A3",
                "2 write O B3",
                "2 write O C3");

        assertThat(match.waiting()).containsExactly(1);
    }

    @Test
    void aRuleCanAnswerAMoveWithOneOfItsOwnAndChargeAMoveForItsVerb() throws IOException {
        Playtest match = OneFile.played(scratch, "five-in-a-row", """
            rules.replace(OpenGames.MOVES_IN_TURN, (open, table) -> 3);
            rules.add("act", (seat, move, now) -> List.of(OpenGames.spendMove(seat), OpenGames.takeMove(ListedMove.of("mark", new Cell(0, 0)))));
            rules.react(OpenGames.MOVE_MADE, (event, now) -> now.state(OpenMatch.class).made().size() == 1 ? List.of(OpenGames.make(Seat.TWO, ListedMove.of("mark", new Cell(1, 0)))) : List.of());""", "1 act");
        assertThat(match.lastEventsWith("cell")).containsExactly("marked A-1", "marked B-1");

        match.play(1, "mark C3");
        assertThat(match.waiting()).containsExactly(2);
        match.play(2, "resign");
        assertThat(match.scene(0).status()).isEmpty();
    }

    @Test
    void theSearchDoesNotLookAtARulesSecret() throws IOException {
        String buried = """
            Memory<List<Cell>> gold = Memory.startingWith(List.of());
            Grid grid = Grid.latin(5, 5);
            rules.hold("act", now -> now.recall(gold).isEmpty() ? List.of(Seat.TWO) : List.of(), (seat, move, now) -> List.of(gold.becomes(List.of(grid.readCell(move.details())))));
            rules.offer((seat, now) -> Optional.of(Prompt.of("act", Text.of("mine.act"), new Input.Cells("board", grid, grid.cells(), 1))));
            rules.adjust(OpenGames.OUTCOME, (match, end, table) -> match.made().stream().filter(made -> table.recall(gold).contains(made.move().cell())).findFirst().map(made -> Status.wonBy(made.side())).or(() -> end));""";
        String record =
                OneFile.played(scratch, "five-in-a-row", buried, "set size=5").record();
        Library library = InProcess.withHome(scratch).library();
        assertThat(Stream.of("A1", "C3", "E2", "B5")
                        .map(cell ->
                                Playtest.of(library, record, "2 act " + cell).botMove(1, Bot.Level.NORMAL))
                        .distinct())
                .hasSize(1);
    }
}
