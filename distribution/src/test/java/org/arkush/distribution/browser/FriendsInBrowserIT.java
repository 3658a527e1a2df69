package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.decoder.Decoder;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.Client;
import org.arkush.app.support.Server;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Play by link. Each person has a browser context of their own, and nobody reloads unless a test is about that. */
class FriendsInBrowserIT extends BrowserTest {
    /** Stands in for the local network, so that the server stays on loopback. */
    private static final String NETWORK = "127.0.0.2";

    /** A soldier is held by its middle, and its place is that of its head. */
    private static final int HEAD_TO_MIDDLE = 18;

    private static final String MARKUP = "<img src=x><b>Bo</b>{0}";

    @Override
    protected void prepare() throws IOException {
        arkush = arkush.with("ARKUSH_NETWORK_ADDRESS", NETWORK);
        arkush.write("variants/pond.toml", """
                name.en = 'Pond'
                name.uk = 'Ставок'
                base = 'sea-battle'
                [options]
                width = 5
                height = 5
                fleet = [3, 2, 1]
                labels = 'latin'""");
        arkush.write("variants/duel.toml", """
                name = 'Duel'
                base = 'pencil-wars'
                rules = ['simultaneous']
                [options]
                knight.count = 0
                archer.count = 0
                ninja.count = 1
                ninja.health = 1""");
        arkush.write("variants/tank-duel.toml", """
                name = 'Tank duel'
                base = 'paper-war'
                [options]
                first = 1
                infantry = 0
                tanks = 1
                planes = 0
                boats = 0
                headquarters = 0""");
        arkush.write("variants/trio.toml", """
                name = 'Trio'
                base = 'dots-and-boxes'
                [options]
                first = 1
                players = 3
                width = 2
                height = 2""");
    }

    @Test
    void phrasesComeInEachReadersLanguageClearOfThePaperAndCanBeMuted() {
        Page host = invite(desktop("en"), "tic-tac-toe");
        Page guest = arrive(phone("uk"), linkOn(host));
        guest.getByLabel("Ваше ім’я").fill("Оля");
        button(guest, "Приєднатися").tap();
        assertThat(host.locator(".presence")).hasText("online");
        // A phrase then stays until the next one, however slow the machine is.
        List.of(host, guest).forEach(tab -> tab.evaluate("""
                () => {
                  const later = setTimeout;
                  window.setTimeout = (step, pause) => (pause === 5000 ? 0 : later(step, pause));
                }"""));

        button(host, "Say").click();
        glance(host, "phrases");
        button(host, "Good move!").click();
        assertThat(guest.locator(".remark")).containsText("Гарний хід!");
        glance(guest, "phone-phrase");
        button(guest, "Сказати").tap();
        assertThat(guest.locator(".sayings")).isVisible();
        look(guest, "phone-phrases");
        for (String part : List.of(".remark p", ".sayings")) {
            BoundingBox box = guest.locator(part).boundingBox();
            Assertions.assertThat(box.y + box.height)
                    .isLessThanOrEqualTo(guest.locator(".papers").boundingBox().y);
        }

        guest.locator(".sayings").getByRole(AriaRole.SWITCH).tap();
        assertThat(guest.locator(".remark")).isEmpty();
        button(guest, "Дякую!").tap();
        assertThat(host.locator(".remark")).hasText("Оля Thank you!");
        assertThat(guest.locator(".remark")).containsText("Дякую!");
    }

