package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.options.ColorScheme;
import java.util.List;
import java.util.function.Consumer;
import org.arkush.app.support.Release;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each game from its card to its first moves, at both sizes and in both languages. */
class EveryGameInBrowserIT extends BrowserTest {
    private static final List<String> GAMES = List.of(
            "sea-battle",
            "sea-battle-mini",
            "pencil-wars",
            "paper-war",
            "five-in-a-row",
            "bulls-and-cows",
            "dots-and-boxes");

    @ParameterizedTest
    @MethodSource("devices")
    void twoClicksStartItAndAHintSeesTheFirstMoveMade(String device, String language, ColorScheme light) {
        open((device.equals("phone") ? phone(language) : desktop(language)).setColorScheme(light));
        // The language changes the layout but hardly the markup, so axe reads only one.
        Consumer<String> see = language.equals("en") ? this::look : this::glance;
        assertThat(page.locator(".card .picture").first()).isVisible();
        see.accept("every/" + device + "-" + language + "-front-page");
        for (String game : GAMES) {
            String name = "every/" + device + "-" + language + "-" + game;
            page.locator(".card[href$='/" + game + "']").click();
            assertThat(page.locator(".guide > li").nth(1)).isVisible();
            assertThat(page.locator(".guide .picture"))
                    .hasCount(page.locator(".guide > li").count());
            see.accept(name + "-set-up");

            page.locator(".opening .primary").click();
            // Mini shares its game's hints, which were seen a moment ago.
            int hints = game.equals("sea-battle-mini") ? 0 : 1;
            if (!List.of("five-in-a-row", "dots-and-boxes").contains(game)) {
                assertThat(page.locator(".lesson")).hasCount(hints);
                prepareInSecret(game);
            }
            page.locator(".in-play .open, .edge, .surface[tabindex], .handle, .line-prompt")
                    .first()
                    .waitFor();
            assertThat(page.locator(".lesson")).hasCount(hints);
            move(() -> makeAMove(game));
            assertThat(page.locator(".lesson")).hasCount(0);
            see.accept(name);
            page.navigate(server.address() + "/#/");
        }
    }

    private static List<Arguments> devices() {
        List<Arguments> all = List.of(
                Arguments.of("desktop", "uk", ColorScheme.LIGHT),
                Arguments.of("phone", "en", ColorScheme.DARK),
                Arguments.of("desktop", "en", ColorScheme.LIGHT),
                Arguments.of("phone", "uk", ColorScheme.DARK));
        return Release.orUsually(all, all.subList(0, 2));
    }

    private void prepareInSecret(String game) {
        if (game.equals("bulls-and-cows")) {
            page.locator(".line-prompt input").fill("0427");
        }
        page.locator(".tray .primary").click();
        if (game.equals("bulls-and-cows")) {
            assertThat(page.locator(".papers")).containsText("0427");
        }
    }

    private void makeAMove(String game) {
        switch (game) {
            case "bulls-and-cows" -> {
                page.locator(".line-prompt input").fill("1234");
                page.keyboard().press("Enter");
            }
            case "dots-and-boxes" -> page.locator(".edge").nth(20).click();
            case "paper-war", "pencil-wars" -> {
                page.locator(".surface").press("Enter");
                page.keyboard().press("Enter");
            }
            default -> page.locator(".in-play .open").nth(14).click();
        }
    }
}
