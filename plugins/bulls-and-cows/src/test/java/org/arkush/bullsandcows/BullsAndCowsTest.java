package org.arkush.bullsandcows;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.arkush.api.Bot;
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
                .startsWith("Give four different digits");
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

    @Override
    public List<String> setups() {
        return List.of("game bulls-and-cows\nset length=5\nset repeats=true\nset guesses=4");
    }
}