    @Test
    void twoPeopleAndAWatcherFinishSeaBattleAcrossARestartThenStepThroughItAndPlayAgain() throws IOException {
        Page host = invite(desktop("en"), "pond");
        host.getByLabel("Your name").fill("Ann");
        button(host, "Save").click();
        assertThat(host.locator(".piece")).hasCount(3);
        Object arranged = cellsOfPieces(host);
        look(host, "invitation-on-this-machine");

        Page guest = arrive(phone("uk"), linkOn(host));
        assertThat(guest.locator(".offer")).hasText("Ann запрошує вас до гри.");
        assertThat(guest.locator(".rules-in-words")).containsText("5");
        guest.getByLabel("Ваше ім’я").fill("Оля");
        look(guest, "phone-join");
        button(guest, "Приєднатися").tap();
        assertThat(host.locator(".presence")).hasText("online");
        assertThat(host.locator(".invitation")).hasCount(0);
        Assertions.assertThat(cellsOfPieces(host)).isEqualTo(arranged);
        Page watcher = watch(host);

        button(host, "Place the fleet").click();
        button(guest, "Поставити флот").tap();
        for (int shot = 0; ; shot++) {
            Page mover = awaitMover(".in-play [aria-busy=false] .open, .banner.over", List.of(host, guest));
            if (isOver(mover)) {
                break;
            } else if (shot == 4) {
                assertThat(watcher.locator(".panel .ink-own")).hasCount(0);
                look(guest, "phone-battle");
                look(watcher, "watching");
                server.close();
                assertThat(host.locator(".connection")).hasText("Not connected");
                look(host, "reconnecting");
                // A shot that is fired while the server is down is kept, and counts once.
                int told = mover.locator(".history li").count();
                fire(mover);
                server = Server.serve(arkush, server.port());
                assertThat(mover.locator(".history li").nth(told)).isAttached();
            } else {
                page = mover;
                move(() -> fire(mover));
            }
        }
        assertThat(watcher.locator(".headline")).hasText(Pattern.compile("(Ann|Оля) wins!"));
        assertThat(host.locator(".history li"))
                .hasText(watcher.locator(".history li").allTextContents().toArray(String[]::new));
        assertThat(guest.locator(".banner.over")).isVisible();
        boolean hostWon = watcher.locator(".headline").textContent().startsWith("Ann");

        stepThrough(watcher, operator().recordedMoves(idOf(host)).size());
        button(guest, "Переглянути ходи").tap();
        button(guest, "У кінець").tap();
        // A phone shows one sea large. That may be the winner's, which may have no hit in it.
        assertThat(guest.locator(".scene .ink-hit").first()).isVisible();
        look(guest, "phone-steps");
        button(guest, "Закрити").tap();

        assertThat(watcher.locator(".tray .primary")).hasCount(0);
        button(guest, "Зіграти ще").tap();
        assertThat(host.locator(".rematch")).hasText("A rematch is waiting for you.");
        look(host, "rematch-offered");
        button(host, "Join the rematch").click();
        button(watcher, "Watch the rematch").click();
        for (Page each : List.of(host, watcher)) {
            assertThat(each.locator(".banner h1")).containsText("Pond, round 2");
            assertThat(each.locator(".wins"))
                    .hasText(hostWon ? new String[] {"wins: 1", "wins: 0"} : new String[] {"wins: 0", "wins: 1"});
            assertThat(each).hasURL(guest.url());
        }
        look(guest, "phone-round-2");
    }

    @Test
    void twoPeopleAndAWatcherFinishSimultaneousPencilWarsAcrossARestart() throws IOException {
        Page host = invite(desktop("en"), "duel");
        Page guest = join(host, "Bo");
        Page watcher = watch(host);
        deploy(host, 40, 40 + HEAD_TO_MIDDLE);
        deploy(guest, 197, 100 + HEAD_TO_MIDDLE);

        button(host, "ninja Yuki").click();
        button(host, "Move").click();
        mark(host, 64, 64);
        mark(host, 100, 100);
        restart();
        button(host, "Fold the sheet").click();
        assertThat(host.locator(".headline")).hasText("Bo’s turn");
        assertThat(guest.locator(".presence")).hasText("online");
        assertThat(watcher.locator(".headline")).hasText("Bo’s turn");
        assertThat(host.locator(".history")).containsText("strikes");
        assertThat(guest.locator(".history")).not().containsText("strikes");
        assertThat(watcher.locator(".history")).not().containsText("strikes");
        button(guest, "Fold the sheet").click();

        assertThat(host.locator(".headline")).hasText("You win!");
        assertThat(guest.locator(".headline")).hasText("Player 1 wins!");
        assertThat(watcher.locator(".headline")).hasText("Player 1 wins!");
        button(watcher, "Review moves").click();
        button(watcher, "Go to the end").click();
        button(watcher, "Previous move").click();
        assertThat(watcher.getByLabel("What is drawn")).containsText("Bo, ninja Yuki: right half");
        glance(watcher, "steps-on-a-sheet");
    }

