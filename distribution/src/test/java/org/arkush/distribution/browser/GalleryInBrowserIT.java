package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.microsoft.playwright.ConsoleMessage;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.distribution.support.Packaged;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The gallery, on a server that runs from the zip. */
class GalleryInBrowserIT extends BrowserTest {
    private static final String NAME = "Kites <img src=x>";

    @Override
    protected void prepare() throws IOException {
        arkush = Packaged.withHome(arkush.home());
    }

    /** A page that waits for a verdict, or a workshop, may ask about an entry that has just gone. */
    @Override
    protected boolean isExpected(ConsoleMessage error) {
        return (error.text().contains("status of 404") && error.location().contains("/api/gallery/"))
                || (error.text().contains("status of 422")
                        && error.location().matches(".*/api/(workshops|variant-files).*"));
    }

    @Test
    void aGuestsShipIsApprovedPlayedInPolishAndInstalledByAnotherLauncher(@TempDir Path elsewhere) throws Exception {
        succeed(arkush, "plugins", "install", "polish", "--yes");

        visit(phone("en"), server.address() + "/#/workshop/sea-battle");
        page.locator(".new-piece input").fill("Kite");
        page.locator(".new-piece button").tap();
        button("Row 4, column 2: empty").tap();
        assertThat(page.locator(".rules-in-words")).containsText("Kite");
        offerAs(NAME, "Anna");
        assertThat(page.locator(".gallery-entry .tag")).hasText("Waits for approval");
        look("gallery/waiting");

        becomeAModerator();
        page.navigate(server.address() + "/#/gallery");
        assertThat(entry(NAME).locator(".differences")).containsText("Kite");
        look("gallery/moderator");
        entry(NAME).locator(".decision .primary").tap();
        assertThat(entry(NAME).locator(".approved-mark")).isVisible();

        open(phone("pl"), server.address());
        page.locator(".games a[href='#/gallery']").tap();
        assertThat(entry(NAME).locator(".illustration .picture")).isVisible();
        assertThat(page.locator(".gallery img")).hasCount(0);
        look("gallery/polish");
        entry(NAME).locator(".primary").tap();
        assertThat(page.locator(".piece[aria-label^=Kite]")).isVisible();
        move(() -> button("Rozstaw flotę").tap());
        page.navigate(server.address() + "/#/gallery");
        assertThat(entry(NAME).locator(".plays")).containsText("1");

        Arkush other = Packaged.withHome(elsewhere);
        String id = Client.of(server)
                .get("gallery?q=kites")
                .ok()
                .at("/entries/0/id")
                .asText();
        succeed(other, "plugins", "source", "add", server.address());
        succeed(other, "plugins", "install", id);
        Assertions.assertThat(other.home().resolve("variants/" + id + ".toml"))
                .content()
                .contains(NAME, "author = \"Anna\"", "[options.ships.");
    }

    @Test
    void aGuestReworksAnEntryWithCreditAndWithdrawsTheResult() {
        publish("Other seas");
        publish("Narrow seas");

        visit(phone("en"), server.address() + "/#/gallery");
        assertThat(entry("Other seas")).isVisible();
        page.getByLabel("Name, game or author").fill("narrow");
        assertThat(page.locator(".entry")).hasCount(1);
        awaitPreview();
        button("Make my own from this").tap();
        offerAs("Narrower", "Bohdan");
        assertThat(page.locator(".gallery-entry .entry")).containsText("Based on: Narrow seas (Olena)");

        awaitPreview();
        button("Make a new version").tap();
        button("Keep").tap();
        button("Offer to the gallery").tap();
        assertThat(page.locator("dialog option:checked")).hasText("A new version of “Narrower”");
        button("Send it").tap();
        assertThat(page.locator(".gallery-entry .entry")).containsText("Version 2");
        assertThat(page.locator(".gallery-entry .entry")).containsText("Based on: Narrow seas (Olena)");

        awaitPreview();
        button("Withdraw this version").tap();
        page.locator("dialog .primary").tap();
        button("Mine").tap();
        assertThat(page.locator(".nothing-found")).hasText("You have offered nothing yet.");
    }

    @Test
    void unsavedWorkOutlivesTheEntryThatItWasMadeFrom() {
        String id = publish("Brief seas");
        visit(phone("en"), server.address() + "/#/workshop/gallery:" + id);
        page.locator(".new-piece input").fill("Kite");
        page.locator(".new-piece button").tap();
        assertThat(page.locator(".rules-in-words")).containsText("Kite");
        page.waitForFunction("id => localStorage.getItem('workshop gallery:' + id).includes('original')", id);

        Client.of(server).withKey().post("gallery/" + id + "/removal", Map.of()).ok();
        page.reload();
        button("Go on with a copy").tap();

        assertThat(page.locator(".rules-in-words")).containsText("Kite");
        offerAs("Lasting seas", "Bohdan");
        assertThat(page.locator(".gallery-entry .entry")).containsText("Based on: Brief seas (Olena)");
    }

    @Test
    void aReportLeadsAModeratorToTakeAnEntryDown() {
        String id = publish("Rude seas");
        visit(phone("en"), server.address() + "/#/gallery/" + id);
        awaitPreview();
        button("Report").tap();
        confirmWith("<b>Rude</b>");
        assertThat(page.getByText("The moderators will look at it.")).isVisible();

        becomeAModerator();
        page.navigate(server.address() + "/#/gallery");
        page.locator(".gallery .categories button", new Page.LocatorOptions().setHasText("Reported"))
                .tap();
        entry("Rude seas").locator("a").tap();
        assertThat(page.locator(".moderating li")).hasText("<b>Rude</b>");
        look("gallery/reported");
        awaitPreview();
        button("Take down").tap();
        confirmWith("Mind your words");
        assertThat(page.locator(".gallery-entry .entry.removed")).containsText("Mind your words");
    }

    private void offerAs(String name, String author) {
        button("Keep").tap();
        page.getByLabel("Name", new Page.GetByLabelOptions().setExact(true))
                .last()
                .fill(name);
        button("Offer to the gallery").tap();
        page.getByLabel("Your name, to sign it").fill(author);
        button("Send it").tap();
        assertThat(page.locator(".gallery-entry h1")).hasText(name);
    }

    /** The buttons below it move when it comes. */
    private void awaitPreview() {
        assertThat(page.locator(".entry .differences")).isVisible();
    }

    private void confirmWith(String reason) {
        page.getByLabel("The reason").fill(reason);
        page.locator("dialog .primary").tap();
    }

    /** Opens a browser of its own, with the token of a visitor who has followed a moderator's link. */
    private void becomeAModerator() {
        visit(phone("en"), server.address() + "/healthz");
        page.evaluate(
                "token => localStorage.setItem('token', token)",
                Client.moderatorOf(server).token());
    }

    private Locator entry(String name) {
        return page.locator(".gallery .entry", new Page.LocatorOptions().setHasText(name));
    }

    @CanIgnoreReturnValue
    private String publish(String name) {
        Map<String, String> offer =
                Map.of("text", "name = '%s'\nbase = 'sea-battle-mini'".formatted(name), "author", "Olena");
        String id = Client.of(server).post("gallery", offer).ok().get("id").asText();
        Client.of(server)
                .withKey()
                .post("gallery/" + id + "/approval", Map.of())
                .ok();
        return id;
    }

    private static void succeed(Arkush launcher, String... command) throws Exception {
        Arkush.Result result = launcher.run(command);
        Assertions.assertThat(result.status()).as(result.err()).isZero();
    }
}
