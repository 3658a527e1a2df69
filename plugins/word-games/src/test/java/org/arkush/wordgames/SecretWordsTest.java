package org.arkush.wordgames;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.arkush.api.Bot;
import org.arkush.api.scene.ListPanel;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretWordsTest {
    private static final String HANGMAN = "game hangman\nset first=1";
    private static final String WORDS = "game words-from-a-word\nset word=математика";

    private static Playtest tried(Playtest match, int seat, String letters) {
        letters.chars().forEach(letter -> match.play(seat, "letter " + (char) letter));
        return match;
    }

    @Test
    void theEndsAreGivenWhereverTheyStandAndAnApostropheIsNotGuessed() {
        Playtest match = Playtest.of(HANGMAN, "1 secret пам'ятка");

        assertThat(match.history(2)).containsExactly("Player 1 has picked a word: П А _ ’ _ _ _ А.");
        assertThat(match.refusal(2, "letter a")).isEqualTo("А is already shown.");
        assertThat(match.play(2, "letter о")).containsExactly("wrong");
        assertThat(match.refusal(2, "letter О")).isEqualTo("You have already tried О.");
        assertThat(tried(match, 2, "мят").play(2, "letter к")).containsExactly("found", "shown");
    }

    @Test
    void rulesThatAllowNoWordAreRefusedAtSetUp() {
        assertThatThrownBy(() -> Playtest.of(HANGMAN, "set formula.may-keep=letters > 30"))
                .hasMessageContainingAll("line 3", "allows no everyday word");
    }

    @Test
    void theSixthWrongLetterEndsAWordAndTheFewerWin() {
        Playtest match = tried(Playtest.of(HANGMAN, "1 secret кіт"), 2, "абвгде");
        assertThat(match.history(0)).endsWith("The word was КІТ.");

        match.play(2, "secret сом");
        assertThat(tried(match, 1, "абвгдо").winners()).containsExactly(1);
    }

    @ParameterizedTest
    @CsvSource({
        "1.2.0, абвгдежі,  абвгде,  [2]",
        "1.2.0, абвгдежзл, абвгде,  []",
        "1.2.0, абвгдежі,  абвгдо,  [1]",
        "1.1.0, абвгдежі,  абвгде,  [1]"
    })
    void withMoreTriesAGuessedWordBeatsAFailedOneAndTwoFailuresDraw(
            String release, String ofTheHelped, String ofTheOther, String winners) {
        Playtest match = Playtest.of(HANGMAN, "arkush " + release, "set seat2.mistakes=9", "1 secret кіт");
        tried(match, 2, ofTheHelped).play(2, "secret сом");

        assertThat(tried(match, 1, ofTheOther).isOver()).isTrue();
        assertThat(match.winners()).hasToString(winners);
    }

    @ParameterizedTest
    @CsvSource({
        "як,3 to 20",
        "абабагаламагаабабагаламага,3 to 20",
        "мама,nothing to guess",
        "dog,not a letter of this match’s alphabet"
    })
    void aSecretMustLeaveALetterToGuess(String word, String cause) {
        assertThat(Playtest.of(HANGMAN).refusal(1, "secret " + word)).contains(cause);
    }

    @Test
    void aSecretWordReachesNoOtherSeatWatcherOrBot() {
        Playtest one = Playtest.of(HANGMAN, "1 secret коса", "2 letter ю");
        Playtest other = Playtest.of(HANGMAN, "1 secret кума", "2 letter ю");

        assertThat(List.of(
                        one.scene(2).panels(),
                        one.seenBy(2).get(0),
                        one.history(2),
                        one.seenBy(0),
                        one.botMove(2, Bot.Level.HARD)))
                .isEqualTo(List.of(
                        other.scene(2).panels(),
                        other.seenBy(2).get(0),
                        other.history(2),
                        other.seenBy(0),
                        other.botMove(2, Bot.Level.HARD)));
        assertThat(one.scene(1).panels()).isNotEqualTo(other.scene(1).panels());
    }

    @Test
    void aWordScoresItsLengthAndDoubleIfNobodyElseHasIt() {
        Playtest match = Playtest.of(WORDS, "1 word мак", "2 word MAK", "2 word тема", "1 word кит", "1 done");
        assertThat(match.refusal(1, "word мати")).isEqualTo("It is not your turn.");
        match.play(2, "done");

        assertThat(match.winners()).containsExactly(2);
        assertThat(((ListPanel) match.scene(0).panels().get(0)).lines().stream().map(match::say))
                .startsWith("Player 1: 9 points. МАК 3, КИТ 6", "Player 2: 11 points. МАК 3, ТЕМА 8")
                .last()
                .asString()
                .startsWith("Nobody found: ")
                .contains("ТЕМАТИКА");
    }

    @ParameterizedTest
    @CsvSource({
        "кіт,МАТЕМАТИКА has no І.",
        "кекс,МАТЕМАТИКА has only one К.",
        "мак,You already have МАК.",
        "ткм,ТКМ is not among the dictionary’s nouns.",
        "математика,The long word itself does not count."
    })
    void aBadWordGetsItsCause(String word, String cause) {
        assertThat(Playtest.of(WORDS, "1 word мак").refusal(1, "word " + word)).isEqualTo(cause);
    }

    @Test
    void aListReachesNoOtherSeatWatcherOrBot() {
        Playtest one = Playtest.of(WORDS, "1 word тематика", "1 word мак");
        Playtest other = Playtest.of(WORDS);

        assertThat(List.of(
                        one.scene(2).panels(),
                        one.seenBy(2).get(0),
                        one.history(2),
                        one.seenBy(0),
                        one.botMove(2, Bot.Level.HARD)))
                .isEqualTo(List.of(
                        other.scene(2).panels(),
                        other.seenBy(2).get(0),
                        other.history(2),
                        other.seenBy(0),
                        other.botMove(2, Bot.Level.HARD)));
    }
}
