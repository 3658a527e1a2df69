package org.arkush.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.arkush.api.Bot;
import org.arkush.api.Event;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.InProcess;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.VariantFile;
import org.arkush.engine.variants.VariantLine;
import org.arkush.engine.variants.VariantWriter;
import org.arkush.engine.words.Language;
import org.arkush.testkit.Playtest;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The variant files that the package offers. */
class ReadyVariantsIT {
    private static Arkush arkush;
    private static Library library;

    @BeforeAll
    static void installThemAllWithNoQuestion(@TempDir Path home) throws Exception {
        arkush = InProcess.withHome(home);
        for (String id : ids()) {
            Arkush.Result installed = arkush.run("plugins", "install", id);
            assertThat(installed.status()).as(installed.out() + installed.err()).isZero();
        }
        library = new Library(
                arkush.plugins().catalogue(), Folders.list(arkush.home().resolve("variants"), ".toml"));
    }

    static List<String> ids() {
        return Folders.list(arkush.folder().resolve("examples"), ".toml").stream()
                .map(file -> VariantFile.stemOf(file.toString()))
                .toList();
    }

    @ParameterizedTest
    @FieldSource("org.arkush.engine.words.Language#BUILT_IN")
    void theIndexListsAtLeastTenInEachLanguage(Language language) throws Exception {
        String listed =
                arkush.run("plugins", "search", "--lang", language.code()).out();
        assertThat(ids()).hasSizeGreaterThanOrEqualTo(10).map(library::variant).allSatisfy(variant -> {
            assertThat(Set.copyOf(variant.proposal().title().byLanguage().values()))
                    .hasSize(2);
            assertThat(Set.copyOf(variant.description().byLanguage().values())).hasSize(2);
            assertThat(listed)
                    .contains(
                            variant.id(),
                            variant.proposal().title().in(language),
                            variant.description().in(language));
        });
    }

    @Test
    void aNamesakeOfTheUsersOwnIsNotTakenForTheOneOnOffer(@TempDir Path otherHome) throws Exception {
        Arkush other = InProcess.withHome(otherHome);
        other.write("variants/dragon.toml", "name = 'Dragon'\nbase = 'sea-battle'");

        assertThat(other.run("plugins", "search", "dragon").out())
                .contains("Dragon")
                .doesNotContain("(installed)", "(an update)");
        assertThat(arkush.run("plugins", "search", "dragon").out()).contains("(installed)");
    }

    @ParameterizedTest
    @MethodSource("ids")
    void botsPlayItToItsEndAndNoFormulaFails(String id) {
        assertThat(playedByBots(library, id).events()).map(Event::kind).doesNotContain("formula-failed");
    }

    @Test
    void aDrawnTankWithAHandicapAndAFormulaGoesAsALineToASecondLauncher(@TempDir Path otherHome) throws Exception {
        String toml = VariantWriter.write(library.variant("own-tank"), library.catalogue());
        assertThat(toml).contains("drawing = ", "[options.seat", "formula]");
        Arkush other = InProcess.withHome(otherHome);
        Path pasted = other.write("pasted.txt", "Try this! " + VariantLine.encode(toml));
        assertThat(other.run("plugins", "install", pasted.toString()).status()).isZero();

        Playtest here = playedByBots(library, "own-tank");
        Playtest there = playedByBots(
                new Library(
                        other.plugins().catalogue(), Folders.list(other.home().resolve("variants"), ".toml")),
                "own-tank");
        assertThat(there.record()).isEqualTo(here.record());
        assertThat(there.rules()).isEqualTo(here.rules());

        String saved = other.pipe(here.record(), "import", "-").out().strip();
        Arkush.Result replayed = other.pipe(other.run("export", saved).out(), "replay", "-", "--json");
        assertThat(withoutLineNumbers(replayed))
                .isEqualTo(withoutLineNumbers(arkush.pipe(here.record(), "replay", "-", "--json")))
                .contains("\"winners\":" + here.winners());
    }

    private static Playtest playedByBots(Library among, String id) {
        return Playtest.of(among, "game " + id, "seed 1")
                .playOut((match, seat) -> match.botMove(seat, Bot.Level.NORMAL));
    }

    private static String withoutLineNumbers(Arkush.Result replay) {
        return replay.out().replaceAll("\"line\":[0-9]+", "");
    }
}
