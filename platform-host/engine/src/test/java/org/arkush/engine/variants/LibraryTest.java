package org.arkush.engine.variants;

import static org.arkush.engine.Pebbles.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.arkush.api.GameCategory;
import org.arkush.api.GameMetadata;
import org.arkush.api.options.Option;
import org.arkush.api.rules.RuleInfo;
import org.arkush.engine.Pebbles;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Phrase;
import org.arkush.engine.words.TextFile;
import org.arkush.engine.words.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LibraryTest {
    private static final Catalogue CATALOGUE = Pebbles.catalogue(
            Pebbles.rule(
                    RuleInfo.of("tax", "pebbles", Option.range("rate", 1, 5).orElse(1)), rules -> {}),
            Pebbles.rule("toll", rules -> {}));
    private static final Words WORDS = new Words(CATALOGUE.messages(), Language.EN);
    private static final String TAXED =
            "name = 'Taxed';base = 'pebbles';rules = ['tax'];[options];heap = 20;tax.rate = 2";

    @TempDir
    Path folder;

    @Test
    void aVariantIsItsDifferenceFromItsBase() throws IOException {
        write("Taxed heap.TOML", TAXED);
        write(
                "b.toml",
                "id = 'Мито';name.en = 'Toll';name.uk = 'Мито';BASE\u00a0= 'Taxed-Heap';rules = ['TOLL'];without = ['tax'];[options];takes = [1, 2]");
        assertThat(library().proposal("мито"))
                .isEqualTo(new Proposal(
                        "pebbles",
                        Set.of("toll"),
                        Map.of("heap", "20", "takes", "[1,2]"),
                        new Phrase(Map.of(Language.EN, "Toll", new Language("uk"), "Мито"))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            name = 'x';base = pebbles                        | line 2: This is not valid TOML
            name = 'x';base = 'pebbles';rulse = []           | line 3: A variant has no key “rulse”. Did you mean “rules”?
            name = 'x';base = 'pebbles';[option];heap = 3    | line 4: A variant has no key “option”. Did you mean “options”?
            name = 5;base = 'pebbles'                        | line 1: “name” must be text in quotes.
            name = 'x';base = 'pebbles';rules = 'tax'        | line 3: “rules” must be a list
            name = 'x';base = 'pebbles';[options];heap = [7] | line 4: Option “heap”: “[7]” is not a whole number
            name = 'x';base = 'pebbles';[options];heap = 7.5 | line 4: Option “heap”: “7.5” is not a whole number
            name = 'x';base = 'pebbles';[options];haep = 7   | line 4: There is no option “haep”. Did you mean “heap”?
            name = 'x';base = 'pebbles';[options];rules = [] | line 4: “rules” is not an option. Move it above [options].
            name = 'x';base = 'pebbles';[options];takes = [2];heap = 3 | line 4: The last pebble could not be taken.
            name = 'x';base = 'pebles'                       | line 2: There is no game or variant “pebles”. Did you mean “pebbles”?
            name = 'x';base = 'broken'                       | line 2: These variants are based on each other in a cycle: broken → broken.
            name = 'x';base = 'taxed';without = ['toll']     | line 3: The game or variant that this one is based on has no rule or option “toll” to drop.
            name = 'x';base = 'pebbles';for-children = 'yes' | line 3: “yes” is not one of
            name = 'x';base = 'pebbles';age = 0              | line 3: “0” is not a whole number from 1 to 99.
            name = 'x';base = 'pebbles';minutes = 'long'     | line 3: “long” is not a whole number from 1 to 999.
            name = 'x';base = 'pebbles';[options];age = 5    | line 4: There is no option “age”.
            name = 'x';base = 'pebbles';pictures = 'M1 1'    | line 3: “pictures” must be a table
            name = 'x';base = 'pebbles';[pictures];verbatim = '<svg>' | line 4: “pictures.verbatim” must be SVG path data
            name = 'x';base = 'pebbles';[pictures];pebble = 'M1 1H9'  | line 4: A variant has no key “pebble”.
            name = 'x'                                       | line 1: The key “base” is missing
            id = '../x';name = 'x';base = 'pebbles'          | line 1: “../x” cannot be an id.
            id = 'pebbles';name = 'x';base = 'pebbles'       | line 1: The id “pebbles” belongs to another
            name = 'x';base = 'pebbles';rules = ['levy'];[needs];levies = '1.2' | line 5: This needs levies 1.2.0 or newer.
            name = 'x';base = 'pebbles';[needs];tax = '1.10.0' | line 4: This needs tax 1.10.0 or newer.
            """)
    void aBrokenFileGetsItsLineAndCauseAndHarmsNoOther(String lines, String reason) throws IOException {
        write("taxed.toml", TAXED);
        write("broken.toml", lines);
        assertThat(library().problems())
                .map(WORDS::say)
                .singleElement()
                .asString()
                .contains("broken.toml, " + reason);
        assertThat(library().variants()).extracting(Variant::id).containsExactly("taxed");
    }

    @Test
    void aFileCopiedFromAChatKeepsItsEmojiAndLosesItsFence() throws IOException {
        write("a.toml", "```toml;name = '👩\u200d🎨';base = 'pebbles';```");
        assertThat(library().proposal("a").title()).isEqualTo(Phrase.inEveryLanguage("👩\u200d🎨"));
    }

    @Test
    void aHugeOrBottomlessFileIsRefused() throws IOException {
        write("big.toml", TAXED + ";#" + "x".repeat(VariantFile.MOST_BYTES));
        write("deep.toml", "name = " + "[".repeat(30_000) + "]".repeat(30_000));
        write("long.toml", TAXED.replace("base", "description = \"" + "\\\\ ".repeat(15_000) + "\";base"));
        assertThat(library().problems())
                .map(WORDS::say)
                .satisfiesExactly(
                        big -> assertThat(big).endsWith("the file is over 64 KB."),
                        deep -> assertThat(deep).contains("deep.toml, line 1"),
                        wordy -> assertThat(wordy).contains("line 2: “description” is longer than"));
    }

    @Test
    void aSharedLineCarriesTheWholeVariantToALibraryThatLacksItsBase() throws IOException {
        write("taxed.toml", TAXED);
        write(
                "mine.toml",
                "name = 'a \"b\" \\ <c>';description.uk = 'Опис';description.en = 'About';author = 'Дід';base = 'taxed';[options];takes = [1, 3]");
        Variant original = library().variant("mine");
        String line = VariantLine.encode(VariantWriter.write(original, CATALOGUE));

        String inAChat = "Try this: " + line.substring(0, 60) + "\n" + line.substring(60) + " and tell me";
        Variant received = new Library(CATALOGUE, List.of())
                .resolve(VariantFile.read(VariantLine.unpack(new TextFile("pasted", inAChat))));
        assertThat(received.id()).isEqualTo("mine");
        assertThat(VariantDifferences.between(original, received, CATALOGUE)).isEmpty();
        assertThat(refusalOf(() -> new Library(Pebbles.catalogue(), List.of())
                        .resolve(VariantFile.read(VariantLine.unpack(new TextFile("pasted", line))))))
                .contains("This needs tax 1.0.0");
        assertThat(refusalOf(() -> VariantLine.unpack(new TextFile("pasted", line.substring(0, line.length() - 9)))))
                .contains("cut short");
    }

    @Test
    void aLookIsInheritedUnlessChangedAndSurvivesBeingWrittenOut() throws IOException {
        write("small.toml", "name = 'a';base = 'pebbles';for-children = true;[pictures];seat.player = 'M1 1H9'");
        write("heir.toml", "name = 'b';base = 'small';[pictures];verbatim = 'm2,2 v5z'");
        write("grown.toml", "name = 'c';base = 'small';for-children = false");
        Look look = new Look(true, Map.of("seat.player", "M1 1H9", "verbatim", "m2,2 v5z"), GameMetadata.NONE);
        assertThat(library().look("heir")).isEqualTo(look);
        assertThat(library().look("grown").forChildren()).isFalse();
        assertThat(library().look("pebbles")).isEqualTo(Look.PLAIN);

        TextFile written =
                new TextFile("copy.toml", VariantWriter.write(library().variant("heir"), CATALOGUE));
        assertThat(library().resolve(VariantFile.read(written)).look()).isEqualTo(look);
    }

    @Test
    void figuresAreInheritedAndWrittenOutButBeingFeaturedIsNotInherited() throws IOException {
        write("quick.toml", "name = 'a';base = 'pebbles';age = 4;minutes = 5;featured = true");
        write("heir.toml", "name = 'b';base = 'quick';minutes = 20");
        TextFile written = new TextFile("", VariantWriter.write(library().variant("quick"), CATALOGUE));

        assertThat(library().look("heir").metadata())
                .isEqualTo(GameMetadata.NONE.withAge(4).withMinutes(20));
        assertThat(library().resolve(VariantFile.read(written)).look().metadata())
                .isEqualTo(GameMetadata.NONE.withAge(4).withMinutes(5).withFeatured(true));
    }

    @Test
    void aCategoryIsInheritedAndWrittenOut() throws IOException {
        write("riddle.toml", "name = 'a';base = 'pebbles';category = 'Puzzles'");
        write("heir.toml", "name = 'b';base = 'riddle'");
        TextFile written = new TextFile("", VariantWriter.write(library().variant("heir"), CATALOGUE));

        assertThat(library()
                        .resolve(VariantFile.read(written))
                        .look()
                        .metadata()
                        .category())
                .contains(GameCategory.PUZZLES);
    }

    @Test
    void pastedTextGetsNoMadeUpFileName() {
        assertThat(VariantFile.read(new TextFile("", "name = 'Big heap'\nbase = 'pebbles'"))
                        .id())
                .isEqualTo("big-heap");
        assertThat(refusalOf(() -> VariantFile.read(new TextFile("", "\nname = 5"))))
                .startsWith("Line 2: ");
    }

    @Test
    void differencesInLookAndChoicesAreToldInWords() throws IOException {
        write("a.toml", "name = 'a';base = 'pebbles';[pictures];value.true = 'M1 1H9'");
        write(
                "b.toml",
                "name = 'a';base = 'pebbles';for-children = true;options.first = 2;[pictures];value.true = 'M1 1H8'");

        assertThat(differences())
                .containsExactly(
                        "For a child who cannot read: — → yes",
                        "The picture for “yes”: drawn → drawn another way",
                        "Who goes first: Random → 2");
    }

    @Test
    void aShortLineCannotUnpackIntoAHugeFile() {
        assertThat(refusalOf(
                        () -> VariantLine.unpack(new TextFile("pasted", VariantLine.encode(" ".repeat(10_000_000))))))
                .endsWith("over 64 KB.");
    }

    @Test
    void differencesNameWhatChangedAndNothingElse() throws IOException {
        write("a.toml", TAXED);
        write("b.toml", TAXED.replace("20", "21").replace("['tax']", "['tax', 'toll']"));
        assertThat(differences()).containsExactly("pebbles.option.heap: 20 → 21", "toll.name: — → switched on");
    }

    private List<String> differences() {
        return VariantDifferences.between(library().variant("a"), library().variant("b"), CATALOGUE).stream()
                .map(each ->
                        WORDS.say(each.subject()) + ": " + WORDS.say(each.before()) + " → " + WORDS.say(each.after()))
                .toList();
    }

    private void write(String name, String lines) throws IOException {
        Files.writeString(folder.resolve(name), lines.replace(';', '\n'));
    }

    private Library library() {
        return new Library(CATALOGUE, Folders.list(folder, ".toml"));
    }
}
