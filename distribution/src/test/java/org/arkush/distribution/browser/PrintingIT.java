package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.Media;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrintingIT extends BrowserTest {
    private static final double PIXELS_IN_A_MM = 96 / 25.4;
    /** 297 by 210 mm, in points. */
    private static final Pattern A4_PAGE = Pattern.compile("/MediaBox \\[0 0 84[12][.0-9]* 59[45][.0-9]*]");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sea-battle-improved | 2 | Бульк     | .squares:not(.faint)      | 100
            five-in-a-row       | 1 | 15×15     | .squares:not(.faint)      | 135
            tanchyky            | 2 | Штаб на   | .sheet                    | 297
            pencil-wars         | 2 | лучник    | .true-size svg            | 32
            bulls-and-cows      | 2 | корова    | .ruler                    | 50
            """)
    void aVariantPrintsOnA4AtTrueScaleWithItsRules(String game, int pages, String rule, String part, double width) {
        signIn(desktop("uk").setColorScheme(ColorScheme.DARK));
        choose(game);
        button("Надрукувати бланки").click();
        assertThat(page.locator(".page .rules-in-words").last()).containsText(rule);
        String pdf = new String(
                page.pdf(new Page.PdfOptions()
                        .setPreferCSSPageSize(true)
                        .setPath(Path.of("target/screenshots", game + ".pdf"))),
                StandardCharsets.ISO_8859_1);
        Assertions.assertThat(A4_PAGE.matcher(pdf).results()).hasSize(pages);

        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        Number pixels = (Number) page.locator(part).first().evaluate("part => part.getBoundingClientRect().width");
        Assertions.assertThat(pixels.doubleValue() / PIXELS_IN_A_MM).isCloseTo(width, Assertions.within(0.1));
    }

    @Test
    void unsavedChangesArePrintedAndAreStillThereAfterwards() {
        signIn(phone("en"));
        choose("sea-battle");
        page.getByLabel("Columns").fill("12");
        button("Print blank sheets").tap();
        assertThat(page.locator(".page").first()).containsText("12×10");
        look("phone-blanks");
        page.goBack();
        assertThat(page.getByLabel("Columns")).hasValue("12");
    }
}