    @Test
    void paperWarIsFoughtByLinkWithEachArmyHiddenUntilBothAreReady() {
        Page host = invite(desktop("en"), "tank-duel");
        deploy(host, 40, 40);
        Page guest = join(host, "Bo");
        Page watcher = watch(host);
        assertThat(guest.locator(".token")).hasCount(1);
        for (Page other : List.of(guest, watcher)) {
            assertThat(other.getByLabel("What is drawn")).isEmpty();
        }
        deploy(guest, 197, 100);
        assertThat(guest.getByLabel("What is drawn")).containsText("Player 1, tank: left half");
        assertThat(guest.locator(".surface")).hasCount(0);

        mark(host, 100, 150);
        assertThat(guest.getByLabel("What is drawn")).containsText("its print: right half");
        look(guest, "paper-war");
        mark(guest, 257, 40);
        assertThat(guest.locator(".headline")).hasText("You win!");
        assertThat(host.locator(".headline")).hasText("Bo wins!");
        assertThat(watcher.locator(".headline")).hasText("Bo wins!");
    }

    @Test
    void twoFriendsTakeASeatEachByOneLinkAndAllThreePlayToTheEndAndAgain() {
        Page host = invite(desktop("en"), "trio");
        String link = linkOn(host);
        Page bo = join(host, "Bo");
        assertThat(host.locator(".presence")).hasText(new String[] {"online", "not joined yet"});
        Assertions.assertThat(linkOn(host)).isEqualTo(link);
        look(bo, "one-seat-still-free");
        bo.setViewportSize(360, 640);
        assertThat(button(bo, "Invite a friend")).isVisible();
        assertThat(bo.locator("dialog .invitation")).hasCount(0);
        bo.setViewportSize(1280, 800);
        Page cy = arrive(phone("en"), link);
        cy.getByLabel("Your name").fill("Cy");
        look(cy, "phone-second-friend");
        button(cy, "Join").tap();
        List<Page> all = List.of(host, bo, cy);
        for (Page each : all) {
            assertThat(each.locator(".seats bdi")).hasText(new String[] {"Player 1", "Bo", "Cy"});
            assertThat(each.locator(".presence")).hasText(new String[] {"online", "online"});
            assertThat(each.locator(".invitation")).hasCount(0);
        }

        for (int line = 0; line < 12; line++) {
            page = awaitMover(".edges[aria-busy=false]", all);
            if (line < all.size()) {
                Assertions.assertThat(page).isSameAs(all.get(line));
            }
            move(() -> page.locator(".edge").first().click());
        }
        look(cy, "phone-three-players");
        button(bo, "Play again").click();
        button(host, "Join the rematch").click();
        button(cy, "Join the rematch").tap();
        for (Page each : all) {
            assertThat(each.locator(".banner h1")).containsText("Trio, round 2");
            assertThat(each.locator(".headline")).hasText(each.equals(bo) ? "Your turn" : "Bo’s turn");
        }
    }

    @Test
    void aLinkTakesNoSeatAndOfTwoWhoJoinOnePlaysAndTheOtherMayWatch() {
        Page host = invite(desktop("en"), "five-in-a-row");
        String link = linkOn(host);
        Page quick = arrive(desktop("en"), link);
        Page slow = arrive(desktop("en"), link);
        quick.getByLabel("Your name").fill(MARKUP);
        slow.getByLabel("Your name").fill("Slow");
        assertThat(host.locator(".presence")).hasText("not joined yet");

        quick.keyboard().press("Enter");
        assertThat(host.locator(".seats bdi").last()).hasText(MARKUP);
        button(slow, "Join").click();
        assertThat(slow.locator(".offer")).hasText("There is no free seat left, but you can watch.");
        look(slow, "no-seat-left");
        button(slow, "Watch").click();
        assertThat(slow.locator(".participants")).containsText("You are watching");
        assertThat(button(slow, "Resign")).hasCount(0);
        slow.goBack();
        Assertions.assertThat(slow.url()).doesNotContain("join");

        slow.navigate(link);
        assertThat(slow.locator(".join")).containsText("no free seat");
        assertThat(slow.locator(".join")).containsText(MARKUP);
        quick.navigate(link);
        button(quick, "Resign").click();
        assertThat(quick.locator("dialog .buttons button")).hasText(MARKUP + " resigns");
        quick.locator("dialog .buttons button").click();
        assertThat(host.locator(".headline")).hasText("You win!");
        for (Page each : List.of(host, quick, slow)) {
            assertThat(each.locator("main :is(img, b)")).hasCount(0);
        }

        Client inviter = operator();
        quick.navigate(server.address() + "/#/join/"
                + inviter.link(inviter.start("five-in-a-row", "human", "friend"), "invite"));
        assertThat(quick.getByLabel("Your name")).hasValue(MARKUP);
    }

