package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Whole matches with keys alone. Nothing here puts the focus anywhere, so the page has to. */
class KeyboardIT extends BrowserTest {
    private static final int MOST_TABS = 60;

    @Test
    void seaBattle() {
        start("sea-battle-mini");
        assertThat(page.locator(".piece:focus")).hasAttribute("aria-label", Pattern.compile("Piece on [A-F]-[1-6].*"));
        press(".tray .primary");
        sweep(6);
    }

    @Test
    void fiveInARow() {
        start("tic-tac-toe");
        sweep(3);
    }

    @Test
    void dotsAndBoxes() {
        start("dots-and-boxes");
        while (isOwnTurn(".edges[aria-busy=false]:focus")) {
            move(() -> page.keyboard().press("Enter"));
        }
        assertThat(page.getByLabel("What is drawn"))
                .containsText(Pattern.compile("Player 1’s line: [A-F]-\\d:[A-F]-\\d"));
    }

    @Test
    void bullsAndCows() {
        start("bulls-and-cows");
        while (isOwnTurn(".line-prompt input:focus")) {
            page.keyboard().type("1234");
            move(() -> page.keyboard().press("Enter"));
        }
    }

    @Test
    void paperWar() {
        start("paper-war");
        assertThat(page.locator(".token:focus")).hasAttribute("aria-label", Pattern.compile("\\w+: left half, .+"));
        press(".tray .primary");
        while (isOwnTurn(".surface[aria-busy=false]:focus")) {
            page.keyboard().press("Enter");
            assertThat(page.getByLabel("Where the pen is"))
                    .containsText("left half, halfway to the fold, in the middle");
            move(() -> page.keyboard().press("Enter"));
        }
        assertThat(page.getByLabel("What is drawn")).containsText(Pattern.compile("destroyed tank: left half"));
    }

    @Test
    void pencilWars() {
        start("pencil-wars");
        press(".tray .primary");
        while (isOwnTurn(".surface[aria-busy=false]:focus, .handle:focus, .orders .primary:enabled:focus")) {
            move(() -> press(".orders .primary"));
        }
    }

    private void start(String game) {
        open(desktop("en"));
        press(".card[href$='/" + game + "']");
        press(".opening .primary");
    }

    /** Tabs to a control, and presses it. */
    private void press(String control) {
        assertThat(page.locator(control)).isEnabled();
        for (int tabs = 0; page.locator(control + ":focus").count() == 0; tabs++) {
            Assertions.assertThat(tabs).as(control).isLessThan(MOST_TABS);
            page.keyboard().press("Tab");
        }
        page.keyboard().press("Enter");
    }

    /** Goes to and fro along the rows, and plays each open cell. */
    private void sweep(int width) {
        for (int step = 1; isOwnTurn(".in-play [aria-busy=false] .cell:focus"); step++) {
            if (page.locator(".open:focus").count() > 0) {
                move(() -> page.keyboard().press("Enter"));
            }
            String along = step / width % 2 == 0 ? "ArrowRight" : "ArrowLeft";
            page.keyboard().press(step % width == 0 ? "ArrowDown" : along);
        }
    }

    /** Waits for the focus to be there, or for the result to be announced. */
    private boolean isOwnTurn(String focused) {
        if (!awaitOrEnd(focused)) {
            return true;
        }
        assertThat(page.locator("[aria-live] .headline")).hasText(Pattern.compile("win|[Dd]raw"));
        return false;
    }
}
