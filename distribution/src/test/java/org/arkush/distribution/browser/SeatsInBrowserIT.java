package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.arkush.app.support.Client;
import org.arkush.app.support.Server;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** What browsers do to storage, and people to links, costs nobody a seat. */
class SeatsInBrowserIT extends BrowserTest {
    @Override
    protected void prepare() {
        arkush = arkush.with("ARKUSH_NETWORK_ADDRESS", "127.0.0.2");
    }

    @Test
    void aSeatOutlastsTheOperatorsLinkAndErasedStorageAndGoesToAPhoneWithTheRest() {
        visit(desktop("en"), server.address() + "/#/new/bulls-and-cows");
        button("Play").click();
        assertThat(headline()).hasText("Your turn");
        String guests = matchId();
        String atTerminal = new Client(server, server.key()).start("tic-tac-toe", "human", "bot:easy");

        page.navigate(server.operatorLink());
        assertThat(slip(guests)).containsText("Your turn");
        assertThat(slip(atTerminal)).containsText("Your turn");
        Assertions.assertThat(page.context().cookies())
                .singleElement()
                .matches(cookie -> !cookie.value.equals(server.key()));
        button("Carry my matches to another device").click();
        String link = page.locator(".address").inputValue();
        look("seats/carry-link");

        // With the page closed, so that only the cookie is left to give the token back.
        page.navigate(server.address() + "/healthz");
        page.evaluate("localStorage.clear()");
        page.navigate(server.address());
        assertThat(slip(guests)).containsText("Your turn");
        assertThat(slip(atTerminal)).hasCount(0);

        visit(phone("uk"), link);
        assertThat(button("Перенести сюди")).isInViewport();
        look("seats/phone-carry");
        button("Перенести сюди").tap();
        assertThat(slip(guests)).containsText("Ваш хід");
        assertThat(slip(atTerminal)).containsText("Ваш хід");
        assertThat(page.getByText("Плагіни")).hasCount(0);
    }

    @Test
    void namesCanBeCarriedBeforeThereIsAnyMatch() {
        open(phone("en"), server.address());
        assertThat(button("Carry my matches to another device")).hasCount(0);
        String token = (String) page.evaluate("localStorage.getItem('token')");
        new Client(server, token)
                .post("people", Map.of("name", "Olha", "colour", "green"))
                .ok();

        button("Carry my matches to another device").tap();
        assertThat(page.locator("dialog .address")).isVisible();
    }

    @Test
    void aBrowserThatHasTheKeyForItsTokenKeepsItsRightsAndSeatsAndGetsATokenOfItsOwn() {
        String id = new Client(server, server.key()).start("tic-tac-toe", "human", "bot:easy");
        visit(desktop("en"), server.address() + "/healthz");
        page.evaluate("key => localStorage.setItem('token', key)", server.key());

        page.navigate(server.address() + "/#/match/" + id);

        assertThat(headline()).hasText("Your turn");
        assertThat(page.getByText("Plugins")).isVisible();
        Assertions.assertThat(page.context().cookies())
                .singleElement()
                .matches(cookie -> !cookie.value.equals(server.key()));
    }

    @Test
    void aHostSeatsTwoFriendsWithdrawsALinkAndGivesAForsakenSeatToTheComputer() throws Exception {
        signIn(phone("en"));
        choose("tic-tac-toe");
        page.getByLabel("Player 1").selectOption("friend");
        page.getByLabel("Player 2").selectOption("friend");
        page.getByLabel("Who goes first").selectOption("1");
        button("Play").tap();
        String leaked = page.locator(".address").inputValue();
        button("Withdraw this link").tap();
        assertThat(page.locator(".address")).not().hasValue(leaked);
        look("seats/phone-hosting");
        Assertions.assertThat(Client.of(server).join(leaked, "Eve").status()).isEqualTo(404);
        String link = page.locator(".address").inputValue();
        Stream.of("Ann", "Bo")
                .forEach(name -> Client.of(server).join(link, name).ok());
        assertThat(headline()).hasText("Ann’s turn");

        openMenu();
        button("Give a seat away").tap();
        assertThat(page.locator("dialog dialog")).containsText("So far nobody has kept it waiting");
        page.keyboard().press("Escape");
        arkush.letPass(Duration.ofDays(1));
        button("Give a seat away").tap();
        assertThat(button("Let the computer play")).isInViewport();
        look("seats/phone-handover");
        button("Let the computer play").tap();

        assertThat(page.locator(".history")).containsText("Ann was away for a day");
        assertThat(headline()).hasText("Bo’s turn");
    }

    @Test
    void aGuestWhoseBrowserHasLostTheSeatIsLetBackInAndTheHistorySaysSo() {
        Client host = Client.of(server);
        String id = host.startWith(Client.of(server), "tic-tac-toe");
        host.move(id, 1, "mark A1").ok();
        visit(phone("en"), server.address() + "/#/join/" + host.link(id, "seat"));
        button("Continue here").tap();
        openMenu();
        button("Let a player back in").tap();
        Page hosts = page;
        String link = page.locator(".address").inputValue();
        look("seats/phone-return");

        visit(phone("en"), link);
        button("Continue here").tap();

        assertThat(headline()).hasText("Your turn");
        assertThat(page.locator(".news")).containsText("Guest was let back in");
        look("seats/phone-returned");
        assertThat(hosts.locator("dialog dialog")).containsText("Nobody is away now");
    }

    @Test
    void aGuestIsShownANewLinkOnceTheHostHasWithdrawnTheirs() {
        Client host = Client.of(server);
        String id = host.start("dots-and-boxes", "human", "friend", "friend");
        visit(desktop("en"), server.address() + "/#/join/" + host.link(id, "invite"));
        page.getByLabel("Your name").fill("Bo");
        button("Join").click();
        String withdrawn = page.locator(".address").inputValue();

        host.send("DELETE", "matches/" + id + "/links/invite", "").ok();

        assertThat(page.locator(".address")).not().hasValue(withdrawn);
        Client.of(server).join(page.locator(".address").inputValue(), "Cy").ok();
    }

    @Test
    void aGuestsMatchIsSomebodyElsesOnTheOperatorsPageAndOffersTheNetworkAgain() throws IOException {
        String id = Client.of(server).start("tic-tac-toe", "human", "bot:easy");
        open(phone("en"));
        Locator others = page.locator("section", new Page.LocatorOptions().setHasText("Other people’s matches"));
        assertThat(others).containsText("Player 1’s turn");
        assertThat(button("Open to the local network")).isVisible();
        look("seats/phone-others");

        slip(id).tap();
        assertThat(page.locator(".participants")).containsText("You are watching");
        assertThat(page.getByText("Resign")).hasCount(0);
        button("Your friend is away").tap();
        button("Open to the local network").tap();
        assertThat(page.locator(".invitation")).hasCount(0);
        // The other tests expect it closed.
        server.close();
        server = Server.serve(arkush, 0);
    }

    private Locator slip(String id) {
        return page.locator(".slip[href$='" + id + "']");
    }
}
