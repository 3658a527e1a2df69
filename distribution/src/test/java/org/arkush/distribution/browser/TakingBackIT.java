package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import org.arkush.app.support.Client;
import org.arkush.app.support.Crowd;
import org.junit.jupiter.api.Test;

/** Taking back, hints and calling off, on a phone. */
class TakingBackIT extends BrowserTest {
    @Test
    void againstTheComputerAHintMarksACellAndOneTapEachTakesBackAndCallsOff() throws Exception {
        signIn(phone("uk"));
        resume("game tic-tac-toe\nset first=1\nseats human,bot:easy\n");
        Locator free = page.locator(".cell.open");
        assertThat(button("Хід назад")).isDisabled();

        button("Підказка").tap();
        Locator hinted = page.locator(".cell[aria-selected=true]");
        assertThat(hinted).hasCount(1);
        glance("taking-back/hint");
        hinted.tap();
        assertThat(free).hasCount(7);

        button("Хід назад").tap();
        assertThat(free).hasCount(9);
        glance("taking-back/taken-back");

        button("Меню").tap();
        button("Скасувати партію").tap();
        button("Так, скасувати").tap();
        assertThat(headline()).hasText("Партію скасовано.");
        glance("taking-back/called-off");
    }

    @Test
    void aFriendIsAskedAndWarnedAndSaysNo() {
        Client host = new Client(server, server.key());
        Client guest = Client.of(server);
        String id = host.startWith(guest, "sea-battle");
        host.move(id, 1, Crowd.FLEET).ok();
        guest.move(id, 2, Crowd.FLEET).ok();
        host.move(id, 1, "fire J10").ok();
        guest.move(id, 2, "fire J10").ok();
        signIn(phone("uk"));
        page.navigate(server.address() + "/#/match/" + id);
        assertThat(headline()).hasText("Ваш хід");

        guest.move(id, 2, "takeback").ok();
        assertThat(page.locator(".instruction")).containsText("уже знає дещо таємне");
        assertThat(button("Дозволити")).isInViewport();
        look("taking-back/asked");
        button("Не дозволити").tap();

        assertThat(headline()).hasText("Ваш хід");
        assertThat(button("Хід назад")).isDisabled();
    }

    @Test
    void theEnterThatEndsAWordAnswersNoRequestAndTheAskerCanWithdrawOne() {
        Client host = new Client(server, server.key());
        Client guest = Client.of(server);
        String id = host.startWith(guest, "words-from-a-word");
        guest.move(id, 2, "done").ok();
        signIn(desktop("en"));
        page.navigate(server.address() + "/#/match/" + id);
        Locator field = page.locator(".line-prompt input");
        field.pressSequentially("ab");

        guest.move(id, 2, "takeback").ok();
        assertThat(button("Allow")).isVisible();
        afterTheNextPaint();
        page.keyboard().press("Enter");
        assertThat(page.locator(".tray :focus")).hasCount(0);
        guest.move(id, 2, "withdraw").ok();
        assertThat(field).hasValue("ab");
        assertThat(field).isFocused();

        button("Call the match off").click();
        button("Yes, call it off").click();
        button("Withdraw my request").click();
        assertThat(field).hasValue("ab");
    }

    /** The focus is handed on in an effect, which runs after the paint. */
    private void afterTheNextPaint() {
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
    }
}
