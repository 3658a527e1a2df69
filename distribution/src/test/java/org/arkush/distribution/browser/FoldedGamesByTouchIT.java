package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The folded games on the smallest phone, upright and on its side. */
class FoldedGamesByTouchIT extends SheetInBrowser {
    /** Each of seat 2's heads is within reach of one of seat 1's soldiers, though the first knight has to step. */
    private static final String ARMIES = """
            game pencil-wars
            set first=1
            set opening=5
            set knight.health=1
            set ninja.health=1
            set archer.health=1
            1 place k1 17 20 k2 115 24 n1 20 90 n2 130 90 a1 20 160
            1 ready
            2 place k1 212 20 k2 197 80 n1 240 90 n2 180 140 a1 237 160
            2 ready""";

    @ParameterizedTest
    @CsvSource({"360,640", "640,360"})
    void aStepFiveAttacksAndTheFoldTakeSixTouches(int width, int height) throws Exception {
        signIn(phone("uk").setViewportSize(width, height));
        resume(ARMIES);
        page.evaluate("window.touches = 0, addEventListener('touchstart', () => touches++, true)");
        assertThat(page.locator(".mirror")).isVisible();
        look("pencil-wars-" + width);
        BoundingBox corner = button("Зігнути аркуш").boundingBox();

        touch(17, 35, 37, 35, 70, 35, 85, 20);
        for (double[] aim : new double[][] {{100, 80}, {57, 90}, {117, 143}, {60, 160}}) {
            assertThat(page.locator(".nib")).hasCount(0);
            requireAllInView();
            move(() -> touch(aim));
        }
        Assertions.assertThat(button("Зігнути аркуш").boundingBox())
                .usingRecursiveComparison()
                .isEqualTo(corner);
        button("Зігнути аркуш").tap();

        assertThat(page.locator(".news")).hasText("Гравець 2 втрачає вояків: Артур, Роланд, Юкі, Хіро і Робін.");
        Assertions.assertThat(page.evaluate("touches")).isEqualTo(6);
        requireAllInView();
    }

    @ParameterizedTest
    @CsvSource({"paper-war,360,640", "paper-war,640,360", "pencil-wars,360,640", "pencil-wars,640,360"})
    void allThatATurnNeedsIsInViewAtEveryTurn(String game, int width, int height) throws Exception {
        signIn(phone("uk").setViewportSize(width, height));
        resume("game %s\nseats human,bot:hard\nseed 1\nset first=1".formatted(game));
        Locator next = page.locator(".tray .primary:enabled");
        assertThat(next).isVisible();
        requireAllInView();
        move(() -> touch(next));
        while (!awaitTurnOrEnd()) {
            if (game.equals("paper-war")) {
                touch(70, 100);
            }
            assertThat(next).isVisible();
            requireAllInView();
            move(() -> touch(next));
        }
        requireAllInView();
    }

    @ParameterizedTest
    @CsvSource({"'human,bot:gentle',1", "'bot:gentle,human',2"})
    void onAnUprightPhoneTheSheetFillsMostOfTheScreenWithOnesOwnHalfNearest(String seats, int own) throws Exception {
        signIn(phone("uk").setViewportSize(390, 844));
        resume("game pencil-wars\nseats %s\nseed 1\nset first=%d".formatted(seats, own));
        assertThat(page.locator(".token")).hasCount(5);
        requireSheetToFillTheScreen();
        Assertions.assertThat(onScreen(own == 1 ? 0 : 297, 105).y())
                .isGreaterThan(onScreen(148.5, 105).y());

        move(() -> button("Готово").tap());
        assertThat(page.locator(".mirror")).isVisible();
        requireSheetToFillTheScreen();
        move(() -> button("Зігнути аркуш").tap());
        awaitPenOrEnd();
        requireSheetToFillTheScreen();
    }

    private void requireSheetToFillTheScreen() {
        requireAllInView();
        BoundingBox sheet = page.locator(".sheet-frame").boundingBox();
        Assertions.assertThat(sheet.width * sheet.height).isGreaterThanOrEqualTo(0.55 * 390 * 844);
    }

