package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.nio.file.Path;
import org.arkush.app.support.OneFile;
import org.arkush.app.support.Server;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkbenchInBrowserIT extends BrowserTest {
    @Test
    void anAuthorTriesARuleSavesItAndSeesTheMatchFollowWithBothSeatsViews(@TempDir Path folder) throws Exception {
        try (Server dev = arkush.start("dev", OneFile.rule(folder, "sea-battle", ""))) {
            open(desktop("en"), dev.operatorLink());
            button("Try: Mine").click();
            button("Play").click();
            button("Place the fleet").click();
            page.locator(".in-play [aria-busy=false] .open").first().waitFor();
            assertThat(page.locator("[data-view] .grid")).hasCount(4);

            OneFile.rule(
                    folder,
                    "sea-battle",
                    "rules.replace(SeaBattle.SHOTS_IN_TURN.about(Seat.ONE), (turn, table) -> 7);");
            assertThat(page.locator("main")).containsText("7 shots left");
            assertThat(page.locator(".history")).containsText("Player 1 has placed the fleet.");

            OneFile.rule(folder, "sea-battle", "rules.replase();");
            assertThat(page.locator(".bench .problem")).containsText("Mine.java, line 3");
            look("workbench");
            page.close();
        }
    }
}
