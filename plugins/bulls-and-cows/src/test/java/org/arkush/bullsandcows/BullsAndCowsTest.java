package org.arkush.bullsandcows;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.arkush.api.Bot;
import org.arkush.api.Seat;
import org.arkush.api.scene.ListPanel;
import org.arkush.testkit.Playtest;
import org.arkush.testkit.PluginChecks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BullsAndCowsTest implements PluginChecks {
    private static final String SECRETS = "game bulls-and-cows\nset first=1\n2 secret 0427\n1 secret 1234";

    @ParameterizedTest
    @CsvSource({"1234,'1234: 0 bulls, 2 cows'", "0472,'0472: 2 bulls, 2 cows'", "9 8 2 0,'9820: 1 bull, 1 cow'"})
    void aBullIsADigitInItsPlaceAndACowIsOneElsewhere(String guess, String answer) {
        assertThat(Playtest.of(SECRETS, "1 guess " + guess).history(0)).endsWith("Player 1 guesses " + answer + ".");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1123", "123", "12345", "12a4", ""})
    void aNumberIsFourDistinctDigits(String digits) {
        assertThat(Playtest.of("game bulls-and-cows").refusal(1, "secret " + digits))
                .startsWith("Enter four different digits");
    }

    @Test
    void bothGetTheSameNumberOfGuessesSoItCanBeADraw() {
        assertThat(Playtest.of(SECRETS, "1 guess 0427").waiting()).containsExactly(2);
        assertThat(Playtest.of(SECRETS, "1 guess 0427", "2 guess 1234").winners())
                .isEmpty();
        assertThat(Playtest.of(SECRETS, "1 guess 0427", "2 guess 1235").winners())
                .containsExactly(1);
        assertThat(Playtest.of(SECRETS, "1 guess 0428", "2 guess 1234").winners())
                .containsExactly(2);
    }

    @Test
    void guessesStandUnderTheNumberThatTheyAreAimedAt() {
        Playtest match = Playtest.of(SECRETS, "1 guess 9876", "2 guess 1243");

        assertThat(match.scene(1).panels())
                .map(panel ->
                        ((ListPanel) panel).lines().stream().map(match::say).toList())
                .containsExactly(
                        List.of("To find: ????", "9876: 0 bulls, 1 cow"),
                        List.of("Your number: 1234", "1243: 2 bulls, 2 cows"));
    }

    @Test
    void theLastGuessIsAnnouncedOnlyWhileItIsDue() {
        Playtest match = Playtest.of(SECRETS, "1 guess 0427");

        assertThat(match.scene(2).status()).map(match::say).containsExactly("Player 2 has one last turn to catch up.");
        assertThat(Playtest.of(SECRETS, "1 guess 0428").scene(2).status()).isEmpty();
        assertThat(Playtest.of(SECRETS, "1 guess 0428", "2 guess 1234").scene(1).status())
                .isEmpty();
    }

    @Test
    void aloneTheDicePickTheNumberAndItIsShownOnlyAtTheEnd() {
        Playtest match = Playtest.of("game bulls-and-cows", "set players=1", "seed 1");
        assertThat(linesOf(match)).containsExactly("To find: ????");

        match.playOut((play, seat) -> play.botMove(seat, Bot.Level.NORMAL));

        assertThat(match.winners()).containsExactly(1);
        List<String> lines = linesOf(match);
        assertThat(lines).last().isEqualTo(lines.get(0).replace("To find: ", "") + ": 4 bulls, 0 cows");
    }

    @Test
    void aloneTheGuessesCanRunOut() {
        Playtest match = Playtest.of("game bulls-and-cows", "set players=1", "set guesses=2", "seed 1", "1 guess 0123");
        assertThat(match.scene(1).status()).map(match::say).containsExactly("Player 1 has 1 try left.");

        match.play(1, "guess 0123");

        assertThat(match.isOver()).isTrue();
        assertThat(match.winners()).isEmpty();
    }

    @Property(seed = "1", tries = 15)
    void theHardBotNeedsAtMostEightGuesses(@ForAll long seed) {
        Playtest played = Playtest.of("game bulls-and-cows", "seed " + seed)
                .playOut((match, seat) -> match.botMove(seat, Bot.Level.HARD));
        assertThat(played.events())
                .filteredOn(event -> event.kind().equals("guess"))
                .hasSizeBetween(2, 16);
    }

    @ParameterizedTest
    @CsvSource({"112,211,'1 bull, 2 cows'", "112,111,'2 bulls, 0 cows'", "123,311,'0 bulls, 2 cows'"})
    void withRepeatsEachDigitOfTheSecretCountsOnce(String secret, String guess, String answer) {
        assertThat(Playtest.of(
                                "game bulls-and-cows",
                                "set first=1",
                                "set length=3",
                                "set repeats=true",
                                "1 secret 000",
                                "2 secret " + secret,
                                "1 guess " + guess)
                        .history(0))
                .last()
                .asString()
                .endsWith(answer + ".");
    }

    @Test
    void whenTheGuessesRunOutItIsADraw() {
        assertThat(Playtest.of("set guesses=1\n" + SECRETS, "1 guess 9876", "2 guess 9876")
                        .winners())
                .isEmpty();
    }

    @Test
    void aHeadStartShrinksWithTheNumbersLength() {
        assertThat(Playtest.of("game bulls-and-cows", "set length=2", "set seat2.head-start=big")
                        .record())
                .contains("set seat2.extra-guesses=1");
    }

    @Test
    void extraGuessesComeInTheFirstTurnAndOnTopOfTheLimit() {
        Playtest match = Playtest.of(
                "set guesses=1\nset seat2.head-start=medium\n" + SECRETS,
                "1 guess 9876",
                "2 guess 9876",
                "2 guess 9875",
                "2 guess 1234");
        assertThat(match.winners()).containsExactly(2);
        assertThat(match.rules())
                .contains(
                        "Player 2 has 2 more guesses in the first turn.",
                        "Player 1 has 1 guess in all. Player 2 has 3 guesses in all. If nobody is right by then, it is a draw.")
                .noneMatch(sentence -> sentence.contains("same number of guesses"));
    }

    @Test
    void formulasKnowTheLastAnswer() {
        Playtest match = Playtest.of(
                "set formula.earns-another=bulls >= 2\nset formula.wins=standard || bulls == 3\n" + SECRETS,
                "1 guess 0472");
        assertThat(match.waiting()).containsExactly(1);
        match.play(1, "guess 0428");
        assertThat(match.winners()).containsExactly(1);
    }

    @Test
    void aFormulaNarrowsTheSecretsForPeopleAndBotsAlike() {
        Playtest match = Playtest.of(
                "game bulls-and-cows", "set formula.may-keep=standard && digits[0] == 7 && number % 2 == 0");
        assertThat(match.refusal(1, "secret 7123")).contains("forbids 7123");
        assertThat(match.botMove(1, Bot.Level.NORMAL)).matches("secret 7..[02468]");
    }

    @Test
    void aFormulaThatLeavesNoSecretIsRefusedBeforeTheMatch() {
        assertThat(Playtest.setupRefusal(
                        "game bulls-and-cows", "set length=6", "set repeats=true", "set formula.may-keep=number < 0"))
                .get()
                .asString()
                .contains("The formula or house rule for secret numbers");
    }

    @Property(seed = "1", tries = 5)
    void amongAMillionNumbersTheNormalBotStillGuessesOnlyThoseThatFit(@ForAll long seed) {
        Playtest match = Playtest.of(
                "game bulls-and-cows",
                "set length=6",
                "set repeats=true",
                "seed " + seed,
                "1 secret 070729",
                "2 secret 070729");
        List<String> guesses = new ArrayList<>();
        match.playOut((play, seat) -> {
            String move = play.botMove(seat, seat == 1 ? Bot.Level.NORMAL : Bot.Level.GENTLE);
            if (seat == 1) {
                String digits = move.substring("guess ".length());
                assertThat(guesses)
                        .allMatch(old -> Guess.at(digits, Seat.ONE, old).equals(Guess.at("070729", Seat.ONE, old)));
                guesses.add(digits);
            }
            return move;
        });
        assertThat(guesses).endsWith("070729");
    }

    private static List<String> linesOf(Playtest match) {
        return ((ListPanel) match.scene(1).panels().get(0))
                .lines().stream().map(match::say).toList();
    }

    @Override
    public List<String> setups() {
        return List.of(
                "game bulls-and-cows\nset players=1\nset guesses=3",
                "game bulls-and-cows\nset length=5\nset repeats=true\nset guesses=4\nset seat1.extra-guesses=2");
    }
}
