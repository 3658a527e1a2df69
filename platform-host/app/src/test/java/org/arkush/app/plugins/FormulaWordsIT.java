package org.arkush.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Refusal;
import org.arkush.api.rules.Fact;
import org.arkush.app.support.InProcess;
import org.arkush.engine.formulas.Slots;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.VariantFile;
import org.arkush.engine.words.TextFile;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The words that a formula may quote, in the games and rules that ship. */
class FormulaWordsIT {
    private static Library library;

    @BeforeAll
    static void load(@TempDir Path home) {
        library = InProcess.withHome(home).library();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '~', textBlock = """
            sea-battle            @ earns-another=answer == 'Hit'                @ Did you mean “hit”?
            sea-battle            @ earns-another='sunck' != answer              @ Did you mean “sunk”?
            sea-battle            @ earns-another=answer in ['hit', 'mine']      @ Choose from: 'hit', 'miss', 'sunk'.
            sea-battle            @ earns-another=['hti'].exists(a, a == answer) @ “hti” can never match the fact “answer”
            sea-battle;rule mines @ earns-another=answer == 'bomb'               @ 'mine'
            sea-battle;rule sonar @ earns-another=answer == 'bomb'               @ “bomb” can never match
            sea-battle            @ sinks=standard || kind == 'raft'             @ “raft” can never match
            paper-war             @ earns-another=answer == 'sunk'               @ 'destroyed'
            paper-war             @ worth=unit == 'tanks' ? 2 : 1                @ Did you mean “tank”?
            pencil-wars           @ worth=soldier == 'k' && troop == 'k' ? 2 : 1 @ “k” can never match the fact “soldier”
            pencil-wars           @ worth=troop == 'archer' ? 2 : 1              @ Choose from: 'a', 'k', 'n'.
            pencil-wars;rule fort @ stays-hidden=landmark == 'Fort'              @ Did you mean “fort”?
            words-from-a-word     @ is-a-word=standard || word == 'лего'         @ Did you mean “ЛЕГО”?
            word-field            @ points=word == "М'ЯЧ" ? 9 : letters          @ МЯЧ
            word-field            @ points=word == 'DOG' ? 9 : letters           @ not a letter of this match’s alphabet
            """)
    void aWordThatCanNeverMatchIsRefused(String game, String formula, String cause) {
        assertThat(refusal(game, formula)).get().asString().contains(cause);
        assertThat(refusal(game + ";arkush 1.1.0", formula)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '~', textBlock = """
            sea-battle;rule mines;rule splash             @ earns-another=answer in ['mine', 'splash', 'sunk']
            sea-battle;set ships.raft.shape=XX            @ sinks=kind == 'raft' || kind == ''
            paper-war;set tanks=0                         @ worth=unit == 'tank' ? 2 : 1
            pencil-wars;set archer.count=0;rule barbarian @ worth=troop in ['a', 'b'] || soldier == 'k1' ? 2 : 1
            words-from-a-word                             @ is-a-word=standard || word == 'ЛЕГО' || word < 'К'
            """)
    void oneThatCanIsTaken(String game, String formula) {
        assertThat(refusal(game, formula)).isEmpty();
    }

    @Test
    void everyFactThatIsAWordSaysWhatItCanBe() {
        library.catalogue().games().forEach((id, game) -> {
            Setup setup = Setup.of(library.proposal(id), library.catalogue());
            assertThat(Slots.of(game, library.catalogue().messages()).values().stream()
                            .flatMap(slot -> slot.facts().stream())
                            .filter(fact -> fact.kind() == Fact.Kind.WORD))
                    .allSatisfy(fact ->
                            assertThat(fact.candidates().apply(setup, "Слово")).doesNotContain("Слово"));
        });
    }

    @Test
    void aSavedVariantWithSuchAWordStillPlaysButIsNotTakenAsANewOne(@TempDir Path folder) throws IOException {
        String toml = "name = 'Old'\nbase = 'sea-battle'\n[options.formula]\nearns-another = \"answer == 'sunck'\"";
        Library saved = new Library(library.catalogue(), List.of(Files.writeString(folder.resolve("old.toml"), toml)));

        Playtest match = Playtest.of(saved, "game old", "1 place random", "2 place random");
        assertThat(Playtest.of(library, match.record()).waiting()).isEqualTo(match.waiting());
        assertThat(saved.problems().stream().map(match::say))
                .singleElement()
                .asString()
                .contains("as it was in Arkush 1.1.0", "line 4", "Did you mean “sunk”?");
        assertThatThrownBy(() -> saved.resolve(VariantFile.read(new TextFile("new.toml", toml))))
                .isInstanceOfSatisfying(
                        Refusal.class,
                        refusal -> assertThat(match.say(refusal.reason())).contains("can never match"));
    }

    private static Optional<String> refusal(String game, String formula) {
        return Playtest.setupRefusal(library, "game " + game.replace(';', '\n'), "set formula." + formula);
    }
}
