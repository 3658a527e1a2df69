package org.arkush.engine.variants;

import static org.arkush.engine.Pebbles.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.arkush.api.Seat;
import org.arkush.api.Typed;
import org.arkush.api.options.OwnPiece;
import org.arkush.engine.Boats;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.records.MatchRecord;
import org.arkush.engine.records.RecordReader;
import org.arkush.engine.referee.Seed;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.setup.Setup;
import org.arkush.engine.words.Phrase;
import org.arkush.engine.words.TextFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Seats' own options, own pieces and formulas in variant files, lines and records. */
class OwnRulesInFilesTest {
    private static final Catalogue CATALOGUE = Boats.catalogue();
    private static final String RAFTS = """
            name = "Rafts"
            base = "boats"

            [options]
            fleet = []
            seat1.oars = 3
            "seat2.head-start" = "small"

            [options.rafts.Long]
            name.en = 'Raft #1 = "the {0}"'
            name.uk = "Пліт \\\\ № 1"
            shape = '''
            .H.
            XXX
            '''
            flag = "M1 1H9V5z"

            [options.rafts.Човен-2]   # Ids need no quotes.
            shape = "XX"
            "name.uk" = "Човен # другий"
            name = "Boat"

            [options.seat2.rafts."човен-2"]
            count = 2

            [options.sentence]
            wins = "It's # a = 'sentence'."

            [options.formula]
            wins = \"""standard ||
                'a # b' == "c=d" \"""
            shots-in-turn = 2

            [options.seat2.formula]
            shots-in-turn = "turn"
            """;

    @TempDir
    Path folder;

    @Test
    void aFileSaysItAllInOptions() throws IOException {
        Setup setup = Setup.of(variant(RAFTS).proposal(), CATALOGUE);
        assertThat(setup.get(Boats.RAFTS, Seat.TWO))
                .map(raft -> List.of(
                        raft.id(),
                        Boats.say(raft.name()),
                        raft.get(Boats.COUNT),
                        raft.get(Boats.SHAPE).rows()))
                .containsExactly(
                        List.of("long", "Raft #1 = \"the {0}\"", 1, ".H./XXX"), List.of("човен-2", "Boat", 2, "XX"));
        assertThat(setup.explain())
                .map(Boats::say)
                .contains(
                        "Fleet [4, 2]",
                        "Fleet [1, 4, 2, 2]",
                        "It's # a = 'sentence'. (A formula decides boats.outcome: standard || 'a # b' == \"c=d\")",
                        "For Player 2 only, a formula decides boats.shots-in-turn: turn");
    }

    @Test
    void itIsTheSameAfterBeingWrittenAndSentAsALine() throws IOException {
        Variant original = variant(RAFTS);
        String toml = VariantWriter.write(original, CATALOGUE);
        Variant received = new Library(CATALOGUE, List.of())
                .resolve(VariantFile.read(VariantLine.unpack(new TextFile("pasted", VariantLine.encode(toml)))));
        assertThat(agreed(received)).isEqualTo(agreed(original));
        assertThat(VariantWriter.write(received, CATALOGUE)).isEqualTo(toml).contains("head-start = \"small\"");
        assertThat(VariantDifferences.between(original, received, CATALOGUE)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"engine", "ukraina", "seat1", "backseat2"})
    void aPieceMayHaveAnIdThatLooksLikeALanguageOrASeat(String id) throws IOException {
        Variant original = variant("name = 'a'\nbase = 'boats'\n[options.rafts." + id + "]\nshape = 'XX'");

        Variant saved = variant(VariantWriter.write(original, CATALOGUE));

        assertThat(Setup.of(saved.proposal(), CATALOGUE).get(Boats.RAFTS, Seat.ONE))
                .map(OwnPiece::id)
                .containsExactly(id);
    }

    @Property(seed = "16", tries = 60)
    void anyWordsStayDataInFilesRecordsAndOnScreen(@ForAll("awkwardWords") String words) {
        Proposal proposal = Boats.proposal(
                        "rafts.a.shape=X",
                        "rafts.a.name=" + words,
                        "seat2.rafts.a.name.uk=" + words,
                        "sentence.wins.en=" + words)
                .titled(Phrase.inEveryLanguage("x"));
        Setup setup = Setup.of(proposal, CATALOGUE);
        Library library = new Library(CATALOGUE, List.of());
        String toml =
                VariantWriter.write(new Variant("x", proposal, Phrase.NONE, "", Credits.NONE, Look.PLAIN), CATALOGUE);
        String record = MatchRecord.of(setup.agreed(), Seed.ZERO, List.of()).write();

        assertThat(agreed(library.resolve(VariantFile.read(new TextFile("x", toml)))))
                .isEqualTo(setup.agreed());
        assertThat(RecordReader.read(new TextFile("x", record), library).proposal())
                .isEqualTo(setup.agreed());
        assertThat(Boats.say(setup.get(Boats.RAFTS).get(0).name()))
                .isEqualTo(Typed.tidy(words).isEmpty() ? "a" : Typed.tidy(words))
                .doesNotContainPattern("[\\p{Cc}\\p{Cf}\\p{Cs}]");
    }

    @Provide
    Arbitrary<String> awkwardWords() {
        return Arbitraries.of(
                        " #", "=", "\"", "'", "\\", "{0}", "\n", "\r", "\033[2J", "\u202e", "\u2028", "\ud83d", "🐉",
                        "ї", "$1", "]", "```")
                .list()
                .ofMaxSize(8)
                .map(parts -> String.join("", parts));
    }

