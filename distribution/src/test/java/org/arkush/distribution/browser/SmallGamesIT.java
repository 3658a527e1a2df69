package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The games that bring marks on cells, edges, four seats and secret text. */
class SmallGamesIT extends BrowserTest {
    @Test
    void fiveInARowIsLostToTheComputerByMouse() {
        signIn(desktop("uk"));
        choose("five-in-a-row");
        page.getByLabel("Сильно").check();
        button("Грати").click();
        for (int turn = 0; !awaitOrEnd("[role=grid][aria-busy=false] .open"); turn++) {
            int cell = 90 + turn * 23 % 40;
            move(() -> page.locator(".open").nth(cell).click());
        }
        assertThat(headline()).hasText("Переможець — Комп’ютер!");
        look("five-in-a-row");
    }

    @Test
    void fourPlayDotsAndBoxesByKeysAndTaps() {
        signIn(desktop("en").setHasTouch(true));
        choose("dots-and-boxes");
        button("Add a player").click();
        button("Add a player").click();
        page.getByLabel("Player 4").selectOption("human");
        button("Play").click();
        for (int turn = 0; !awaitOrEnd(".edges[aria-busy=false]"); turn++) {
            if (turn == 22) {
                look("dots-and-boxes");
                assertThat(button("My sheet (Player 1)")).hasCount(0);
            }
            if (turn % 2 == 0) {
                page.locator(".edges").press("ArrowDown");
                move(() -> page.keyboard().press("Enter"));
            } else {
                move(() -> page.locator(".edge").last().tap());
            }
        }
        assertThat(page.locator(".marks .wash")).hasCount(25);
    }

    @Test
    void twoPeopleKeepTheirNumbersFromEachOtherOnOnePhone() {
        signIn(phone("en"));
        choose("bulls-and-cows");
        page.getByLabel("Player 2").selectOption("human");
        page.getByLabel("Who goes first").selectOption("1");
        button("Play").click();
        for (String secret : List.of("1:0427", "2:9871")) {
            page.locator(".mine").click();
            type("Think of", secret.substring(2));
        }
        type("Guess the secret", "1123");
        assertThat(problem("four different digits")).isVisible();
        for (String guess : List.of("1234", "0247", "9817", "0428")) {
            move(() -> type("Guess the secret", guess));
        }
        assertThat(page.locator("main")).not().containsText(Pattern.compile("0427|9871"));
        look("bulls-and-cows");
        move(() -> type("Guess the secret", "9871"));
        move(() -> type("Guess the secret", "1234"));
        assertThat(headline()).hasText("Player 1 wins!");
    }

    private void type(String field, String text) {
        page.getByLabel(field).fill(text);
        page.locator(".line-prompt [type=submit]").click();
    }

    @Test
    void domineeringIsPlayedByTapsAndThePieIsOneButton() throws Exception {
        signIn(phone("en"));
        resume("game domineering\nrule pie\nset first=1\nset width=4\nset height=3");
        move(() -> page.locator(".edge").nth(1).tap());
        look("phone-domineering");
        move(() -> button("Change sides").tap());
        while (page.locator(".banner.over").count() == 0) {
            move(() -> page.locator(".edge").first().tap());
        }
        assertThat(headline()).containsText("wins!");
    }
}
