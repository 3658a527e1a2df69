package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class LanguagesInBrowserIT extends BrowserTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    @Test
    void aPackIsInTheChooserAsSoonAsItIsInstalledAndItsTextsStayText() throws Exception {
        Path texts = arkush.write("german/messages_de.properties", """
                page.home.games = %1$s
                page.home.start = {0, plural, one {kaputt
                sea-battle.name = %1$s
                """.formatted(MARKUP));
        Path jar = arkush.home().resolve("german.jar");
        arkush.run("pack", texts.getParent().toString(), "-o", jar.toString());
        open(phone("en"));
        page.locator("header").getByText("Plugins").click();
        assertThat(page.locator("[data-offer=polish]")).containsText("model-translated");

        page.locator("input[type=file]").setInputFiles(jar);
        button("Yes, install").click();
        assertThat(page.locator("select.languages option")).hasText(new String[] {"Українська", "English", "Deutsch"});
        page.locator("select.languages").selectOption("de");
        assertThat(page.locator("html")).hasAttribute("lang", "de");
        page.locator(".brand").click();

        assertThat(page.locator("main h2").first()).hasText(MARKUP);
        assertThat(page.locator("main")).containsText("Start here");
        assertThat(page.locator(".card").getByText(MARKUP).first()).isVisible();
        look("language-pack");

        open(phone("de-AT"), server.address());
        assertThat(page.locator("main h2").first()).hasText(MARKUP);
    }
}
