package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import org.junit.jupiter.api.Test;

/** At one phone, a seat's secrets show only after the look-away card, and hide when it hands on. */
class SharedScreenInBrowserIT extends BrowserTest {
    private static final String FIRST_FLEET = """
            game sea-battle
            rule sonar
            set labels=latin
            set width=5
            set height=5
            set fleet=2
            set first=1
            seats human,human
            1 place B4:C4
            """;

    @Test
    void aFleetThatIsTakenBackLiesAsItWasArranged() throws Exception {
        signIn(phone("en"));
        resume(FIRST_FLEET);
        button("Take back").tap();
        lookAlone("Now it is Player 1’s turn");

        assertThat(page.locator(".piece")).hasAttribute("data-cells", "B-4 C-4");
    }

    @Test
    void aSonarsAnswerIsOfferedAndTheTurnsLastShotHidesAnOpenSheet() throws Exception {
        signIn(phone("en"));
        resume(FIRST_FLEET + "2 place A1:B1\n1 sonar B2\n2 fire E5\n");
        Locator secrets = page.locator(".ink-own");
        assertThat(page.locator(".news")).containsText("There is a secret answer for Player 1.");
        requireAllInView();

        button("Answer for Player 1").tap();
        look("shared-screen/look-away");
        button("Back to the game").tap();
        button("Answer for Player 1").tap();
        assertThat(secrets).hasCount(0);
        lookAlone("Only Player 1 may look");
        assertThat(page.locator(".news")).containsText("2 ship cells");

        page.locator("[data-panel=sea-2] [data-cell='E-5']").tap();
        assertThat(headline()).hasText("Player 2’s turn");
        assertThat(secrets).hasCount(0);
    }

    @Test
    void theOthersAreToldToLookAwayFromAWordEvenWhileThePaperShows() throws Exception {
        signIn(phone("en"));
        resume("game hangman\nset first=1\nseats human,human\n");

        assertThat(page.getByText("Everybody else, look away.")).isInViewport();
        assertThat(page.locator(".papers")).isVisible();
        requireAllInView();
        look("shared-screen/over-the-paper");
    }

    private void lookAlone(String title) {
        assertThat(page.locator(".hand-over")).containsText(title);
        page.locator(".mine").tap();
    }
}
