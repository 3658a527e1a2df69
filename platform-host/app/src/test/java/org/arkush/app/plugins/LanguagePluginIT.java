package org.arkush.app.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.InProcess;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A folder with a language's class and its word lists, as an author's editor may save them. */
class LanguagePluginIT {
    private static final String WORDS = "game words-from-a-word\nset language=village\nset word=мятликова\n";

    @TempDir
    Path scratch;

    private Arkush arkush;
    private Path folder;

    @BeforeEach
    void writeTheLanguage() throws IOException {
        arkush = InProcess.withHome(scratch);
        folder = Files.createDirectory(scratch.resolve("village"));
        Files.writeString(folder.resolve("Village.java"), """
                package org.example;
                public class Village extends org.arkush.dictionary.Language {
                    public Village() { super("village", "АВИКЛМОТЯ"); }
                }""");
        list("nouns", "\uFEFFкит\r\nм'ята\r\nмолитва\u00A0\r\n", UTF_8);
        list("everyday", "мак", UTF_8);
    }

    private void list(String name, String text, Charset charset) throws IOException {
        Files.writeString(folder.resolve(name + "-village.txt"), text, charset);
    }

    private String replay(String record) throws Exception {
        var result = arkush.pipe(record, "replay", "-", "--with", folder.toString());
        return result.out() + result.err();
    }

    @Test
    void everyListedWordIsTakenAndTheComputerHintsTheLongestFitOne() throws Exception {
        list("fit", "\uFEFFвилка", Charset.forName("UTF-16LE"));

        assertThat(replay(WORDS + "1 word кит\n1 word м’ята\n1 word молитва"))
                .contains("writes КИТ", "writes М’ЯТА", "writes МОЛИТВА");
        assertThat(arkush.pipe(WORDS, "hint", "-", "--with", folder.toString()).out())
                .contains("word ВИЛКА");
    }

    @Test
    void anEarlierMatchKeepsTheWordsThatWereLostToIt() throws Exception {
        String field = "game word-field\narkush 1.1.0\nset language=village\nset word=итака\nset first=1\n";

        assertThat(replay(field + "1 write к A2 A2 A3 B3\n2 accept")).contains("КИТ, which is not in the dictionary");
    }

    @Test
    void theAuthorsNotesAreNotPackedWithTheLists() throws Exception {
        Files.writeString(folder.resolve("my-passwords.txt"), "secret");
        Path jar = scratch.resolve("village.jar");

        arkush.run("pack", folder.toString(), "-o", jar.toString());

        try (ZipFile zip = new ZipFile(jar.toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName).filter(name -> name.endsWith(".txt")))
                    .containsExactlyInAnyOrder("org/example/nouns-village.txt", "org/example/everyday-village.txt");
        }
    }

    @Test
    void aMissingListIsNamedAndNoGameIsBlamed() throws Exception {
        Files.delete(folder.resolve("nouns-village.txt"));

        assertThat(replay("game hangman\nset language=village"))
                .contains("The plugin with the dictionary “village” has no nouns-village.txt");
    }

    @ParameterizedTest
    @CsvSource({
        "вилка,windows-1251,fit-village.txt is not text in UTF-8",
        "вилкa,UTF-8,“A” is not in the language’s alphabet"
    })
    void checkFindsAFaultyList(String word, String charset, String cause) throws Exception {
        list("fit", word, Charset.forName(charset));

        var result = arkush.run("check", folder.toString(), "--yes");

        assertThat(result.out()).contains(cause);
        assertThat(result.status()).isNotZero();
    }
}