    @Test
    void aBrokenLinkAndAnothersMatchAreRefusedForGood() {
        String id = operator().start("five-in-a-row", "human", "friend");
        open(desktop("en"), server.address());
        // The browser logs a 404 as an error, so this tab's console is not watched.
        Page tab = page.context().newPage();
        tab.navigate(server.address() + "/#/join/" + id + "-cut");
        assertThat(tab.locator(".problem")).containsText("This link is incomplete");

        AtomicInteger sockets = new AtomicInteger();
        tab.onWebSocket(socket -> sockets.incrementAndGet());
        tab.clock().install();
        tab.navigate(server.address() + "/#/match/" + id);
        assertThat(tab.locator(".problem")).hasText("There is no such match, or it is not yours.");
        tab.clock().runFor(60_000);
        tab.evaluate("dispatchEvent(new Event('online')) && fetch('/healthz').then(() => 0)");
        Assertions.assertThat(sockets).hasValue(1);
    }

    @Test
    void copiedIsSaidOnlyIfTheLinkWasCopied() {
        Page host = invite(desktop("en").setPermissions(List.of("clipboard-read", "clipboard-write")), "pond");
        String link = linkOn(host);
        button(host, "Copy").click();
        assertThat(host.locator(".link .outcome")).hasText("Copied.");
        Assertions.assertThat(host.evaluate("navigator.clipboard.readText()")).isEqualTo(link);

        // As on plain HTTP. A browser trusts loopback, so there the clipboard has to be taken away.
        host.addInitScript("delete Navigator.prototype.clipboard");
        host.reload();
        button(host, "Select the link").click();
        assertThat(host.locator(".link .outcome")).containsText("The link is selected.");
        Assertions.assertThat(host.evaluate("getSelection().toString()")).isEqualTo(link);
        assertThat(host.getByText("Copied")).hasCount(0);

        host.addInitScript("navigator.share = async (what) => { window.shared = what.url; }");
        host.reload();
        button(host, "Share…").click();
        Assertions.assertThat(host.evaluate("window.shared")).isEqualTo(link);
    }

    @Test
    void onlyTheOperatorOpensTheServerToTheNetworkAndIsAskedAgainAfterARestart() throws Exception {
        visit(phone("uk"), server.address() + "/#/new/pond");
        button("Запросити друга").tap();
        assertThat(page.locator(".invitation")).containsText("може лише той, хто його запустив");
        assertThat(page.locator(".invitation .primary")).hasCount(0);

        Page host = invite(desktop("en").setColorScheme(ColorScheme.DARK), "pond");
        assertThat(host.locator(".reach")).containsText("only this computer");
        button(host, "Open to the local network").click();
        assertThat(host.locator(".reach")).hasText("The link works only on the same Wi-Fi.");
        Assertions.assertThat(scan(host)).startsWith("http://" + NETWORK).isEqualTo(linkOn(host));
        look(host, "invitation-dark");
        Page guest = join(host, "Bo");
        assertThat(host.locator(".presence")).hasText("online");

        restart();
        assertThat(host.locator(".presence")).hasText("away");
        assertThat(host.locator(".invitation")).containsText("cannot come back");
        look(host, "shut-out");
        button(host, "Open to the local network").click();
        assertThat(host.locator(".presence")).hasText("online");
        assertThat(guest.locator(".connection")).hasText("Connected");
        assertThat(host.locator(".invitation")).hasCount(0);

        Page onPhone = invite(phone("en"), "pond");
        assertThat(onPhone.locator(".qr")).isInViewport();
        look(onPhone, "phone-invitation");
        // The other tests expect it closed.
        restart();
    }

    @Test
    void aSeatSurvivesAReloadASecondTabAndAFalseKeyAndIsCarriedToAPhone() {
        Page host = invite(desktop("en"), "five-in-a-row");
        Page guest = join(host, "Bo");
        String match = guest.url();
        guest.reload();
        Page tab = guest.context().newPage();
        tab.navigate(server.address() + "/#key=" + "x".repeat(32));
        tab.locator(".slip").click();
        assertThat(tab).hasURL(match);
        button(tab, "Change my name").click();
        tab.getByLabel("Your name").fill("Bohdan");
        tab.keyboard().press("Enter");
        assertThat(host.locator(".seats bdi").last()).hasText("Bohdan");
        tab.close();

        assertThat(guest.locator(".address")).hasCount(0);
        button(guest, "Continue on my phone").click();
        String link = linkOn(guest);
        look(guest, "seat-link");
        Page phone = arrive(phone("en"), link);
        look(phone, "phone-seat");
        button(phone, "Continue here").tap();
        assertThat(phone).hasURL(match);
        guest.close();
        button(phone, "Menu").tap();
        button(phone, "Resign").tap();
        button(phone, "Bohdan resigns").tap();
        assertThat(host.locator(".headline")).hasText("You win!");
        phone.close();
        assertThat(host.locator(".presence")).hasText("away");
    }

