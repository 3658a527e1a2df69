package org.arkush.engine.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.arkush.api.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TranslationTest {
    private static final Language POLISH = new Language("pl");
    private static final Messages ORIGINALS = Messages.read(Map.of(Language.EN, """
            shots = {0} has {1, plural, one {# shot} other {# shots}}.
            page.round = Round {0}
            page.close = Close
            pair = {0}: {1}
            verbatim = {0}
            """));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        shots      | {0} ma {1                            | syntax
        shots      | {0} ma {99999999}                    | syntax
        shots      | {0} ma {1} i {2}                     | unknown-argument
        shots      | {gracz} ma {1}                       | unknown-argument
        shots      | {0} ma strzały                       | lost-argument
        shots      | '{0}' ma {1}                         | apostrophe
        shots      | {0} ma {1, spellout}                 | format
        shots      | {0} ma {1, number, ::scale/1e999999} | format
        shots      | {0} {1, plural, one {#} other {#}}   | plural
        shots      | {0} ma \u001B[2J{1}                  | control
        page.round | {0, select, 1 {Start} other {{0}}}   | format
        """)
    void aBrokenTextIsNamedAndGivesWayToEnglish(String key, String pattern, String fault) {
        assertThat(new Translation(key, POLISH, pattern, ORIGINALS.originalsOf(key))
                        .fault()
                        .map(Text::key))
                .contains("translation." + fault);
        assertThat(wordsWith(POLISH, Map.of(key, pattern)).say(key, "Ann", 2))
                .isEqualTo(new Words(ORIGINALS, Language.EN).say(key, "Ann", 2));
    }

    @Test
    void aTextCannotMakeAScreenHugeOrHideAUsersWords() {
        Words words = wordsWith(
                POLISH,
                Map.of(
                        "page.close", "{0,select,other{".repeat(20_000),
                        "pair", "{0}{1}".repeat(20),
                        "verbatim", "Nie {0}"));

        assertThat(words.say("page.close")).isEqualTo("Close");
        assertThat(words.say("pair", "a", "b")).isEqualTo("a: b");
        assertThat(words.say(Text.verbatim("Ann"))).isEqualTo("Ann");
    }

    @Test
    void aPluralOfWhatIsNoNumberGivesWayWhenItIsSaid() {
        Words words = wordsWith(POLISH, Map.of("pair", "{0, plural, one {#} few {#} many {#} other {#}} {1}"));

        assertThat(words.say("pair", "Ann", 2)).isEqualTo("Ann: 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        pl | {0}: {1, plural, one {# strzał} few {# strzały} many {# strzałów} other {#}} | 22 | Ann: 22 strzały
        pl | {0}: {1, plural, =1 {strzał} few {# strzały} many {# strzałów} other {#}}    | 12 | Ann: 12 strzałów
        fr | {0} : {1, plural, one {# tir} other {# tirs}}                                | 0  | Ann : 0 tir
        ja | {0}は{1}発                                                                    | 1  | Annは1発
        ja | ''                                                                           | 1  | Ann has 1 shot.
        """)
    void aTextCountsAsItsOwnLanguageDoes(String code, String pattern, int count, String said) {
        assertThat(wordsWith(new Language(code), Map.of("shots", pattern)).say("shots", "Ann", count))
                .isEqualTo(said);
    }

    @Test
    void aRegionFallsBackToItsLanguageAndThenToEnglishOneKeyAtATime() {
        Messages pack = Messages.read(Map.of(
                new Language("pt"), "page.close = Fechar\npage.round = Ronda {0}",
                new Language("pt-br"), "page.round = Rodada d''{0}\npage.gone = Velho"));
        Words words = new Words(ORIGINALS.translatedBy(pack), new Language("pt-br"));

        assertThat(words.patternsUnder("page.")).isEqualTo(Map.of("close", "Fechar", "round", "Rodada d'{0}"));
        assertThat(words.say("shots", "Ann", 1)).isEqualTo("Ann has 1 shot.");
    }

    @Test
    void aPackTranslatesAPhraseThatLacksItsLanguageAndNoOtherThatBeginsAlike() {
        Phrase known = Phrase.inEveryLanguage("A small sea and a short game");
        Words words = wordsWith(POLISH, Map.of(known.key(), "Małe {morze}"));

        assertThat(words.say(known.asText())).isEqualTo("Małe {morze}");
        assertThat(words.say(Phrase.inEveryLanguage("A small sea and a long game")))
                .isEqualTo("A small sea and a long game");
        assertThat(words.say(new Phrase(Map.of(Language.EN, known.in(Language.EN), POLISH, "Własne"))))
                .isEqualTo("Własne");
    }

    @Test
    void coverageCountsNeitherABrokenTextNorOneThatIsStillEnglish() {
        Messages pack = Messages.read(Map.of(POLISH, "shots = {0\npage.round = Runda {0}\npage.close = Close"));

        Coverage coverage = Coverage.of(pack, POLISH, ORIGINALS);

        assertThat(List.of(coverage.total(), coverage.translated(), coverage.unchanged()))
                .containsExactly(3, 1, 1);
        assertThat(coverage.faults()).hasSize(1);
    }

    private static Words wordsWith(Language language, Map<String, String> texts) {
        return new Words(ORIGINALS.translatedBy(Messages.of(Map.of(language, texts))), language);
    }
}
