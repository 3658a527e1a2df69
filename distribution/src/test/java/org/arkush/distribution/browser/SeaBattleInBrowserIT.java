package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.arkush.api.Bot;
import org.arkush.app.support.PluginJars;
import org.arkush.app.support.Release;
import org.arkush.app.support.Server;
import org.arkush.distribution.support.Packaged;
import org.arkush.engine.variants.Library;
import org.arkush.testkit.Playtest;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SeaBattleInBrowserIT extends BrowserTest {
    private Library library;

    @Override
    protected void prepare() throws IOException {
        library = arkush.library();
        PluginJars.installSailing(arkush);
        arkush.write(
                "variants/tall.toml",
                "name = 'Tall'\nbase = 'sea-battle'\n[options]\nwidth = 7\nheight = 12\nfleet = [3]\nfirst = 1");
        arkush.write("variants/pair.toml", "name = 'Pair'\nbase = 'sea-battle'\n[options]\nfleet = [2, 1]\nfirst = 1");
    }

    @ParameterizedTest
    @MethodSource("variants")
    void everyVariantPlaysToItsEndAgainstTheComputer(String variant) throws Exception {
        signIn(desktop("en"));
        choose("sea-battle" + variant);
        button("Play").click();
        move(() -> button("Place the fleet").click());
        awaitTurnOrEnd();
        fireAtSomeOpenCell(0);
        if (Release.orUsually(false, true)) {
            resume(nearItsEnd("sea-battle" + variant));
        }
        for (int shots = 1; !awaitTurnOrEnd(); shots++) {
            if (shots == Release.orUsually(14, 1)
                    && List.of("", "-improved", "-polish").contains(variant)) {
                look("battle" + variant);
            }
            fireAtSomeOpenCell(shots);
        }
        assertThat(headline()).hasText(Pattern.compile("You win!|Computer wins!"));
        if (variant.isEmpty()) {
            look("result");
            Path record = page.waitForDownload(
                            () -> button("Download the record").click())
                    .path();
            Assertions.assertThat(record).content().contains("game sea-battle", "2 fire ");
        }
    }

    /** The others bring nothing to the page that these do not. */
    private static List<String> variants() {
        return Release.orUsually(
                List.of("", "-improved", "-mini", "-american", "-salvo", "-german", "-polish"),
                List.of("", "-improved", "-polish"));
    }

    @Test
    void aShipIsDraggedAndAnIllegalSpotIsShownAsItIsTried() {
        open(desktop("en"));
        look("front-page");
        choose("sea-battle");
        look("set-up");
        button("Play").click();
        Locator ships = page.locator(".piece");
        assertThat(ships).hasCount(10);
        String before = ships.last().getAttribute("data-cells");
        BoundingBox start = ships.last().boundingBox();
        ships.last().hover();
        page.mouse().down();
        BoundingBox flagship = ships.first().boundingBox();
        page.mouse().move(flagship.x + 12, flagship.y + 12);
        assertThat(page.locator(".piece .ink-hit").first()).isVisible();
        assertThat(button("Place the fleet")).isDisabled();
        look("placing");
        page.mouse().move(start.x + start.width / 2, start.y + start.height / 2);
        page.mouse().up();
        assertThat(ships.last()).hasAttribute("data-cells", before);
        assertThat(button("Place the fleet")).isEnabled();
    }

    @Test
    void onAPhoneTapsAlonePlaceTurnAndMoveAShipAndFireAtTheLastRow() throws Exception {
        open(phone("uk"));
        look("phone-front-page");
        choose("tall");
        look("phone-set-up");
        button("Грати").tap();
        Locator ship = page.locator(".piece");
        ship.tap();
        if (ship.boundingBox().height > ship.boundingBox().width) {
            button("Повернути").tap();
        }
        tapCell(0, ship.getAttribute("data-cells").contains("-1 ") ? 1 : 0);
        tapCell(6, 11);
        assertThat(ship).hasAttribute("data-cells", "У-12 Б-12 Л-12");
        ship.tap();
        assertThat(ship).hasAttribute("data-cells", "У-10 У-11 У-12");
        tapCell(1, 2);
        look("phone-placing");
        move(() -> button("Поставити флот").tap());
        move(() -> cell(2, "Л-12").tap());
        look("phone-battle");

        Assertions.assertThat(arkush.run("export", matchId()).out()).contains("1 place Е3:Е5", "1 fire Л-12");
        Assertions.assertThat(arkush.run("resume", matchId()).out())
                .containsPattern("(?m)^ 3[ \\[].[ \\[\\]][■X#]")
                .containsPattern("(?m)^12.* 12(..){6}.[•X]");
    }

    @Test
    void atOneScreenNoFleetShowsAtTheHandOverNorAfterAReloadOrBack() {
        signIn(desktop("en"));
        choose("sea-battle-mini");
        page.getByLabel("Player 2").selectOption("human");
        page.getByLabel("Who goes first").selectOption("1");
        button("Play").click();
        Locator fleets = page.locator(".panel .ink-own");
        for (int seat = 1; seat <= 2; seat++) {
            Locator mine = page.locator(".mine");
            assertThat(mine).isVisible();
            assertThat(fleets).hasCount(0);
            look("hand-over");
            mine.click();
            assertThat(fleets).hasCount(6);
            page.reload();
            assertThat(mine).isVisible();
            mine.click();
            button("Place the fleet").click();
        }
        move(() -> cell(2, "C-3").click());
        assertThat(fleets).hasCount(0);
        look("one-screen");

        button("My sheet (Player 2)").click();
        assertThat(page.locator(".hand-over")).containsText("Only Player 2 may look");
        assertThat(fleets).hasCount(0);
        page.locator(".mine").click();
        assertThat(fleets).hasCount(6);
        assertThat(page.locator("[data-panel=sea-1] .ink-own")).hasCount(0);
        look("peek");
        page.goBack();
        assertThat(page.locator(".setup")).isVisible();
        page.goForward();
        assertThat(button("My sheet (Player 2)")).isVisible();
        assertThat(fleets).hasCount(0);

        while (!awaitTurnOrEnd()) {
            fireAtSomeOpenCell(0);
        }
        assertThat(page.locator(".panel :is(.ink-own, .ink-enemy)")).hasCount(12);
    }

    @Test
    void aMatchGoesFromTheTerminalToTheBrowserAndBackAndOutlivesAKilledServer() throws Exception {
        // The package's own server, in a process that can be killed.
        Packaged packaged = Packaged.withHome(arkush.home().getParent());
        server.close();
        server = Server.serve(packaged, 0);
        arkush.pipe("place A1:B1 J10\nplace A1:B1 J10\nA1\n", "play", "pair", "--seats", "human,human");
        open(desktop("en").setColorScheme(ColorScheme.DARK));
        page.locator(".slip").first().click();
        assertThat(cell(2, "A-1")).hasAttribute("aria-label", "A-1, hit, last shot");

        cell(2, "A-1").focus();
        page.keyboard().press("ArrowRight");
        move(() -> page.keyboard().press("Enter"));
        server.close();
        assertThat(page.getByText("The connection is lost")).isVisible();
        Assertions.assertThat(arkush.pipe("E5\n", "resume", matchId()).out()).contains("B-1: sunk");
        server = Server.serve(packaged, server.port());
        assertThat(headline()).hasText("Player 2’s turn");
        look("dark");

        arkush.pipe("E5\n", "resume", matchId());
        assertThat(headline()).hasText("Player 1’s turn");
        button("Resign").click();
        look("resign");
        button("Player 2 resigns").click();
        assertThat(headline()).hasText("Player 1 wins!");
        button("Play again").click();
        assertThat(page.locator(".mine")).isVisible();
        server.close();
        server = Server.serve(arkush, 0);
    }

    @Test
    void rulesThatThePageHasNeverHeardOfBringTheirOwnPrompts() throws Exception {
        String record =
                "game pair\nrule mines\nrule sonar\nrule splash\nrule sailing\nset labels=latin\nseats human,bot:easy\n1 place A1:B1 J10\n2 place A1:B1 J10\n2 mine E5 F6";
        signIn(desktop("en"));
        resume(record);
        cell(1, "C-3").click();
        cell(1, "H-8").click();
        assertThat(page.locator(".picked .mark")).hasCount(2);
        look("laying-mines");
        move(() -> button("Lay the mines").click());
        move(() -> cell(2, "E-5").click());
        cell(1, "A-1").click();
        move(() -> button("Show it").click());
        if (!awaitTurnOrEnd()) {
            button("Sonar (2 left)").click();
            move(() -> cell(2, "B-2").click());
            assertThat(page.locator(".history")).containsText("uses the sonar at B-2, and finds 2 ship cells.");
        }
        if (!awaitTurnOrEnd()) {
            look("many-rules");
        }
        assertThat(page.locator(".history")).containsText("reveals a ship at A-1");
    }

    /** A match in which the computer needs a turn or two more to win. */
    private String nearItsEnd(String game) {
        List<String> lines = Playtest.of(library, "game " + game, "set labels=latin")
                .playOut((match, seat) -> seat == 1 ? match.randomMove(seat) : match.botMove(seat, Bot.Level.NORMAL))
                .record()
                .lines()
                .toList();
        int lastOwnShot = IntStream.range(0, lines.size())
                .filter(line -> lines.get(line).startsWith("1 fire"))
                .max()
                .orElseThrow();
        return "seats human,bot:normal\n" + String.join("\n", lines.subList(0, lastOwnShot));
    }

    private boolean awaitTurnOrEnd() {
        return awaitOrEnd(".in-play [aria-busy=false] .open");
    }

    @Test
    void withFourAPhoneFiresFromAnyEnemysSeaAndFollowsTheWoundedShip() throws Exception {
        signIn(phone("en"));
        resume("""
                game sea-battle
                seats human,bot:easy,bot:easy,bot:easy
                set labels=latin
                set first=1
                set fleet=2
                1 place A1:B1
                2 place A3:B3
                3 place A5:B5
                4 place A7:B7""");
        page.locator(".thumbnail[data-panel=sea-3]").tap();
        assertThat(page.locator(".in-play[data-panel=sea-3]")).isVisible();
        requireAllInView();
        move(() -> cell(3, "A-7").tap());
        assertThat(cell(4, "A-7")).hasAttribute("aria-label", Pattern.compile("hit"));
        look("phone-four-seas");
        move(() -> cell(4, "B-7").tap());
        assertThat(page.locator(".thumbnail[data-panel=sea-4]")).containsText("(out)");
    }

    private void fireAtSomeOpenCell(int shots) {
        Locator open = page.locator(".in-play .open:not([aria-label*=','])");
        move(() -> open.nth(shots * 37 % open.count()).click());
    }

    private Locator cell(int owner, String name) {
        return page.locator("[data-panel=sea-" + owner + "] [data-cell='" + name + "']");
    }

    private void tapCell(int column, int row) {
        Locator sea = page.locator(".arranging .cell");
        BoundingBox box = sea.boundingBox();
        page.touchscreen().tap(box.x + (column + 0.5) * box.width / 7, box.y + (row + 0.5) * box.height / 12);
    }
}
