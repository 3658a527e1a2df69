package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each way of putting a move on the paper that the school games bring, on the smallest phone and by keys. */
class SchoolGamesInBrowserIT extends BrowserTest {
    private static final String TWO = "\nseats human,human\nset first=1";

    private Locator cell(String name) {
        return page.locator(".in-play [aria-busy=false] [data-cell=" + name + "]");
    }

    private void slide(Locator... through) {
        // It waits until the paper has let the tail of a double tap go by.
        page.locator(".papers").hover();
        List<BoundingBox> boxes = Stream.of(through).map(Locator::boundingBox).toList();
        for (int stop = 0; stop < boxes.size(); stop++) {
            BoundingBox box = boxes.get(stop);
            page.mouse().move(box.x + box.width / 2, box.y + box.height / 2, new Mouse.MoveOptions().setSteps(5));
            if (stop == 0) {
                page.mouse().down();
            }
        }
        page.mouse().up();
    }

    private void expectTold(String words) {
        assertThat(page.locator(".news")).containsText(words);
        requireAllInView();
    }

    @Test
    void aTouchPutsADotASignADroppedMarkAndAKick() throws Exception {
        signIn(phone("en"));
        resume("game dots-notebook" + TWO + "\n1 dot AK30");
        touch(cell("AL-30"));
        expectTold("Player 2 puts a dot on AL-30.");

        resume("game sos" + TWO + "\n1 write S A1\n2 write S C1");
        touch(button("O"));
        touch(cell("B-1"));
        expectTold("completes an SOS");

        resume("game four-in-a-row" + TWO);
        touch(cell("C-1"));
        expectTold("marks C-6");

        resume("game paper-hockey" + TWO);
        touch(cell("E-5"));
        expectTold("kicks to E-6");
        look("school/hockey");
    }

    @Test
    void onAPhoneOnItsSideTheKeysLeaveRoomForTheLesson() throws Exception {
        signIn(phone("uk").setViewportSize(640, 360));
        for (String game : List.of("word-field", "words-from-a-word")) {
            resume("game " + game + "\nset language=uk\nseats human,bot:easy\nset first=1");
            assertThat(page.locator(".keys")).isVisible();
            assertThat(page.locator(".lesson")).isVisible();
            requireAllInView();
        }
    }

    @Test
    void aCarIsDrivenByKeysToAPointThatIsShown() throws Exception {
        signIn(desktop("en"));
        resume("game paper-racing\nset tracks.own.road=M22 80 133 80\nseats human\n1 drive H17");
        assertThat(page.locator(".line-ends circle")).hasCount(9);

        page.locator("[role=gridcell][tabindex='0']").press("ArrowRight");
        page.keyboard().press("Enter");
        assertThat(page.locator(".news")).containsText("drives to K-17");
        for (String next : List.of("N-17", "Q-17", "T-17", "W-17", "Z-17", "AC-17")) {
            assertThat(page.locator("[role=grid][aria-busy=false] :focus")).hasAttribute("data-cell", next);
            move(() -> page.keyboard().press("Enter"));
        }
        assertThat(headline()).hasText("Done! Score: 8");

        page.navigate(server.address() + "/#/scores");
        assertThat(page.locator(".bests td")).hasText("8");
        look("school/bests");
    }

    @Test
    void aTrackIsDrawnInOneStrokeAndOneThatCannotBeDrivenSaysSo() {
        signIn(desktop("en"));
        choose("paper-racing");
        button("A track of your own").click();
        button("Add a track").click();

        scribble(0.1, 0.1, 0.9, 0.9, 0.9, 0.1, 0.1, 0.9);
        assertThat(page.locator(".cause")).containsText("runs into itself");
        button("Rub it all out").click();
        scribble(0.15, 0.15, 0.85, 0.15, 0.85, 0.85, 0.15, 0.85, 0.15, 0.2);
        assertThat(page.locator(".cause")).hasCount(0);
        glance("school/own-track");
        button("Done").click();
        assertThat(page.locator(".unused-option")).containsText("You will race on your own track");
        assertThat(page.getByLabel("The track")).hasCount(0);
        button("Play").click();
        assertThat(page.locator(".match .rules-in-words")).containsText("My own");
        assertThat(page.locator(".match .stroke.exact")).hasCount(2);
    }

    @Test
    void aWordIsTracedAndALetterIsTriedOnTheScreensAlphabet() throws Exception {
        signIn(phone("uk"));
        resume("game word-field\nset word=балда" + TWO);
        slide(cell("B-4"), cell("B-3"), cell("C-3"));
        touch(button("В"));
        look("school/word-field");
        touch(button("ВАЛ"));
        expectTold("пише ВАЛ: 3 очки");

        cell("D-2").press("Enter");
        cell("D-2").dispatchEvent("keydown", Map.of("key", "о"));
        List.of("D-2", "D-3", "E-3").forEach(name -> cell(name).press("Enter"));
        button("ОДА").press("Enter");
        expectTold("пише ОДА");

        resume("game hangman" + TWO + "\n1 secret кіт");
        touch(button("І"));
        assertThat(page.locator(".history")).containsText("Це слово КІТ!");
    }

    @Test
    void aChildsLineCanBeLiftedAndCarriedOnAndIsPlayedWhenItArrives() throws Exception {
        signIn(phone("en"));
        resume("game connect-the-numbers\nseed 1" + TWO);
        for (int reached = 2; reached <= 4; reached++) {
            assertThat(page.locator(".surface[aria-busy=false]"))
                    .hasAttribute("aria-label", Pattern.compile("to " + reached));
            slide(page.locator(".tip"), page.locator(".pointing"));
            assertThat(page.locator(".history li")).hasCount(reached - 2);
            slide(page.locator(".tip"), page.locator(".goal"));
            expectTold("reaches " + reached);
        }
        look("school/connect-the-numbers");
    }

    /** Through these shares of the pad's width and height. */
    private void scribble(double... shares) {
        page.locator(".pad .frame").scrollIntoViewIfNeeded();
        BoundingBox pad = page.locator(".pad .frame").boundingBox();
        for (int corner = 0; corner < shares.length; corner += 2) {
            page.mouse()
                    .move(
                            pad.x + shares[corner] * pad.width,
                            pad.y + shares[corner + 1] * pad.height,
                            new Mouse.MoveOptions().setSteps(6));
            if (corner == 0) {
                page.mouse().down();
            }
        }
        page.mouse().up();
    }
}
