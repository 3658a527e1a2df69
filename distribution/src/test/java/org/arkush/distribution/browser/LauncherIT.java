package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.ReducedMotion;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** The front page, play for a small child, sounds and small screens. */
class LauncherIT extends BrowserTest {
    private static final String COUNT_NOTES = """
            window.notes = 0;
            const stop = AudioScheduledSourceNode.prototype.stop;
            AudioScheduledSourceNode.prototype.stop = function (when) { window.notes++; stop.call(this, when); };""";

    @Test
    void unfinishedMatchesComeFirstAndThenTheGameWithTheMostWaysToPlay() throws Exception {
        arkush.pipe("game tic-tac-toe\nset first=1", "import", "-");
        open(desktop("en"));
        assertThat(page.locator("main h2").first()).hasText("Go on playing");
        Assertions.assertThat(page.locator(".card :is(h3, h4):visible").allTextContents())
                .startsWith(
                        "Sea battle",
                        "Mini sea battle",
                        "Improved sea battle",
                        "Pencil wars",
                        "Paper war",
                        "Tic-tac-toe")
                .containsSubsequence("Five in a row", "Four in a row")
                .doesNotHaveDuplicates()
                .doesNotContain("Salvo sea battle");
    }

    @Test
    void aNewcomerSeesWhereToStartAndFindsTheFrontPageAsItWasLeft() {
        open(phone("en"), server.address());
        for (String game :
                List.of("sea-battle", "sea-battle-mini", "sea-battle-improved", "pencil-wars", "paper-war")) {
            assertThat(card(game)).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(1));
        }
        page.locator("section[data-category=words] button").tap();
        assertThat(button("Words")).isFocused();
        assertThat(page.locator(".card h3")).hasText(new String[] {"Hangman", "Word field", "Words from a word"});
        page.getByLabel("Which games to show").selectOption("For one");
        assertThat(card("word-field")).hasCount(0);
        look("phone-one-kind");

        page.getByLabel("Which games to show").selectOption("For anybody");
        page.getByLabel("Find a game").fill("<b>chess");
        assertThat(page.locator(".nothing-found")).containsText("There is no game like “<b>chess” here yet.");
        look("phone-nothing-found");

        page.getByLabel("Find a game").fill("SEA-battles");
        card("sea-battle-salvo").scrollIntoViewIfNeeded();
        Object scrolled = page.evaluate("scrollY");
        Assertions.assertThat(scrolled).isNotEqualTo(0);
        touch(card("sea-battle-salvo"));
        assertThat(page.locator(".setup")).isVisible();
        page.goBack();
        assertThat(card("sea-battle-salvo")).isFocused();
        assertThat(page.getByLabel("Find a game")).hasValue("SEA-battles");
        Assertions.assertThat(page.evaluate("scrollY")).isEqualTo(scrolled);
    }

    private Locator card(String game) {
        return page.locator(".card[href$='/" + game + "']");
    }

    @Test
    void aChildPlaysMiniToItsEndByPicturesAlone() {
        open(phone("uk"));
        page.locator(".card:has(.pictured)").tap();
        assertThat(page.getByLabel("Лагідно")).isChecked();
        page.locator(".icon-play").tap();
        assertThat(page.locator(".piece .pictured")).hasCount(6);
        page.locator(".icon-dice").tap();
        assertThat(page.locator(".tray .primary")).isInViewport();
        look("child-placing");
        page.locator(".icon-tick").tap();
        assertThat(page.locator(".pointing")).isVisible();
        Assertions.assertThat(page.locator(".open").first().boundingBox().width).isGreaterThan(48);
        for (int shots = 0; !awaitOrEnd("[aria-busy=false] .open"); shots++) {
            if (shots == 8) {
                assertThat(page.locator(".turn-sign .icon-finger")).isVisible();
                assertThat(page.locator(".thumbnail")).isInViewport();
                look("child-battle");
            }
            move(() -> page.locator(".open").first().tap());
        }
        assertThat(page.locator(".turn-sign :is(.icon-cup, .icon-sad)")).isInViewport();
        look("child-result");
    }

    @Test
    void movesAreHeardUntilSoundsAreTurnedOffAndThatIsRemembered() {
        open(desktop("en"));
        page.addInitScript(COUNT_NOTES);
        startFiveInARow();
        page.reload();
        move(() -> page.locator(".open").first().click());
        page.waitForFunction("() => window.notes > 0");

        page.getByLabel("Sounds").click();
        page.reload();
        assertThat(page.getByLabel("Sounds")).not().isChecked();
        move(() -> page.locator(".open").first().click());
        move(() -> page.locator(".open").first().click());
        Assertions.assertThat(page.evaluate("window.notes")).isEqualTo(0);
    }

    @Test
    void inkIsSeenBeingDrawnUnlessMotionIsReduced() {
        open(desktop("en"));
        Locator stroke = page.locator(".card .marks .stroke").first();
        assertThat(stroke).hasCSS("animation-name", "none");
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.NO_PREFERENCE));
        assertThat(stroke).hasCSS("animation-name", "being-drawn");
    }

    @Test
    void aCellTooSmallForAFingerIsChosenFirstAndThenConfirmed() {
        open(phone("en"));
        startFiveInARow();
        page.locator("[data-cell=B-2]").tap();
        page.locator("[data-cell=C-2]").tap();
        look("phone-small-cells");
        move(() -> button("Mark").tap());
        assertThat(page.locator(".history li")).hasText("Player 1 marks C-2.");

        openMenu();
        button("How to play").tap();
        assertThat(page.locator("dialog .guide .picture")).hasCount(2);
        look("phone-how-to-play");
    }

    private void startFiveInARow() {
        choose("five-in-a-row");
        page.getByLabel("Player 2").selectOption("human");
        page.getByLabel("Who goes first").selectOption("1");
        button("Play").click();
        awaitOrEnd("[aria-busy=false] .open");
    }

    @Test
    void aBrowserThatIsTooOldIsToldSoInBothLanguages() {
        open(phone("en"));
        assertThat(page.locator(".old-browser")).isHidden();
        page.addInitScript("CSS.supports = condition => !condition.includes(':has')");
        page.reload();
        assertThat(page.locator(".old-browser")).isVisible();
        assertThat(page.locator(".old-browser")).containsText(Pattern.compile("застарий.*Firefox \\d+"));
        assertThat(page.locator("main")).hasCount(0);
    }

    @Test
    void theFrontPageComesInFewRequestsAndAsksForNothingTwice() {
        signIn(phone("en"));
        List<String> asked = new ArrayList<>();
        page.onRequest(request ->
                asked.add(request.method() + " " + URI.create(request.url()).getPath()));
        page.navigate(server.address() + "/#/");
        assertThat(page.locator(".card").first()).isVisible();

        asked.removeIf(request -> request.matches(".*(picture|svg|png|webmanifest|woff2|waiting|screens-\\w+\\.js)"));
        Assertions.assertThat(asked).doesNotHaveDuplicates().hasSizeLessThan(12);
        Assertions.assertThat(asked.subList(asked.indexOf("GET /api/session"), asked.size()))
                .as("what waits for the session")
                .containsExactly("GET /api/session", "PUT /api/token");
    }

    @Test
    void aScreenThatDidNotLoadOffersAReload() {
        signIn(phone("en"));
        page.route("**/screens-*.js", route -> route.abort("connectionreset"), new Page.RouteOptions().setTimes(1));
        page.navigate(server.address() + "/#/new/sea-battle");
        button("Reload the page").click();
        assertThat(page.locator(".setup")).isVisible();
    }
}