    @Test
    void aVariantDropsItsBasesPieceFormulaOrSeat() throws IOException {
        variant(RAFTS);
        assertThat(heir("without = ['rafts.Човен-2', 'formula.wins', 'seat1']").keySet())
                .noneMatch(key -> key.matches(".*човен.*|.*wins|seat1.*"))
                .contains("rafts.long.shape", "formula.shots-in-turn");
        assertThat(heir("without = ['formula']").keySet()).noneMatch(key -> key.contains("formula."));
    }

    @Test
    void aNewNameOrFormulaDoesNotKeepItsBasesWords() throws IOException {
        variant(RAFTS);
        assertThat(heir("[options]\nrafts.long.name = 'Mine'\nformula.wins = 'turn > 9'"))
                .containsEntry("rafts.long.name", "Mine")
                .doesNotContainKeys("rafts.long.name.en", "rafts.long.name.uk", "sentence.wins");
        assertThat(heir("[options]\nsentence.wins.en = 'Ten.'\nformula.wins = 'turn > 9'"))
                .containsEntry("sentence.wins.en", "Ten.")
                .doesNotContainKey("sentence.wins");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [options.rafts.a];count = 1;shape = 'X.X'        | line 5: Option “rafts.a.shape”: The shape is in more than one part.
            [options.rafts.a];count = 1                      | line 4: Option “rafts.a.shape”: Every piece needs a value
            [options.seat2.rafts.a];count = 1                | line 4: Option “rafts.a.shape”: Every piece needs a value
            [options.rafts.a];shape = 'XXXXX/XXXXX';count = 1 | line 4: Option “rafts.a.shape”: It would sink.
            [options.rafts.a];shape = 'X';cuont = 1          | line 5: Option “rafts.a.cuont”: A piece has no “cuont”. Did you mean “count”?
            [options.rafts.a];shape = 'X';flag = 'M0 0H21'   | line 5: Option “rafts.a.flag”: The drawing goes outside its box
            [options.rafts.a];shape = 'X';flag = '<svg>'     | line 5: Option “rafts.a.flag”: The drawing cannot be read at character 1.
            [options.rafts.1a];shape = 'X'                   | line 4: Option “rafts.1a.shape”: A piece’s id is one word
            [options.rafts.floß];shape = 'X'                 | line 4: Option “rafts.floß.shape”: A piece’s id is one word
            [options.rafts.a];shape = 'X';[options.rafts.A];shape = 'X' | line 6: “options.rafts.a.shape”
            [options.raft.a];shape = 'X'                     | line 4: There is no option “raft.a.shape”. Did you mean “rafts.a.shape”?
            [options];rafts = 2                              | line 4: Option “rafts”: Give each piece an id
            [options.seat1];oars = 1;tide = 1                | line 5: Option “seat1.tide”: This must be the same for all players.
            [options.seat3];oars = 1                         | line 4: Option “seat3.oars”: There is no seat 3
            [options.seat2];head-start = 'huge'              | line 4: Option “seat2.head-start”: “huge” is not one of
            [options];tide = 1;seat2.head-start = 'big'      | line 5: Option “seat2.head-start”: This game has no head start
            [options.formula];range = 1;wins = 'turn'        | line 5: Option “formula.wins”: The answer must be yes or no
            [options.formulas];wins = 'true'                 | line 4: There is no option “formulas.wins”. Did you mean “formula.wins”?
            without = ['rafts.a']                            | line 3: The game or variant that this one is based on has no rule or option “rafts.a” to drop.
            """)
    void aFaultGetsItsLineAndCause(String lines, String reason) {
        TextFile file = new TextFile("x.toml", ("name = 'x';base = 'boats';" + lines).replace(';', '\n'));
        assertThat(refusalOf(() -> new Library(CATALOGUE, List.of()).resolve(VariantFile.read(file))))
                .startsWith("x.toml, " + reason);
    }

    @Test
    void aVariantThatCouldNotBeReadBackIsNotWritten() {
        String flag = "M" + "1.0000001 ".repeat(398);
        Proposal proposal = Boats.proposal(Stream.of("", "seat1.", "seat2.")
                .flatMap(seat -> "abcdefgh".chars().mapToObj(id -> seat + "rafts." + (char) id))
                .flatMap(raft -> Stream.of(raft + ".shape=X", raft + ".flag=" + flag))
                .toArray(String[]::new));
        assertThat(refusalOf(() -> VariantWriter.write(
                        new Variant("x", proposal, Phrase.NONE, "", Credits.NONE, Look.PLAIN), CATALOGUE)))
                .endsWith("over 64 KB.");
    }

    @Test
    void inARecordOnlyOwnWordsAndFormulasGoOnPastAHash() {
        String header = "game boats\nset tide=3 # high\nSet Rafts.A.Name = No # 1\nset rafts.a.shape=XH # two\n";
        assertThat(RecordReader.read(new TextFile("x", header), new Library(CATALOGUE, List.of()))
                        .proposal()
                        .settings())
                .isEqualTo(Map.of("tide", "3", "rafts.a.name", "No # 1", "rafts.a.shape", "XH"));
    }

    private static Proposal agreed(Variant variant) {
        return Setup.of(variant.proposal(), CATALOGUE).agreed();
    }

    private Variant variant(String toml) throws IOException {
        return new Library(CATALOGUE, List.of(Files.writeString(folder.resolve("rafts.toml"), toml))).variant("rafts");
    }

    private Map<String, String> heir(String lines) {
        return new Library(CATALOGUE, List.of(folder.resolve("rafts.toml")))
                .resolve(VariantFile.read(new TextFile("heir.toml", "name = 'Heir'\nbase = 'rafts'\n" + lines)))
                .proposal()
                .settings();
    }
}
