package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import java.util.List;
import java.util.function.Consumer;
import org.arkush.app.support.Server;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** What a hasty finger, a reload or a lost connection must not cost. */
class SlipsIT extends BrowserTest {
    @Override
    protected boolean waitsLikeAPerson() {
        return true;
    }

    @Test
    void aButtonThatHasJustAppearedLetsATapGoByAndThenTakesOne() throws Exception {
        signIn(phone("en"));
        resume("game sea-battle-mini\nseats human,human\nset first=1");
        page.locator(".mine").tap();
        // The pause is stretched, so that the second tap falls inside it however slow the machine is.
        assertThat(page.locator(".tray .primary")).isEnabled();
        page.locator(".tray .primary").tap(new Locator.TapOptions().setTrial(true));
        page.evaluate(
                "addEventListener('click', () => document.documentElement.style.setProperty('--tail', '600000ms'), { once: true })");
        touch(page.locator(".tray .primary"));

        assertThat(page.locator(".hand-over")).containsText("Player 2");
        touch(page.locator(".mine"));
        look("phone/hand-over");
        assertThat(page.locator(".hand-over")).isVisible();

        page.evaluate("document.documentElement.style.removeProperty('--tail')");
        page.locator(".mine").tap();
        assertThat(page.locator(".piece")).hasCount(6);
    }

    @Test
    void anArrangedFleetAndATypedNumberOutliveAReloadAndGoToNobodyElse() throws Exception {
        signIn(phone("en"));
        resume("game sea-battle\nseats human,human\nset first=1");
        List<String> arranged = showFleet();
        page.reload();
        Assertions.assertThat(showFleet()).isEqualTo(arranged);
        page.locator(".tray .primary").tap();
        Assertions.assertThat(showFleet()).isNotEqualTo(arranged);

        resume("game bulls-and-cows\nseats human,human\nset first=1");
        page.locator(".mine").tap();
        page.locator(".line-prompt input").fill("04");
        page.reload();
        page.locator(".mine").tap();
        assertThat(page.locator(".line-prompt input")).hasValue("04");
    }

    @Test
    void aMoveMadeWithNoConnectionShowsAsWaitingAndThenGoes() throws Exception {
        signIn(phone("en"));
        resume("game tic-tac-toe\nseats human,human\nset first=1");
        server.close();
        assertThat(problem("The connection is lost")).isVisible();

        page.locator("[data-cell=B-2]").tap();
        assertThat(page.getByText("Your move has not been sent yet")).isVisible();
        assertThat(page.locator("[data-cell=B-2]")).hasAttribute("aria-selected", "true");
        look("phone/unsent");

        server = Server.serve(arkush, server.port());
        assertThat(headline()).hasText("Player 2’s turn");
        assertThat(page.locator(".sending")).hasCount(0);
    }

    @Test
    void aMoveThatWaitsForTheConnectionOutlivesItsTab() throws Exception {
        signIn(phone("en"));
        resume("game tic-tac-toe\nseats human,human\nset first=1");
        String address = page.url();
        server.close();
        page.locator("[data-cell=B-2]").tap();
        assertThat(page.getByText("Your move has not been sent yet")).isVisible();
        page.close();

        server = Server.serve(arkush, server.port());
        page = page.context().newPage();
        page.navigate(address);
        assertThat(headline()).hasText("Player 2’s turn");
    }

    @Test
    void aMoveThatWouldLoseAtOnceWaitsForAYes() throws Exception {
        signIn(phone("en"));
        resume("game paper-hockey\nseats human,human\nset first=2\nset width=4\nset height=4\n2 kick C4");
        Locator ownGoal = page.locator("[data-cell=C-5]");
        page.evaluate("document.documentElement.style.setProperty('--tail', '0ms')");

        ownGoal.tap();
        assertThat(page.locator("dialog[open]")).containsText("ends the match at once, and you lose");
        look("phone/end-warning");
        button("No, go back").tap();
        assertThat(page.locator(".in-play [aria-busy=false]")).isVisible();
        assertThat(headline()).hasText("Player 1’s turn");

        ownGoal.tap();
        button("Yes, make this move").tap();
        assertThat(headline()).hasText("Player 2 wins!");
    }

    @Test
    void aDoubleTapDropsOneMark() throws Exception {
        signIn(phone("en"));
        resume("game four-in-a-row\nseats human,human\nset first=1");
        // The pause is stretched, so that the second tap falls inside it however slow the machine is.
        page.evaluate("document.documentElement.style.setProperty('--tail', '600000ms')");
        Consumer<String> tap = cell -> page.locator(".in-play [aria-busy=false] [data-cell=" + cell + "]")
                .dispatchEvent("click");
        move(() -> tap.accept("D-1"));
        tap.accept("D-1");
        move(() -> tap.accept("G-1"));

        assertThat(page.locator(".history li")).hasText(new String[] {"Player 2 marks G-6.", "Player 1 marks D-6."});
    }

    private List<String> showFleet() {
        page.locator(".mine").tap();
        assertThat(page.locator(".piece")).hasCount(10);
        return page.locator(".piece").all().stream()
                .map(piece -> piece.getAttribute("data-cells"))
                .toList();
    }
}
