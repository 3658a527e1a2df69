package org.arkush.engine.words;

import static org.arkush.engine.Pebbles.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFileTest {
    private static final String CLEAN = "name = \"Дідові «ґанок» і їжак\"\n1 fire Є-2\n";

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true"})
    void aFileFromWindowsReadsTheSameAsACleanOne(String charset, boolean marked) {
        byte[] saved = ((marked ? "\uFEFF" : "") + CLEAN.replace("\n", "\r\n")).getBytes(Charset.forName(charset));
        assertThat(TextFile.decode("a", saved, 1024).text()).isEqualTo(CLEAN);
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1251,Морський бій",
        "UTF-16LE,Морський бій",
        "windows-1252,Café rules",
        "IBM866,Морской бой",
        "KOI8-U,Морський бій",
        "UTF-32LE,rules"
    })
    void anotherEncodingIsRefusedAndNeverGarbled(String charset, String text) {
        assertThat(refusalOf(() -> TextFile.decode("a", ("name = " + text).getBytes(Charset.forName(charset)), 1024)))
                .endsWith("Save it as UTF-8.");
    }
}
