package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class SetUpStepInBrowserIT extends BrowserTest {
    @Override
    protected void prepare() {
        Assertions.assertThat(arkush.run("plugins", "install", "recruits", "--yes").status()).isZero();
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
        assertThat(page.locator(".rosters")).containsText("2 units left");
    }
}