    @Test
    void aSleepingTabWakesToTheRightBoardAndATabWithNoTimersSaysWhoseTurnItIs() throws IOException {
        Client friend = Client.of(server);
        String id = operator().startWith(friend, "five-in-a-row");
        operator().move(id, 1, "mark A1").ok();
        signIn(desktop("en"));
        page.navigate(server.address() + "/#/match/" + id);
        assertThat(page.locator(".history li")).hasCount(1);
        assertThat(page).hasTitle(Pattern.compile("^(\\(\\d+\\) )?Guest’s turn · Five in a row — Arkush$"));

        CDPSession tab = page.context().newCDPSession(page);
        AtomicBoolean asleep = new AtomicBoolean();
        tab.on("Debugger.paused", event -> asleep.set(true));
        tab.send("Debugger.enable");
        tab.send("Debugger.pause");
        friend.move(id, 2, "mark B1").ok();
        page.waitForCondition(asleep::get);
        restart();
        operator().move(id, 1, "mark C1").ok();
        tab.send("Debugger.disable");
        assertThat(page.locator(".history li")).hasCount(3);
        assertThat(page.locator(".connection")).hasText("Connected");

        page.clock().install();
        page.clock().pauseAt(System.currentTimeMillis() + 60_000);
        friend.at(server).move(id, 2, "mark D1").ok();
        assertThat(page).hasTitle(Pattern.compile("^(\\(\\d+\\) )?● Your turn · Five in a row — Arkush$"));
    }

    @Test
    void aMoveIsSentAgainUnderItsIdPastASilentSocketAndAFullDisk() {
        String id = operator().startWith(Client.of(server), "five-in-a-row");
        open(desktop("en"));
        List<String> moveIds = new ArrayList<>();
        AtomicInteger sockets = new AtomicInteger();
        AtomicBoolean full = new AtomicBoolean(true);
        page.routeWebSocket("**/live", socket -> {
            boolean first = sockets.incrementAndGet() == 1;
            var upstream = socket.connectToServer();
            socket.onMessage(frame -> {
                JsonNode message = Arkush.json(frame.text());
                String type = message.get("type").asText();
                if (type.equals("move")) {
                    moveIds.add(message.get("id").asText());
                }
                if (type.equals("move") && !first && full.get()) {
                    socket.send(Client.json(Map.of(
                            "answers", List.of(Map.of("id", message.get("id"), "status", 503, "reason", "Full.")))));
                } else if (type.equals("follow") || !first) {
                    upstream.send(frame.text());
                }
            });
        });
        page.navigate(server.address() + "/?routed#/match/" + id);

        page.locator(".in-play .open").first().click();
        assertThat(problem("Full. Trying again…")).isVisible();
        move(() -> full.set(false));
        assertThat(page.locator(".problem")).hasCount(0);
        Assertions.assertThat(sockets).hasValue(2);
        Assertions.assertThat(moveIds).hasSizeGreaterThan(2).containsOnly(moveIds.get(0));
        Assertions.assertThat(operator().screen(id).get("history")).hasSize(1);
    }

    private void stepThrough(Page tab, int moves) {
        Locator count = tab.locator(".news .standing");
        Locator ships = tab.locator(".scene :is(.ink-own, .ink-enemy)");
        button(tab, "Review moves").click();
        assertThat(count).hasText("Move 0 of " + moves + ".");
        assertThat(ships).hasCount(0);
        assertThat(tab.getByRole(AriaRole.SLIDER)).isFocused();
        tab.keyboard().press("ArrowRight");
        button(tab, "Next move").click();
        assertThat(count).hasText("Move 2 of " + moves + ".");
        assertThat(ships).hasCount(6);
        button(tab, "Go to the end").click();
        tab.keyboard().press("ArrowLeft");
        button(tab, "Previous move").click();
        assertThat(count).hasText("Move " + (moves - 2) + " of " + moves + ".");
        tab.getByRole(AriaRole.SLIDER).fill("7");
        assertThat(count).hasText("Move 7 of " + moves + ".");
        look(tab, "steps");
        button(tab, "Go to the start").click();
        assertThat(ships).hasCount(0);
        button(tab, "Close").click();
    }

