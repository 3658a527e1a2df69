package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import java.io.IOException;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Boards of named places, and moves that take two taps. */
class PlacesInBrowserIT extends BrowserTest {
    @Override
    protected void prepare() throws IOException {
        try {
            for (String game : List.of("sim", "morpion", "lizards-and-snakes")) {
                Assertions.assertThat(
                                arkush.run("plugins", "install", game, "--yes").status())
                        .isZero();
            }
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    @Test
    void twoPointsAreJoinedByTapsInEitherOrderOrByASlide() throws Exception {
        signIn(phone("en"));
        resume("game sim\nset first=1");
        place("B").tap();
        place("B").tap();
        assertThat(page.locator(".pick-guides .chosen")).hasCount(0);
        place("C").tap();
        assertThat(page.locator(".pick-guides .next")).hasCount(5);
        look("phone-sim");
        requireAllInView();
        move(() -> place("A").tap());
        assertThat(page.locator(".history")).containsText("Player 1 joins A and C.");

        awaitTurn();
        move(() -> place("E").dragTo(place("B")));
        assertThat(page.locator(".history")).containsText("Player 2 joins B and E.");
    }

    @Test
    void theKeysReachEveryPlaceAndAScreenReaderHearsWhatIsJoinedAndWhatCanBe() throws Exception {
        signIn(desktop("en"));
        resume("game sim\nset first=1\n1 join A C");
        assertThat(place("A")).hasAttribute("aria-label", "A, Player 1, line to C, last move, can be played");

        place("A").press("Enter");
        assertThat(page.getByText("A is chosen. Now choose one of these: B, D, E, F."))
                .isAttached();
        page.keyboard().press("ArrowDown");
        page.keyboard().press("ArrowRight");
        assertThat(place("E")).isFocused();
        move(() -> page.keyboard().press("Enter"));
        assertThat(page.locator(".history")).containsText("Player 2 joins A and E.");
        assertThat(place("E")).isFocused();
    }

    @Test
    void aMarkThatOneLineFitsTakesOneTapAndAnEndChoosesAmongSeveral() throws Exception {
        signIn(phone("en"));
        resume("game morpion");
        move(() -> place("O-14").tap());
        awaitTurn();
        place("P-14").tap();
        assertThat(page.locator(".pick-guides .dashed")).hasCount(2);
        glance("phone-morpion");
        move(() -> place("T-14").tap());
        assertThat(page.locator(".history")).containsText("marks P14, and draws a line from P14 to T14.");
    }

    @Test
    void aTapOnAnotherAnimalChoosesThatOneInstead() throws Exception {
        signIn(phone("en"));
        resume("game lizards-and-snakes\nset first=1\n1 put B2\n2 put E5\n1 put H2\n2 put E7\n1 put B8");
        assertThat(page.locator(".pick-guides .next")).hasCount(2);
        place("E-5").tap();
        place("E-7").tap();
        move(() -> place("E-6").tap());
        assertThat(page.locator(".history")).containsText("Player 2 crawls from E-7 to E-6.");
    }

    private Locator place(String name) {
        return page.locator(".in-play [data-cell='" + name + "']");
    }

    /** Waits until the last move has been confirmed, and its taps are off the paper. */
    private void awaitTurn() {
        assertThat(page.locator(".in-play [aria-busy=false]")).isAttached();
        assertThat(page.locator(".pick-guides .chosen")).hasCount(0);
    }
}
