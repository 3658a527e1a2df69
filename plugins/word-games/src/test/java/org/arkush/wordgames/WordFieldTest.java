package org.arkush.wordgames;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.arkush.api.Bot;
import org.arkush.api.Immutables;
import org.arkush.api.grid.Cell;
import org.arkush.dictionary.Nouns;
import org.arkush.dictionary.internal.English;
import org.arkush.dictionary.internal.Ukrainian;
import org.arkush.testkit.Playtest;
import org.arkush.testkit.PluginChecks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordFieldTest implements PluginChecks {
    private static final String FIELD = "game word-field\nset word=балда\nset first=1";
    private static final String NONSENSE = "write Щ A2 A2 A3";

    @Test
    void aWordScoresItsLengthAndCountsOnce() {
        Playtest match = Playtest.of(FIELD);

        assertThat(match.play(1, "write b b4 b4 b3 c3")).containsExactly("word");
        assertThat(match.history(0)).endsWith("Player 1 writes ВАЛ: 3 points.");
        assertThat(match.refusal(2, "write В B2 B2 B3 C3")).isEqualTo("ВАЛ has already been used.");
        assertThat(match.refusal(2, "write А D4 A3 B3 C3 D3 D4")).isEqualTo("БАЛДА has already been used.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "К C2 C2 D3|The word jumps from C-2 to D-3",
                "К C2 C2 C3 C2|The word goes through C-2 twice",
                "К C2 B3 C3|The word must go through the new letter",
                "К C2 C1 C2 C3|The word goes through C-1, which is empty",
                "К C3 C3 D3|There is already a letter in C-3",
                "К C2 C2|Give a letter, its cell",
                "КО C2 C2 C3|You can add only one letter",
                "W C2 C2 C3|“W” is not a letter of this match’s alphabet"
            })
    void aBadMoveGetsItsCause(String details, String cause) {
        assertThat(Playtest.of(FIELD).refusal(1, "write " + details)).startsWith(cause);
    }

    @Test
    void anUnknownWordStandsIfAllTheOthersAcceptIt() {
        Playtest match = Playtest.of(FIELD, "set players=3", "1 " + NONSENSE);

        assertThat(match.waiting()).containsExactly(2, 3);
        assertThat(match.botMove(3, Bot.Level.GENTLE)).isEqualTo("reject");
        assertThat(match.play(3, "accept")).containsExactly("accept");
        assertThat(match.play(2, "accept")).containsExactly("accept", "word");
        assertThat(match.waiting()).containsExactly(2);
    }

    @Test
    void aThirdRejectionIsAPassAndARoundOfPassesEndsIt() {
        Playtest match = Playtest.of(
                FIELD,
                "set seat2.spare-points=1",
                "1 " + NONSENSE,
                "2 reject",
                "1 " + NONSENSE,
                "2 reject",
                "1 " + NONSENSE);

        assertThat(match.play(2, "reject")).containsExactly("reject", "pass");
        match.play(2, "pass");
        assertThat(match.winners()).containsExactly(2);
    }

    @ParameterizedTest
    @CsvSource({"1.2.0, '[1, 3]'", "1.1.0, []"})
    void seatsThatTieAfterAResignationShareTheWinUnlessTheMatchIsOlder(String release, String winners) {
        Playtest match = Playtest.of("arkush " + release, FIELD, "set players=3", "1 pass", "2 resign", "3 pass");

        assertThat(match.waiting()).containsExactly(1);
        match.play(1, "pass");
        assertThat(match.winners()).hasToString(winners);
    }

    @Test
    void aClaimGoesWithItsWriterAndNoLongerWaitsForASeatThatResigns() {
        String claimed = FIELD + "\nset players=3\n1 " + NONSENSE;

        assertThat(Playtest.of(claimed, "1 resign").waiting()).containsExactly(2);
        Playtest match = Playtest.of(claimed, "3 accept");
        assertThat(match.play(2, "resign")).containsExactly("resigned", "word");
        assertThat(match.waiting()).containsExactly(3);
    }

    @Test
    void theFirstWordMustFitTheFieldAndTheLanguageMustBeInstalled() {
        assertThat(Playtest.setupRefusal(FIELD, "set size=6")).get().asString().contains("БАЛДА has 5 letters");
        assertThat(Playtest.setupRefusal("game word-field", "set language=pl"))
                .get()
                .asString()
                .contains("There is no dictionary “pl”");
    }

    @Test
    void hardFindsTheLongestWord() {
        Playtest match = Playtest.of("game word-field", "set language=en", "set word=plant", "set first=1");
        for (int move = 0; move < 8; move++) {
            WordField field = (WordField) match.seenBy(0).get(0);
            int longest = new English()
                    .nouns()
                    .fit()
                    .filter(word -> field.words().stream()
                                    .noneMatch(made -> made.letters().equals(word))
                            && !word.equals("PLANT"))
                    .filter(word ->
                            field.grid().cells().stream().anyMatch(start -> fits(word, field, List.of(start), 0)))
                    .mapToInt(String::length)
                    .max()
                    .orElseThrow();
            match.play(1 + move % 2, match.botMove(1 + move % 2, Bot.Level.HARD));

            assertThat(match.lastEventsWith("points")).containsExactly("word " + longest);
        }
    }

    /** Whether a word can be laid on from a trail, with exactly one of its letters on an empty cell. */
    private static boolean fits(String word, WordField field, List<Cell> trail, int written) {
        Cell last = trail.get(trail.size() - 1);
        int empty = written + (field.isEmpty(last) ? 1 : 0);
        if (empty > 1
                || (!field.isEmpty(last)
                        && field.letters().charAt(field.grid().indexOf(last)) != word.charAt(trail.size() - 1))) {
            return false;
        }
        return trail.size() == word.length()
                ? empty == 1
                : last.beside().stream()
                        .anyMatch(next -> field.grid().contains(next)
                                && !trail.contains(next)
                                && fits(word, field, Immutables.plus(trail, next), empty));
    }

    @Property(seed = "1", tries = 4)
    void theLowerLevelsPlayOnlyEverydayWordsAndHardNoUnfitOne(@ForAll long seed, @ForAll boolean english) {
        Playtest match = Playtest.of(
                        "game word-field", "set size=6", "set language=" + (english ? "en" : "uk"), "seed " + seed)
                .playOut((play, seat) -> play.botMove(seat, seat == 1 ? Bot.Level.HARD : Bot.Level.NORMAL));
        Nouns nouns = (english ? new English() : new Ukrainian()).nouns();

        assertThat(match.events())
                .filteredOn(event -> event.kind().equals("word"))
                .isNotEmpty()
                .allMatch(word -> nouns.isFit(word.field("word"))
                        && (word.seat().number() == 1 || nouns.isEveryday(word.field("word"))));
    }
}
