package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.ElementHandle;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ElementState;
import com.microsoft.playwright.options.WaitForSelectorState;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole matches on the smallest phone, by a finger that scrolls nothing. FoldedGamesByTouchIT has the rest. */
class FitsAPhoneIT extends BrowserTest {
    private static final String OPEN_TO_A_FINGER = ".in-play [aria-busy=false] :is(.open, .edge)";
    private static final String NEXT =
            OPEN_TO_A_FINGER + ", .mine, .keys, .match:has(.piece) .primary:enabled, .banner.over";

    @ParameterizedTest
    @CsvSource({
        "sea-battle, bot:hard, false",
        "sea-battle-mini, human, true",
        "sea-battle-mini, human, false",
        "five-in-a-row, bot:normal, false",
        "dots-and-boxes, bot:gentle, true",
        "domineering, human, true",
        "bulls-and-cows, bot:normal, false",
        "bulls-and-cows, bot:normal, true"
    })
    void allThatATurnNeedsIsInViewAtEveryTurn(String game, String other, boolean onItsSide) throws Exception {
        signIn(onItsSide ? phone("uk").setViewportSize(640, 360) : phone("uk"));
        resume("game %s\nseats human,%s\nset first=1".formatted(game, other));
        Set<Double> placesOfTheTray = new HashSet<>();
        Set<Object> placesOfThePaper = new HashSet<>();

        for (int turn = 0; !isOver(); turn++) {
            requireAllInView();
            BoundingBox tray = page.locator(".tray").boundingBox();
            placesOfTheTray.add(tray.y + tray.height);
            if (page.locator(OPEN_TO_A_FINGER).count() > 0) {
                placesOfThePaper.add(placeOf(".papers"));
            }
            if (turn == 4) {
                glance("phone/" + game + (onItsSide ? "-on-its-side" : ""));
            }
            playATurn(turn);
        }
        requireAllInView();
        Assertions.assertThat(placesOfTheTray).hasSize(1);
        Assertions.assertThat(placesOfThePaper).hasSizeLessThan(2);

        touch(button("Переглянути ходи"));
        page.locator(".steps [aria-disabled=false]").last().tap();
        assertThat(page.locator(".news .latest").first()).isVisible();
        requireAllInView();
    }

    @Test
    void theNewsTellsTheComputersWholeTurnAndTheThumbnailMarksIt() throws Exception {
        signIn(phone("en"));
        resume("""
                game sea-battle
                set labels=latin
                set first=1
                set fleet=2,2,1
                seats human,human
                1 place A1:B1 D1:E1 J10
                2 place A1:B1 D1:E1 J10
                1 fire C5""");
        for (String cell : List.of("A-1", "B-1", "D-1", "F-5")) {
            move(() -> touch(page.locator(".in-play [aria-busy=false] [data-cell=" + cell + "]")));
        }
        assertThat(page.locator(".news"))
                .hasText("Player 1 fires at C-5: miss. Player 2 fires at A-1: hit; B-1: sunk; D-1: hit; F-5: miss.");
        assertThat(page.locator(".thumbnail[data-panel=sea-1] .fresh")).hasCount(4);

        touch(page.locator(".thumbnail"));
        assertThat(page.locator(".panel")).hasAttribute("data-panel", "sea-1");
        openMenu();
        look("phone/menu");
    }

    @Test
    void aBigPaperOpensZoomedPansWithoutAMoveAndFollowsThePlay() throws Exception {
        signIn(phone("en"));
        resume("game five-in-a-row\nset size=26\nset first=1\nseats human,human\n1 mark Z26");
        assertThat(page.locator("[data-cell=Z-26]")).isInViewport();
        assertThat(page.locator("[data-cell=A-1]")).not().isInViewport();

        for (int pull = 0; pull < 4; pull++) {
            page.mouse().move(60, 280);
            page.mouse().down();
            page.mouse().move(320, 540, new Mouse.MoveOptions().setSteps(3));
            page.mouse().up();
        }
        assertThat(page.locator("[data-cell=A-1]")).isInViewport();
        assertThat(page.locator(".history li")).hasCount(1);

        arkush.pipe("mark Y2\n", "resume", matchId());
        assertThat(page.locator("[data-cell=Y-2]")).isInViewport();
        requireAllInView();
        touch(button("Show the whole sheet"));
        assertThat(page.locator("[data-cell=A-26]")).isInViewport();
    }

