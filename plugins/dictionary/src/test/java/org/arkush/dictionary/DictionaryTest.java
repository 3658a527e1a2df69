package org.arkush.dictionary;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.arkush.dictionary.internal.English;
import org.arkush.dictionary.internal.Ukrainian;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DictionaryTest {
    private static final Map<String, Language> LANGUAGES = Map.of("uk", new Ukrainian(), "en", new English());

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "uk|кiт|КІТ",
                "uk|copoкa|СОРОКА",
                "uk|oca|ОСА",
                "uk|м'яч|М’ЯЧ",
                "uk|МʼЯЧ|М’ЯЧ",
                "uk|м`яч|М’ЯЧ",
                "uk|м‘яч|М’ЯЧ",
                "uk|чаи\u0306|ЧАЙ",
                "uk|і\u0308жак|ЇЖАК",
                "uk|i\u0308жак|ЇЖАК",
                "uk|ґудзик|ҐУДЗИК",
                "uk|гудзик|ГУДЗИК",
                "en| Cаt |CAT"
            })
    void aWordIsReadAsItWasMeant(String code, String typed, String meant) {
        Language language = LANGUAGES.get(code);

        assertThat(language.read(typed)).isEqualTo(meant);
        assertThat(language.nouns().has(Nouns.lettersOf(meant))).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "uk,cat,foreign",
        "uk,сыр,foreign",
        "en,кіт5,foreign",
        "en,шлях,foreign",
        "en,ice cream,one-word",
        "uk,’,no-letters"
    })
    void whatIsNotInTheAlphabetIsRefusedWithItsCause(String code, String typed, String cause) {
        assertThatThrownBy(() -> LANGUAGES.get(code).read(typed)).hasMessageContaining("dictionary." + cause);
    }

    @ParameterizedTest
    @CsvSource({"uk,КОТИ", "uk,КИЇВ", "uk,БІГТИ", "en,CATS", "en,LONDON", "en,QUICKLY", "en,XII", "en,MPH"})
    void onlyACommonNounInItsDictionaryFormIsAWord(String code, String word) {
        assertThat(LANGUAGES.get(code).nouns().has(word)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"uk,ДІТИ", "uk,ЛЮДИ", "uk,БАТЬКИ", "uk,ВЕРШКИ", "en,PAJAMAS", "en,TRACKSUIT", "en,DOWNLOAD", "en,APP"})
    void soIsACommonNounThatTheSourceLacks(String code, String word) {
        assertThat(LANGUAGES.get(code).nouns().has(word)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"uk,ІДІОТ", "uk,СВАСТИКА", "uk,КАРМАН", "uk,ОДІЯЛО", "uk,ВЛАСТЬ", "en,IDIOT", "en,GROPE", "en,AALII"})
    void aPersonMayPlayAWordThatTheComputerMustNot(String code, String word) {
        Nouns nouns = LANGUAGES.get(code).nouns();

        assertThat(nouns.has(word)).isTrue();
        assertThat(nouns.isFit(word)).isFalse();
        assertThat(nouns.fit().toList()).doesNotContain(word);
    }

    @Test
    void theComputerSpellsAWordWithItsGeAndItsApostrophe() {
        Nouns nouns = LANGUAGES.get("uk").nouns();

        assertThat(List.of("ҐУДЗИК", "ГУДЗИК", "ҐОРА")).filteredOn(nouns::isFit).containsExactly("ҐУДЗИК");
        assertThat(nouns.written("МЯЧ")).isEqualTo("М’ЯЧ");
        assertThat(nouns.written("БЮРО")).isEqualTo("БЮРО");
    }

    @ParameterizedTest
    @ValueSource(strings = {"internal/nouns", "../dictionary/internal/nouns", "/org/arkush/dictionary/internal/nouns"})
    void aLanguageIsGivenNoFileButThoseBesideItsClass(String path) {
        Language language = new Language("en", "ABC") {};

        assertThatThrownBy(() -> language.text(path)).hasMessageContaining("dictionary.no-list");
    }

    @ParameterizedTest
    @ValueSource(strings = {"uk", "en"})
    void everyListedWordCanBeTyped(String code) {
        assertThatNoException().isThrownBy(LANGUAGES.get(code)::check);
    }

    /** Saved matches rest on these, so a newer dictionary needs a code of its own. */
    @ParameterizedTest
    @CsvSource({"uk,a03756d5535a443f", "en,ea9774526d2b0345"})
    void theReleasedWordsNeverChange(String code, String checksum) throws IOException {
        String folder = "org/arkush/dictionary/internal/";
        List<String> nouns = WordLists.lines(folder + "nouns-" + code + ".txt");
        List<String> everyday = WordLists.lines(folder + "everyday-" + code + ".txt");

        assertThat(everyday).hasSizeGreaterThan(1_000);
        assertThat(Set.copyOf(nouns).containsAll(everyday)).isTrue();
        assertThat(checksumOf(nouns + "" + everyday)).startsWith(checksum);
    }

    /** A fit word that the source lacks is a noun too, so saved matches rest on those as well. */
    @ParameterizedTest
    @CsvSource({"uk,f8fe3ff75dd8892d", "en,b544f32dc7228d71"})
    void norDoTheNounsThatTheFitWordsAdd(String code, String checksum) {
        assertThat(checksumOf(LANGUAGES.get(code).nouns().all().toList().toString()))
                .startsWith(checksum);
    }

    private static String checksumOf(String text) {
        return Hashing.sha256().hashString(text, UTF_8).toString();
    }

    @Tag("release")
    @ParameterizedTest
    @ValueSource(strings = {"uk", "en"})
    void theListsAreWhatTheirSourcesGive(String code) throws IOException {
        Path list = Path.of("src/main/resources/org/arkush/dictionary/internal/nouns-" + code + ".txt");
        List<String> fresh = code.equals("uk") ? WordLists.ukrainian() : WordLists.english();
        if (Boolean.getBoolean("rewrite")) {
            Files.write(list, fresh);
        }

        assertThat(Files.readAllLines(list).equals(fresh))
                .as("run this test with -Drewrite=true")
                .isTrue();
    }
}
