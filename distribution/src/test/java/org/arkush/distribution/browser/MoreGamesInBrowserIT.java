package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import org.arkush.api.sheet.Point;
import org.junit.jupiter.api.Test;

/** The front page's games that are not installed, and one of them from its first tap to its end. */
class MoreGamesInBrowserIT extends SheetInBrowser {
    @Test
    void aGuestFindsOneByItsNameAndSeesItsPictureButCannotAddIt() {
        open(phone("en"), server.address());
        page.getByLabel("Find a game").fill("morp");
        assertThat(page.locator(".more-games li")).hasCount(1);
        assertThat(offer("Morpion").locator(".picture")).isVisible();
        assertThat(offer("Morpion")).isDisabled();
        assertThat(page.locator(".nothing-found")).hasCount(0);
        look("phone-more-games");
    }

    @Test
    void theOperatorAddsItWithOneTapAndPlaysItByStrokesAndTaps() throws Exception {
        open(phone("en"));
        offer("Sprouts").tap();
        assertThat(page.locator(".setup h1")).hasText("Sprouts");
        page.goBack();
        assertThat(page.locator(".card[href$='/sprouts']")).hasCount(1);
        assertThat(offer("Sprouts")).hasCount(0);

        resume("game sprouts\nset spots=2\nset first=1\nseed 1");
        double x = centreOf("1").x();
        double y = centreOf("1").y();
        touch(x, y, x + 12, y + 8, x + 28, y - 8, x + 28, y + 8, x + 12, y - 8, x, y);
        assertThat(page.locator(".refused-at")).isVisible();
        look("phone-sprouts-refused");

        touch(x, y, x + 12, y + 12, x + 26, y + 12, x + 26, y);
        assertThat(page.locator(".drawing .tip")).isVisible();
        move(() -> touch(x + 26, y, x + 26, y - 12, x + 12, y - 12, x, y));
        assertThat(page.locator(".history")).containsText("draws a loop at 1");

        tap("2");
        tap("2");
        move(() -> button("Draw it for me").tap());
        tap("1");
        move(() -> tap("3"));
        tap("2");
        move(() -> tap("4"));
        assertThat(headline()).hasText("Player 2 wins!");
    }

    private Locator offer(String name) {
        return page.locator(".more-games button", new Page.LocatorOptions().setHasText(name));
    }

    private void tap(String spot) {
        touch(centreOf(spot).x(), centreOf(spot).y());
    }

    private Point centreOf(String spot) {
        Locator target = page.locator(".place-targets [data-cell='" + spot + "']");
        return new Point(Double.parseDouble(target.getAttribute("cx")), Double.parseDouble(target.getAttribute("cy")));
    }
}
