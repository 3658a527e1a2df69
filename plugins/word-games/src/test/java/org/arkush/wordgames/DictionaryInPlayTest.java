package org.arkush.wordgames;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.arkush.api.Bot;
import org.arkush.api.Text;
import org.arkush.api.scene.ListPanel;
import org.arkush.api.scene.Prompt;
import org.arkush.engine.referee.Seed;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which words the computer says, and which it takes from people, in each of the games. */
class DictionaryInPlayTest {
    private static final String WORDS = "game words-from-a-word";
    private static final String EARLIER = "arkush 1.1.0";

    private static String lastLineOf(Playtest match) {
        List<Text> lines = ((ListPanel) match.scene(0).panels().get(0)).lines();
        return match.say(lines.get(lines.size() - 1));
    }

    @ParameterizedTest
    @CsvSource({"en,gropers,GROPE,ROPE", "uk,карманик,КАРМАН,МАРКА", "uk,свастикам,СВАСТИКА,МАСКА"})
    void theComputerPlaysAndShowsOnlyWordsKnownToBeFit(String language, String source, String unfit, String fit) {
        String[] setup = {WORDS, "set language=" + language, "set word=" + source};
        Playtest played = Playtest.of(setup).playOut((match, seat) -> match.botMove(seat, Bot.Level.HARD));
        Playtest givenUp = Playtest.of(setup);
        Stream.of(1, 2).forEach(seat -> givenUp.play(seat, "done"));

        assertThat(played.record()).contains("word " + fit + "\n").doesNotContain("word " + unfit);
        assertThat(lastLineOf(givenUp)).contains(fit).doesNotContain(unfit);
        assertThat(Playtest.of(setup).play(1, "word " + unfit)).containsExactly("word");
    }

    @Test
    void aPersonMayWriteOnWhenTheComputerKnowsNoMoreWords() {
        Playtest match = Playtest.of(WORDS, "set language=en", "set word=aaliiq");

        assertThat(match.scene(1).prompts()).extracting(Prompt::verb).containsExactly("word", "done");
        assertThat(match.botMove(1, Bot.Level.HARD)).isEqualTo("done");
        assertThat(match.play(1, "word aalii")).containsExactly("word");
    }

    @Test
    void aFieldWithNoKnownWordGetsNoMadeUpSuggestion() {
        Playtest match = Playtest.of("game word-field", "set language=en", "set word=qqqqq", "set first=1");

        assertThat(match.scene(1)
                        .prompts()
                        .get(0)
                        .suggest(Seed.ZERO.dice("suggestion", 0, 0))
                        .details())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"підґрунтя,грунт", "підгрунтя,ґрунт"})
    void geAndHeAreOneLetterOfALongWord(String source, String word) {
        Playtest match = Playtest.of(WORDS, "set word=" + source, "1 word " + word);

        assertThat(match.history(1)).endsWith("Player 1 writes ҐРУНТ.");
        assertThat(match.refusal(1, "word підгрунтя")).isEqualTo("The long word itself does not count.");
        assertThat(match.refusal(1, "word ґіг")).endsWith("has only one Г.");
    }

    @ParameterizedTest
    @CsvSource({"аґрус,г,А Ґ _ _ С", "агент,ґ,А Г _ _ Т"})
    void inHangmanEitherFindsTheOther(String secret, String letter, String shown) {
        Playtest match = Playtest.of("game hangman", "set first=1", "1 secret " + secret, "2 letter " + letter);

        assertThat(match.history(2)).last().asString().contains("finds", shown);
        assertThat(match.refusal(2, "letter г")).isEqualTo("Г is already shown.");
        assertThat(match.refusal(2, "letter ґ")).isEqualTo("Ґ is already shown.");
    }

    @Test
    void onAFieldEitherSpellsTheWord() {
        Playtest match = Playtest.of("game word-field", "set word=анока", "set first=1", "1 write г A2 A2 A3 B3 C3 D3");

        assertThat(match.history(0)).endsWith("Player 1 writes ҐАНОК: 5 points.");
    }

    @Test
    void anEarlierMatchKeepsItsMissedGe() {
        Playtest match = Playtest.of("game hangman", EARLIER, "set first=1", "1 secret аґрус");

        assertThat(match.play(2, "letter г")).containsExactly("wrong");
        assertThat(match.play(2, "letter ґ")).containsExactly("found");
    }

    @Test
    void anEarlierMatchStillAsksTheOthersAboutANounThatWasAddedSince() {
        String field = "game word-field\nset word=ітище\nset first=1";
        String children = "write д A2 A2 A3 B3 C3";

        assertThat(Playtest.of(field).play(1, children)).containsExactly("word");
        assertThat(Playtest.of(field, EARLIER).play(1, children)).containsExactly("claimed");
    }
}
