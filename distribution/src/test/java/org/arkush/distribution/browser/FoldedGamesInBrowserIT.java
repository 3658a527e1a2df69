package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.arkush.api.sheet.Point;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FoldedGamesInBrowserIT extends SheetInBrowser {
    private static final String NINJAS =
            "set first=1\nset knight.count=0\nset archer.count=0\nset ninja.count=1\nset ninja.health=1\n";
    private static final String NINJAS_READY = "1 place n1 40 40\n1 ready\n2 place n1 197 100\n2 ready\n";

    enum Pointer {
        MOUSE,
        FINGER,
        KEYS
    }

    @ParameterizedTest
    @CsvSource({"MOUSE,human", "MOUSE,bot:gentle", "FINGER,human", "FINGER,bot:gentle", "KEYS,human", "KEYS,bot:gentle"
    })
    void bothGamesPlayToTheirEnd(Pointer pointer, String opponent) throws Exception {
        signIn(pointer == Pointer.FINGER ? phone("en") : desktop("en"));
        String won = opponent.equals("human") ? "Player 1 wins!" : "You win!";

        resume("game paper-war\nseats human," + opponent + "\n" + TANKS + TANKS_READY);
        mark(pointer, 47, 50);
        if (opponent.equals("human")) {
            mark(pointer, 200, 20);
        }
        mark(pointer, 97, 160);
        assertThat(headline()).hasText(won);

        resume("game pencil-wars\nseats human," + opponent + "\n" + NINJAS + NINJAS_READY);
        press(pointer, button("ninja Yuki"));
        press(pointer, button("Move"));
        mark(pointer, 64, 64);
        mark(pointer, 100, 100);
        press(pointer, button("Fold the sheet"));
        assertThat(headline()).hasText(won);
    }

    @Test
    void anArmyIsArrangedByDraggingAndAWholeDefaultWarIsFought() {
        open(desktop("en"));
        assertThat(page.locator(".card[href$='/paper-war'] svg.sheet")).isVisible();
        look("front-page-games");
        choose("tanchyky");
        page.getByLabel("Hard").check();
        look("war-set-up");
        button("Play").click();
        Locator tokens = page.locator(".token");
        assertThat(tokens).hasCount(10);
        tokens.last().dragTo(tokens.first(), new Locator.DragToOptions().setForce(true));
        assertThat(button("Ready")).isDisabled();
        look("war-arranging");
        button("At random").click();
        button("Ready").click();
        for (int shot = 0; !awaitPenOrEnd(); shot++) {
            if (shot == 7) {
                look("war");
            }
            mark(Pointer.MOUSE, 15 + shot * 47 % 120, 15 + shot * 71 % 180);
        }
        assertThat(headline()).hasText("Computer wins!");
    }

    @Test
    void aClickOnTheEnemyShowsTheMirrorAndDrawsNothing() throws Exception {
        signIn(desktop("en"));
        resume("game paper-war\n" + TANKS + TANKS_READY);
        awaitPenOrEnd();
        Point there = onScreen(250, 50);
        page.mouse().click(there.x(), there.y());
        assertThat(page.locator(".lesson")).containsText("Draw on your own half");
        assertThat(page.locator(".mirror")).isVisible();
        assertThat(page.locator(".problem")).hasCount(0);
        assertThat(headline()).hasText("Player 1’s turn");
    }

    @Test
    void aCrossThatKeysHavePlacedIsDrawnBeforeTheFold() throws Exception {
        signIn(desktop("en"));
        resume("game pencil-wars\n" + NINJAS + NINJAS_READY.replace("197 100", "245 40"));
        page.locator(".surface").press("ArrowRight");
        button("Fold the sheet").click();
        assertThat(headline()).hasText("Player 1 wins!");
    }

    @Test
    void everyExtraAtOneScreenKeepsOrdersApart() {
        signIn(desktop("en"));
        choose("pencil-wars");
        page.getByLabel("Player 2").selectOption("human");
        List.of("Barbarian", "Fort", "Order limit", "Simultaneous orders")
                .forEach(rule -> page.getByLabel(rule).check());
        assertThat(page.locator(".margined .rules-in-words")).containsText("Simultaneous orders.");
        button("Play").click();
        for (int seat = 1; seat <= 2; seat++) {
            assertThat(page.locator(".sheet")).hasCount(0);
            page.locator(".mine").click();
            assertThat(page.locator(".token")).hasCount(6);
            button("Ready").click();
            assertThat(page.locator(".mine")).isVisible();
        }
        page.locator(".mine").click();
        button("archer Robin").click();
        button("Shoot").press("Enter");
        mark(Pointer.KEYS, 140, 105);
        assertThat(page.locator(".history")).containsText("archer Robin shoots");
        button("Fold the sheet").click();
        assertThat(page.locator(".mine")).isVisible();
        assertThat(page.locator("main")).not().containsText(Pattern.compile("Robin shoots|dashed line, aimed"));
        page.locator(".mine").click();
        button("Fold the sheet").click();
        assertThat(page.locator(".mine")).isVisible();
        assertThat(page.locator(".history")).containsText(Pattern.compile("is folded|fold the sheet"));
        look("pencil-one-screen");
    }

    @ParameterizedTest
    @CsvSource({"paper-war,false", "pencil-wars,false", "pencil-wars,true"})
    void theSheetVisiblyFoldsAndOnlyThenOpensOnTheResult(String game, boolean onPhone) throws Exception {
        signIn((onPhone ? phone("en") : desktop("en")).setReducedMotion(ReducedMotion.NO_PREFERENCE));
        String name = game + (onPhone ? "-phone" : "");
        if (game.equals("paper-war")) {
            resume(
                    "game paper-war\nset first=1\n1 place random\n1 ready\n2 place tank 250 50\n2 place random\n2 ready");
        } else {
            resume("""
                    game pencil-wars
                    set first=2
                    1 place k1 40 20 k2 110 30 n1 60 90 n2 120 130 a1 20 155
                    1 ready
                    2 place k1 235 30 k2 180 20 n1 260 100 n2 200 110 a1 270 160
                    2 ready
                    2 strike k1 245 41
                    2 strike n2 180 165
                    2 fold
                    1 strike k2 117 20
                    1 shoot a1 97 110""");
            button("ninja Yuki").click();
            Point aim = onScreen(37, 100);
            page.mouse().move(aim.x(), aim.y());
            look(name + "-orders");
        }
        // The clock is stopped, so that each frame can be held still for its screenshot.
        page.clock().install();
        page.clock().pauseAt(System.currentTimeMillis() + 60_000);
        if (game.equals("paper-war")) {
            Point aim = onScreen(47, 50);
            page.mouse().click(aim.x(), aim.y());
        } else {
            button("Fold the sheet").click();
        }
        assertThat(headline()).hasText("Folding…");
        assertThat(page.locator(".history")).not().containsText(Pattern.compile("destroys|Player 2 has"));
        double open = 0;
        int elapsed = 0;
        for (int time : List.of(0, 350, 800, 1200)) {
            page.clock().runFor(time - elapsed + 50L);
            elapsed = time + 50;
            page.evaluate(
                    "time => document.getAnimations().forEach(each => { each.pause(); each.currentTime = time; })",
                    time);
            page.screenshot(new Page.ScreenshotOptions()
                    .setPath(Path.of("target/screenshots", name + "-fold-" + time + ".png")));
            double apart = centreOf(".flap").distanceTo(centreOf(".bed"));
            open = Math.max(open, apart);
            if (time == 800) {
                Assertions.assertThat(apart)
                        .as("the halves lie on each other")
                        .isLessThan(1)
                        .isLessThan(open / 100);
            }
        }
        // The clock still stands, so only the tap can end the fold.
        headline().click();
        assertThat(page.locator(".news")).containsText(Pattern.compile("destroys the tank|Roland \\(head"));
    }

    private void press(Pointer pointer, Locator button) {
        assertThat(button).isEnabled();
        switch (pointer) {
            case MOUSE -> button.click();
            case FINGER -> button.tap();
            case KEYS -> button.press("Enter");
        }
    }

    private void mark(Pointer pointer, double x, double y) {
        awaitPenOrEnd();
        Point there = onScreen(x, y);
        switch (pointer) {
            case MOUSE -> move(() -> page.mouse().click(there.x(), there.y()));
            case FINGER -> {
                if (button("Fire").count() > 0) {
                    touch(x, y);
                    button("Nudge up").tap();
                    move(() -> button("Fire").tap());
                } else {
                    move(() -> touch(x, y));
                }
            }
            case KEYS -> {
                page.locator(".surface").press("Enter");
                List<String> pen = List.of(
                        page.locator(".nib > g").getAttribute("transform").split("[( )]", -1));
                steer(x - Double.parseDouble(pen.get(1)), "ArrowLeft", "ArrowRight");
                steer(y - Double.parseDouble(pen.get(2)), "ArrowUp", "ArrowDown");
                move(() -> page.keyboard().press("Enter"));
            }
        }
    }

    private void steer(double millimetres, String back, String forth) {
        long strides = Math.round(Math.abs(millimetres) / 12);
        for (long stride = 0; stride < strides; stride++) {
            page.keyboard().press(millimetres < 0 ? back : forth);
        }
    }

    private Point centreOf(String selector) {
        BoundingBox box = page.locator(selector).boundingBox();
        return new Point(box.x + box.width / 2, box.y + box.height / 2);
    }
}
