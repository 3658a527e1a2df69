package org.arkush.core.home;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Utf8MigrationTest {
    private static final String TEXT = "name = \"Дідові «ґанок» і їжак\"\r\n";
    private static final String VARIANT = "variants/grandpa.toml";

    @TempDir
    Path root;

    private Home home;

    @BeforeEach
    void createHome() {
        home = new Home(root, Optional.empty());
        home.create();
    }

    private Path save(String name, String text, String charset) throws IOException {
        return Files.writeString(root.resolve(name), text, Charset.forName(charset));
    }

    @ParameterizedTest
    @CsvSource({
        "variants/grandpa.toml,windows-1251",
        "variants/grandpa.toml.txt,UTF-16LE",
        "variants/grandpa.toml,UTF-16BE",
        "plugins/disabled.txt,windows-1251",
        "sources.txt,windows-1251"
    })
    void aFileThatWasReadByGuessingIsRewrittenAndItsOriginalKept(String name, String charset) throws IOException {
        Path file = save(name, TEXT, charset);

        Utf8Migration.runOnce(home);

        assertThat(file).content(UTF_8).isEqualTo(TEXT);
        assertThat(root.resolve("before-utf-8").resolve(file.getFileName())).hasBinaryContent(TEXT.getBytes(charset));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,Морський бій", "UTF-16,Морський бій", "x-UTF-16LE-BOM,Бій", "windows-1252,Café", "KOI8-U,Бій"})
    void aFileThatNeedsNoGuessOrNeverOpenedIsLeftAlone(String charset, String name) throws IOException {
        Path file = save(VARIANT, "name = " + name, charset);

        Utf8Migration.runOnce(home);

        assertThat(file).hasBinaryContent(("name = " + name).getBytes(charset));
        assertThat(root.resolve("before-utf-8")).doesNotExist();
    }

    @Test
    void anInstalledJarsMessagesAreRewrittenAndItsOtherFilesLeftAsTheyAre() throws IOException {
        Path jar = root.resolve("plugins/grandpa.jar");
        byte[] old = TEXT.getBytes("windows-1251");
        try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", true))) {
            Files.write(Files.createDirectory(zip.getPath("arkush")).resolve("messages_uk.properties"), old);
            Files.write(zip.getPath("Rule.class"), old);
        }
        byte[] original = Files.readAllBytes(jar);

        Utf8Migration.runOnce(home);

        try (FileSystem zip = FileSystems.newFileSystem(jar)) {
            assertThat(Files.readString(zip.getPath("arkush/messages_uk.properties")))
                    .isEqualTo(TEXT);
            assertThat(Files.readAllBytes(zip.getPath("Rule.class"))).isEqualTo(old);
        }
        assertThat(root.resolve("before-utf-8/grandpa.jar")).hasBinaryContent(original);
    }

    @Test
    void aFileThatComesAfterTheUpgradeIsNotGuessedAt() throws IOException {
        Utf8Migration.runOnce(home);
        Path file = save(VARIANT, TEXT, "windows-1251");

        Utf8Migration.runOnce(home);

        assertThat(file).hasBinaryContent(TEXT.getBytes("windows-1251"));
    }

    @Test
    void aFileWaitsForTheNextStartIfItsOriginalCannotBeKept() throws IOException {
        Path file = save(VARIANT, TEXT, "windows-1251");
        Path inTheWay = Files.createFile(root.resolve("before-utf-8"));

        Utf8Migration.runOnce(home);
        assertThat(file).hasBinaryContent(TEXT.getBytes("windows-1251"));

        Files.delete(inTheWay);
        Utf8Migration.runOnce(home);
        assertThat(file).content(UTF_8).isEqualTo(TEXT);
    }
}