    private Page invite(Browser.NewContextOptions device, String game) {
        signIn(device);
        choose(game);
        button("Invite a friend").click();
        assertThat(page.locator(".invitation .address")).isVisible();
        return page;
    }

    /** Follows a link from elsewhere, in a browser of its own. */
    private Page arrive(Browser.NewContextOptions device, String link) {
        visit(device, link);
        assertThat(page.locator(".join")).isVisible();
        return page;
    }

    private Page join(Page host, String name) {
        Page guest = arrive(desktop("en"), linkOn(host));
        guest.getByLabel("Your name").fill(name);
        button(guest, "Join").click();
        assertThat(guest.locator(".banner")).isVisible();
        return guest;
    }

    private Page watch(Page player) {
        button(player, "Let others watch").click();
        Page watcher = arrive(desktop("en"), player.locator("dialog .address").inputValue());
        button(player, "Close").click();
        button(watcher, "Watch").click();
        assertThat(watcher.locator(".participants")).containsText("You are watching");
        return watcher;
    }

    private void restart() throws IOException {
        server.close();
        server = Server.serve(arkush, server.port());
    }

    private Client operator() {
        return new Client(server, server.key());
    }

    /** Waits until somebody's screen has the thing to press, and says whose. */
    private static Page awaitMover(String ready, List<Page> tabs) {
        Predicate<Page> mayMove = tab -> tab.locator(ready).count() > 0;
        tabs.get(0).waitForCondition(() -> tabs.stream().anyMatch(mayMove));
        return tabs.stream().filter(mayMove).findFirst().orElseThrow();
    }

    private static boolean isOver(Page tab) {
        return tab.locator(".banner.over").count() > 0;
    }

    private static void fire(Page tab) {
        tab.locator(".in-play .open:not([aria-label*=','])").first().click();
    }

    private static Object cellsOfPieces(Page tab) {
        return tab.locator(".piece").evaluateAll("pieces => pieces.map(piece => piece.dataset.cells)");
    }

    private static void deploy(Page tab, int x, int y) {
        tab.locator(".token").hover();
        tab.mouse().down();
        pointAt(tab, x, y);
        tab.mouse().up();
        button(tab, "Ready").click();
    }

    private void mark(Page tab, int x, int y) {
        page = tab;
        tab.locator(".surface[aria-busy=false]").waitFor();
        pointAt(tab, x, y);
        move(() -> {
            tab.mouse().down();
            tab.mouse().up();
        });
    }

    /** Moves the mouse to a place on the sheet, in millimetres. */
    private static void pointAt(Page tab, int x, int y) {
        List<?> at = (List<?>) tab.locator(".sheet > g")
                .evaluate(
                        "(sheet, [x, y]) => { const at = new DOMPoint(x, y).matrixTransform(sheet.getScreenCTM()); return [at.x, at.y]; }",
                        List.of(x, y));
        tab.mouse().move(((Number) at.get(0)).doubleValue(), ((Number) at.get(1)).doubleValue());
    }

    /** Reads the QR code from the pixels. ZXing's own search for a code in a picture misses one now and then. */
    private static String scan(Page tab) throws Exception {
        BufferedImage seen =
                ImageIO.read(new ByteArrayInputStream(tab.locator(".qr").screenshot()));
        int side = (int) tab.locator(".qr").evaluate("code => code.viewBox.baseVal.width");
        int margin = 4;
        BitMatrix modules = new BitMatrix(side - 2 * margin);
        for (int y = 0; y < modules.getHeight(); y++) {
            for (int x = 0; x < modules.getWidth(); x++) {
                int across = (int) ((x + margin + 0.5) * seen.getWidth() / side);
                int down = (int) ((y + margin + 0.5) * seen.getHeight() / side);
                if ((seen.getRGB(across, down) & 0xff) < 128) {
                    modules.set(x, y);
                }
            }
        }
        return new Decoder().decode(modules).getText();
    }

    private static String linkOn(Page tab) {
        return tab.locator(".address").inputValue();
    }

    private static String idOf(Page tab) {
        return tab.url().substring(tab.url().lastIndexOf('/') + 1);
    }

    private static Locator button(Page tab, String name) {
        return tab.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    private void look(Page tab, String name) {
        page = tab;
        look("friends/" + name);
    }

    private void glance(Page tab, String name) {
        page = tab;
        glance("friends/" + name);
    }
}