    @Test
    void aSharedSheetTurnsToEachPlayerAndADotOutlivesTurningThePhone() throws Exception {
        signIn(phone("en"));
        resume("game paper-war\n" + TANKS + "1 place random\n1 ready");
        page.locator(".mine").tap();
        assertThat(page.locator(".token")).hasCount(2);
        Assertions.assertThat(onScreen(297, 105).y())
                .isGreaterThan(onScreen(0, 105).y());

        resume("game paper-war\n" + TANKS + TANKS_READY);
        touch(10, 10);
        move(() -> button("Fire").tap());
        awaitPenOrEnd();
        Assertions.assertThat(onScreen(297, 105).y())
                .isGreaterThan(onScreen(0, 105).y());
        touch(287, 10);
        move(() -> button("Fire").tap());
        touch(47, 50);
        double before = page.locator(".nib").boundingBox().y;
        button("Nudge up").tap();
        Assertions.assertThat(page.locator(".nib").boundingBox().y).isLessThan(before);
        page.setViewportSize(640, 360);
        assertThat(page.locator(".sheet-frame > .sheet")).hasAttribute("viewBox", "0 0 297 210");
        move(() -> button("Fire").tap());
        assertThat(page.locator(".news")).containsText("destroys the tank");
    }

    @Test
    void theLookAwayCardFitsBesideASheetOnAPhonesSide() throws Exception {
        signIn(phone("en").setViewportSize(640, 360));
        resume(ARMIES.replace("set first=1", "rule simultaneous"));
        assertThat(page.locator(".hand-over-strip")).isVisible();
        requireAllInView();
    }

    /** An army that can neither move nor attack has no pen, and only folds. */
    private boolean awaitTurnOrEnd() {
        return awaitOrEnd(".surface[aria-busy=false], .orders .primary:enabled");
    }

    @Test
    void aTapOnAComradeChoosesHimAndUndoTakesBackOneOrder() throws Exception {
        signIn(phone("en"));
        resume(ARMIES);
        touch(130, 100);
        assertThat(button("ninja Hiro")).hasAttribute("aria-pressed", "true");
        move(() -> touch(117, 143));
        assertThat(button("archer Robin")).hasAttribute("aria-pressed", "true");
        move(() -> touch(60, 160));
        move(() -> button("Undo").tap());
        assertThat(button("archer Robin")).hasAttribute("aria-pressed", "true");
        move(() -> button("Fold the sheet").tap());
        assertThat(page.locator(".news")).containsText("Hiro");
        assertThat(page.locator(".news")).not().containsText("Robin");
        requireAllInView();
    }

    @Test
    void aSpotThatAComradeCoversIsOfferedAsATarget() throws Exception {
        signIn(phone("en"));
        resume(ARMIES.replace("k1 212 20", "k1 277 85").replace("n1 20 90", "n1 20 78"));
        touch(17, 25);
        touch(20, 78);
        requireAllInView();
        move(() -> button("Aim here with knight Arthur").tap());
        assertThat(page.locator(".on-own-ink")).hasCount(1);
        move(() -> button("Fold the sheet").tap());
        assertThat(page.locator(".news")).containsText("Arthur");
    }

    @Test
    void aGestureThatCannotBeAnOrderGetsItsReasonAndGivesNoOther() throws Exception {
        signIn(phone("en"));
        resume(ARMIES + "\n1 strike n1 20 100\n1 move k2 115 30");
        int told = page.locator(".history li").count();
        Locator reason = page.locator(".say [role=alert]");

        touch(20, 100, 30, 80, 40, 60);
        assertThat(reason).hasText("Your ninja Yuki cannot move after attacking.");
        touch(115, 40, 100, 45, 90, 50);
        assertThat(reason).hasText("Your knight Roland has already moved in this turn.");
        touch(130, 100);
        touch(130, 100);
        assertThat(reason).containsText("You have already chosen ninja Hiro.");
        requireAllInView();

        move(() -> touch(117, 143));
        assertThat(page.locator(".history li")).hasCount(told + 1);
    }

    @ParameterizedTest
    @CsvSource({"360,640", "640,360"})
    void aDotIsNudgedFromAfarAndOutlivesAReload(int width, int height) throws Exception {
        signIn(phone("uk").setViewportSize(width, height));
        resume("game paper-war\nseats human,bot:gentle\n" + TANKS + TANKS_READY);
        touch(30, 70);
        touch(100, 150, 117, 130);
        page.reload();
        assertThat(page.locator(".nib")).hasCount(1);
        requireAllInView();
        look("paper-war-" + width);
        move(() -> button("Вогонь").tap());
        assertThat(page.locator(".news")).containsText("Знищено: танк");

        touch(97, 160);
        requireAllInView();
        button("Вогонь").tap();
        assertThat(page.locator(".banner.over")).isVisible();
        requireAllInView();
    }

    @Test
    void anArmyThatWasArrangedOutlivesAReload() throws Exception {
        signIn(phone("en"));
        resume("game paper-war\nseats human,bot:gentle\n" + TANKS);
        page.locator(".token").first().press("ArrowRight");
        String place = page.locator(".token > g").first().getAttribute("transform");
        page.reload();
        assertThat(page.locator(".token > g").first()).hasAttribute("transform", place);
        requireAllInView();
    }
}
