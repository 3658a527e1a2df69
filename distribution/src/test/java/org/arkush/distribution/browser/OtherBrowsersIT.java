package org.arkush.distribution.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.IntConsumer;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.Release;
import org.arkush.app.support.Server;
import org.arkush.distribution.support.DrivenBrowser;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** Whole matches with a real pointer. WebKitGTK is the nearest to an iPhone that Linux has. */
@Tag(Release.ONLY)
class OtherBrowsersIT {
    private static final String OVER = ".banner.over";

    @TempDir
    Path home;

    @Test
    @Tag("firefox")
    void inFirefox() throws IOException {
        try (DrivenBrowser browser = DrivenBrowser.firefox()) {
            playBothGames(browser, "firefox");
        }
    }

    @Test
    @Tag("webkit")
    void inWebKit() throws IOException {
        try (DrivenBrowser browser = DrivenBrowser.webKit()) {
            playBothGames(browser, "webkit");
        }
    }

    private void playBothGames(DrivenBrowser browser, String name) throws IOException {
        try (Server server = Server.serve(InProcess.withHome(home), 0)) {
            browser.driver().get(server.operatorLink());
            // WebDriver does not wait out the pause that new buttons keep against double taps.
            browser.driver().executeScript("document.documentElement.style.setProperty('--tail', '0ms')");
            play(
                    browser,
                    "sea-battle",
                    ".in-play [aria-busy=false] .open",
                    shot -> browser.find(".in-play .open:not([aria-label*=','])")
                            .click());
            browser.screenshot(name + "-sea-battle");

            browser.find(".brand").click();
            play(browser, "paper-war", ".surface[aria-busy=false]", shot -> {
                WebElement sheet = browser.find(".sheet-frame");
                double millimetre = sheet.getRect().width / 297.0;
                // From the sheet's middle, all over the left half.
                new Actions(browser.driver())
                        .moveToElement(sheet, (int) (-(15 + shot * 47 % 115) * millimetre), (int)
                                ((shot * 71 % 160 - 80) * millimetre))
                        .click()
                        .perform();
            });
            browser.screenshot(name + "-paper-war");
        }
    }

    private static void play(DrivenBrowser browser, String game, String myTurn, IntConsumer shoot) {
        browser.find(".card[href$='/" + game + "']").click();
        browser.find(".opening .primary").click();
        browser.find(".history li");
        browser.move(() -> browser.find(".tray .primary:enabled").click());
        int shots = 0;
        while (browser.find(myTurn + ", " + OVER) != null && browser.count(OVER) == 0) {
            int shot = shots++;
            browser.move(() -> shoot.accept(shot));
        }
        assertThat(shots).isGreaterThan(3);
        assertThat(browser.find(".headline").getText()).matches("You win!|Computer wins!");
    }
}
