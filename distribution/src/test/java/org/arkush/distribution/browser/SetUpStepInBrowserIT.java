package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.arkush.engine.plugins.Folders;
import org.junit.jupiter.api.Test;

class SetUpStepInBrowserIT extends BrowserTest {
    @Override
    protected void prepare() throws IOException {
        Path jar = Folders.list(arkush.folder().resolve("examples"), ".jar").stream()
                .filter(example -> example.getFileName().toString().startsWith("recruits"))
                .findFirst()
                .orElseThrow();
        Files.write(arkush.write("plugins/recruits.jar", ""), Files.readAllBytes(jar));
    }

    @Test
    void aUnitThatIsBoughtJoinsThoseBeingArranged() throws Exception {
        signIn(phone("en"));
        resume("game paper-war\nrule recruits\nseats human,bot:easy\nset first=1\n2 place random\n2 ready");
        assertThat(page.locator(".token")).hasCount(1);
        button("tank for 3").tap();
        assertThat(page.locator(".token")).hasCount(2);
        look("recruits");
        button("Ready").tap();
        assertThat(page.locator(".history")).containsText("Player 1 is ready");
    }
}