    @Test
    void aZoomedPaperKeepsItsLabelsAndShowsWhereOneIsUntilTheMatchEnds() throws Exception {
        signIn(phone("en"));
        resume("game five-in-a-row\nset size=26\nset first=1\nseats human,human\n1 mark Z26");
        requireLabelsBeside("Y", "25");

        BoundingBox overview = page.locator(".overview").boundingBox();
        double x = overview.x + overview.width * 0.25;
        double y = overview.y + overview.height * 0.5;
        page.touchscreen().tap(x, y);
        requireLabelsBeside("G", "13");
        BoundingBox frame = page.locator(".visible-part").boundingBox();
        Assertions.assertThat(frame.x + frame.width / 2).isCloseTo(x, within(2.0));
        Assertions.assertThat(frame.y + frame.height / 2).isCloseTo(y, within(2.0));

        arkush.pipe("resign\n", "resume", matchId());
        assertThat(page.locator("[data-cell=A-1]")).isInViewport();
        assertThat(page.locator("[data-cell=Z-26]")).isInViewport();
        page.setViewportSize(1280, 800);
        assertThat(page.locator("aside.match-menu")).isVisible();
        requireAllInView();
    }

    @Test
    void aTallPaperGetsTheHeightAndASquareOneLeavesItToTheSecond() throws Exception {
        signIn(phone("en"));
        resume("game paper-football\nseats human,human");
        assertThat(page.locator("[data-cell=I-1]")).isInViewport();
        assertThat(page.locator("[data-cell=I-25]")).isInViewport();
        Assertions.assertThat(page.locator(".papers").boundingBox().height).isGreaterThan(0.7 * 640);

        page.setViewportSize(390, 844);
        resume("game sea-battle\nset first=1\nseats human,bot:gentle\n1 place random");
        page.locator(OPEN_TO_A_FINGER).first().waitFor();
        requireAllInView();
        Assertions.assertThat(page.locator(".news").boundingBox().height).isLessThan(60);
        Assertions.assertThat(page.locator(".thumbnail").boundingBox().height).isGreaterThan(220);
        Assertions.assertThat(page.locator(".in-play [role=grid]").boundingBox().width)
                .isGreaterThan(330);
    }

    @Test
    void longNamesAndLongNewsDoNotMoveThePaper() throws Exception {
        String fourPlayers = """
                set players=4
                seats human,human,human,human
                name 1 Ann
                name 2 Maximilian Featherstonehaugh the Younger
                name 3 Konstantyn Konstantynovych Konstantyniv
                name 4 Bartholomew Montgomery the Third
                """;
        signIn(phone("en"));
        resume("game virus-war\nset first=1\nset steps=1\n" + fourPlayers);
        Object place = placeOf(".papers");
        for (int turn = 0; turn < 4; turn++) {
            move(() -> touch(page.locator(OPEN_TO_A_FINGER).first()));
            Assertions.assertThat(placeOf(".papers")).isEqualTo(place);
        }
        touch(button("Show all the news"));
        assertThat(page.locator(".news > div")).isInViewport(new IsInViewportOptions().setRatio(0.99));
        Assertions.assertThat(placeOf(".papers")).isEqualTo(place);

        resume("game words-from-a-word\n" + fourPlayers);
        assertThat(page.locator(".hand-over .face")).hasCount(4);
        requireAllInView();
    }

    private Object placeOf(String part) {
        return page.locator(part).evaluate("part => JSON.stringify(part.getBoundingClientRect())");
    }

    /** The cell is in view, and so are its letter straight above it and its number straight beside it. */
    private void requireLabelsBeside(String letter, String number) {
        Locator cell = page.locator("[data-cell=%s-%s]".formatted(letter, number));
        Locator above = page.locator(".of-columns :text-is('%s')".formatted(letter));
        Locator beside = page.locator(".of-rows :text-is('%s')".formatted(number));
        for (Locator each : List.of(cell, above, beside)) {
            assertThat(each).isInViewport();
        }
        BoundingBox box = cell.boundingBox();
        Assertions.assertThat(above.boundingBox().x).isBetween(box.x, box.x + box.width / 2);
        Assertions.assertThat(beside.boundingBox().y).isBetween(box.y, box.y + box.height / 2);
    }

    private boolean isOver() {
        page.locator(NEXT).first().waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.ATTACHED));
        return page.locator(".banner.over").count() > 0;
    }

    private void playATurn(int turn) {
        if (page.locator(".mine").count() > 0) {
            leave(page.locator(".mine"));
        } else if (page.locator(".piece").count() > 0) {
            leave(page.locator(".tray .primary"));
        } else if (page.locator(".keys").count() > 0) {
            IntStream.range(0, 4).forEach(place -> touch(button(String.valueOf((turn + place) % 10))));
            move(() -> touch(page.locator(".tray .primary:enabled")));
        } else {
            move(() -> mark(turn));
        }
    }

    /** Touches a button that takes its whole screen away. */
    private void leave(Locator button) {
        ElementHandle pressed = button.elementHandle();
        touch(button);
        pressed.waitForElementState(ElementState.HIDDEN);
    }

    private void mark(int turn) {
        Locator open = page.locator(OPEN_TO_A_FINGER);
        Locator chosen = open.nth(turn * 37 % open.count());
        boolean confirms = chosen.boundingBox().width < 24;
        touch(chosen);
        if (confirms) {
            touch(page.locator(".tray .primary:enabled"));
        }
    }
}
