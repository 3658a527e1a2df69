package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** The folded games as a blind player has them: the pen is steered by keys, and by nothing but what is announced. */
class AimingByEarIT extends BrowserTest {
    private static final int MOST_STEPS = 80;
    private static final String TANK = "Player 2, tank: right half, far from the fold, at the top";
    private static final String ONE_TANK_EACH = """
            game paper-war
            set first=1
            set infantry=0
            set planes=0
            set boats=0
            set headquarters=0
            set tanks=1
            1 place tank 120 190
            1 ready
            2 place tank 270 50
            2 ready""";

    @Test
    void aMissIsToldFromItsTargetAndCorrectedFromTheDotThatMadeIt() throws Exception {
        signIn(desktop("en"));
        resume(ONE_TANK_EACH);
        assertThat(freshInk()).containsText(TANK);
        putThePenDown();
        Assertions.assertThat(heard())
                .containsExactly("left half, halfway to the fold, in the middle", "There is nothing opposite");
        steerUntil("ArrowUp", "Opposite " + TANK);
        steerUntil("Shift+ArrowLeft", "left half, far from the fold, at the top");
        look("by-ear");
        draw();
        assertThat(freshInk())
                .containsText("its print: right half, far from the fold, at the top. Close by is " + TANK
                        + ". This spot is much nearer the fold, and in line with it");

        putThePenDown();
        draw();

        putThePenDown();
        steerUntil("ArrowUp", "Opposite " + TANK);
        steerUntil("Shift+ArrowLeft", "This spot is just as far from the fold, and in line with it");
        Assertions.assertThat(heard()).contains("Close by is Player 1, dot: left half, far from the fold, at the top");
        steerUntil("ArrowLeft", "This spot is much further from the fold, and in line with it");
        draw();
        assertThat(headline()).hasText("Player 1 wins!");
    }

    @Test
    void onAnUprightPhoneTheArrowsAndTheWordsAreTrueToTheScreen() throws Exception {
        String tank = "Player 2, tank: upper half, far from the fold, on the left";
        signIn(phone("en"));
        resume(ONE_TANK_EACH);
        putThePenDown();
        steerUntil("ArrowLeft", "Opposite " + tank);
        steerUntil("Shift+ArrowDown", "lower half, far from the fold, on the left");
        page.keyboard().press("ArrowDown");
        page.keyboard().press("ArrowDown");
        draw();
        assertThat(headline()).hasText("Player 1 wins!");
    }

    @Test
    void nothingTellsAPenThatWouldHitFromOneThatWouldMiss() throws Exception {
        signIn(desktop("en"));
        resume(ONE_TANK_EACH);
        putThePenDown();
        steerUntil("ArrowUp", "Opposite " + TANK);
        steerUntil("ArrowLeft", "left half, far from the fold, at the top");
        List<String> onEntering = heard();
        // On its way to the edge the pen crosses the whole of the tank's mirror image.
        int steps = 0;
        for (; heard().equals(onEntering) && steps < MOST_STEPS; steps++) {
            page.keyboard().press("ArrowLeft");
        }
        Assertions.assertThat(steps).isEqualTo(4);
        Assertions.assertThat(heard()).containsAll(onEntering).endsWith("The pen can go no further");
    }

    @Test
    void aSoldiersHeadItsReachAndAnArchersDashesAreHeard() throws Exception {
        String knight = "Player 2, knight Arthur: right half, halfway to the fold, at the top";
        signIn(phone("en").setViewportSize(740, 360));
        resume("""
                game pencil-wars
                set first=1
                set knight.count=1
                set ninja.count=0
                1 place k1 70 90 a1 20 150
                1 ready
                2 place k1 227 50 a1 180 150
                2 ready""");
        button("knight Arthur").press("Enter");
        putThePenDown();
        steerUntil("ArrowUp", "Opposite the middle of " + knight);
        steerUntil("ArrowUp", "The pen can go no further");
        steerUntil("ArrowDown", "Opposite the top of " + knight);
        look("phone-by-ear");
        draw();

        button("archer Robin").press("Enter");
        putThePenDown();
        steerUntil("ArrowRight", "The pen is between two dashes");
        steerUntil("ArrowRight", "The pen is on a dash");
        move(() -> button("Fold the sheet").press("Enter"));
        assertThat(page.locator(".news")).containsText("Arthur (head)");
        assertThat(freshInk())
                .containsText(knight + ". This spot is just as far from the fold, and in line with its top");
    }

    private void putThePenDown() {
        page.locator(".surface[aria-busy=false]").press("Enter");
        assertThat(sentences().first()).isAttached();
    }

    private void steerUntil(String arrow, String sentence) {
        for (int steps = 0; !heard().contains(sentence); steps++) {
            Assertions.assertThat(steps).as("%s, but %s", sentence, heard()).isLessThan(MOST_STEPS);
            page.keyboard().press(arrow);
        }
    }

    private void draw() {
        move(() -> page.keyboard().press("Enter"));
    }

    private List<String> heard() {
        return sentences().allTextContents();
    }

    private Locator sentences() {
        return page.locator("[role=status][aria-label='Where the pen is'] p");
    }

    private Locator freshInk() {
        return page.locator("[aria-live=polite][aria-label='What is drawn']");
    }
}
