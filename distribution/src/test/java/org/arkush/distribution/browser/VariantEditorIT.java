package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.arkush.engine.plugins.PluginLoading.HOST_VERSION;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class VariantEditorIT extends BrowserTest {
    private static final String NAME = "Grandpa’s <img src=x onerror=alert(1)>";

    @Test
    void conflictsAndImpossibleOptionsShowWhileRulesAreTicked() {
        signIn(desktop("en"));
        choose("sea-battle-improved");
        assertThat(page.locator(".obstacle"))
                .hasText("Salvo and Flagship salvo both decide how many shots a turn has.");
        tick("Salvo").check();
        assertThat(problem("Salvo and Flagship salvo both decide how many shots a turn has."))
                .isVisible();
        assertThat(button("Play")).isDisabled();
        look("conflict");
        tick("Flagship salvo").uncheck();
        assertThat(page.locator(".margined .rules-in-words"))
                .containsText("one shot for every ship that you still have afloat");
        page.getByLabel("Columns").fill("3");
        page.getByLabel("Rows").fill("3");
        assertThat(problem("A sea of 3×3 has no room")).isVisible();
    }

    @Test
    void aVariantIsNamedSavedSharedAndReplacedWithItsNameAsText() {
        signIn(desktop("en"));
        choose("sea-battle-mini");
        tick("Sonar").check();
        page.locator(".house-rule").getByLabel("Sonar uses").fill("1");
        openToKeep();
        button("Save").click();
        assertThat(problem("Give the variant a name.")).isVisible();
        tick("Name").fill(NAME);
        button("Save").click();
        assertThat(page.locator("h1")).hasText(NAME);
        openToKeep();
        Path file = page.waitForDownload(() -> button("Download").click()).path();
        Assertions.assertThat(file)
                .content()
                .contains("rules = [\"sonar\"]", "sonar.uses = 1", "sea-battle-world = \"" + HOST_VERSION + "\"");

        button("Rules").click();
        page.getByLabel("Columns").fill("8");
        button("Keep").click();
        button("Copy as a line").click();
        String line = page.locator("textarea").inputValue();
        look("editor");
        page.locator(".brand").click();
        assertThat(page.locator(".card", new Page.LocatorOptions().setHasText(NAME)))
                .isVisible();
        paste(line);
        assertThat(page.locator("dialog tbody tr")).hasText("Columns68");
        look("differences");
        button("Replace").click();
        assertThat(page.getByLabel("Columns")).hasValue("8");
        assertThat(page.locator("main img")).hasCount(0);

        openToKeep();
        button("Delete").click();
        button("Yes, delete it").click();
        assertThat(page.locator(".card").first()).isVisible();
        assertThat(page.locator(".card", new Page.LocatorOptions().setHasText(NAME)))
                .hasCount(0);

        open(desktop("en"), server.address());
        paste(line);
        button("Play without saving").click();
        button("Play").click();
        assertThat(page.locator("h1")).containsText(NAME);
        assertThat(page.locator("details")).containsText("8×6");
    }

    @Test
    void aVariantThatIsNotSavedKeepsItsLookPastAReloadAndIntoTheRematch() {
        open(phone("en"), server.address());
        paste("name = 'Puddle'\nbase = 'sea-battle-mini'");
        button("Play without saving").click();
        button("Play").click();
        assertThat(page.locator(".for-children .piece .pictured")).hasCount(6);
        page.reload();
        assertThat(page.locator(".for-children .piece .pictured")).hasCount(6);
        look("phone-unsaved-variant");
        openMenu();
        button("Resign").click();
        button("Player 1 resigns").click();
        button("Play again").click();
        assertThat(page.locator("h1")).containsText("Puddle, round 2");
        assertThat(page.locator(".for-children .piece .pictured")).hasCount(6);
    }

    @Test
    void workLeftByAnEarlierReleaseIsSharedAsALinkThenKeptByAGuestAndCarried() {
        open(phone("en"), server.address());
        page.evaluate("work => localStorage.setItem('workshop sea-battle', work)", """
                {"draft": {"base": "sea-battle", "settings": {"width": "12"}}, "earlier": [], "tab": "rules"}""");
        page.navigate(server.address() + "/#/workshop/sea-battle");
        button("Share").tap();
        String link = page.locator("dialog .address").inputValue();

        visit(phone("en"), link);
        assertThat(page.locator(".shared-variant .rules-in-words")).containsText("12×10");
        assertThat(page.locator(".sample .picture").first()).isVisible();
        look("phone-shared-variant");
        button("Change the rules").tap();
        button("Keep").tap();
        tick("Name").fill("Wide sea");
        button("Save").tap();
        assertThat(page.locator(".setup h1")).hasText("Wide sea");
        page.locator(".brand").tap();
        button("Carry my matches to another device").tap();

        visit(phone("en"), page.locator("dialog .address").inputValue());
        button("Bring them here").tap();
        page.locator(".card", new Page.LocatorOptions().setHasText("Wide sea")).tap();
        assertThat(page.locator(".setup").getByLabel("Columns")).hasValue("12");
        openToKeep();
        button("Delete").tap();
        button("Yes, delete it").tap();
        assertThat(page.locator(".card").first()).isVisible();
        assertThat(page.locator(".card", new Page.LocatorOptions().setHasText("Wide sea")))
                .hasCount(0);
    }

    @Test
    void aMatchLooksAsItsSetUpDidWhateverItIsCalled() {
        signIn(desktop("en"));
        choose("sea-battle-mini");
        openToKeep();
        tick("Name").fill("Sunday");
        button("Try it").click();
        assertThat(page.locator(".for-children .piece .pictured")).hasCount(6);
        look("renamed-variant");

        choose("sea-battle-mini");
        openToKeep();
        tick("For a child who cannot read").uncheck();
        button("Choose who plays").click();
        button("Play").click();
        assertThat(page.locator(".piece")).hasCount(6);
        assertThat(page.locator(".for-children, .pictured")).hasCount(0);
    }

    @Test
    void aFileThatCannotBePlayedSaysWhatItNeeds() throws IOException {
        Path file = arkush.write(
                "variants/tide.toml",
                "name = 'Припливи'\nbase = 'sea-battle'\nrules = ['tide']\n[needs]\nmoon = '2.0.0'");
        open(desktop("uk"));
        assertThat(page.locator(".left-out")).containsText("tide.toml, рядок 5: Потрібно встановити moon 2.0.0");
        button("Відкрити варіант").click();
        page.locator("input[type=file]").setInputFiles(file);
        assertThat(page.locator("dialog .problem")).containsText("moon 2.0.0");
        look("needs-plugin");
        Files.delete(file);
    }

    private void openToKeep() {
        button("Change the rules").click();
        button("Keep").click();
    }

    private Locator tick(String rule) {
        return page.getByLabel(rule, new Page.GetByLabelOptions().setExact(true));
    }

    private void paste(String line) {
        button("Open a variant").click();
        page.locator("textarea").fill(line);
        button("Open").click();
    }
}
