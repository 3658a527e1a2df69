package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ClockInBrowserIT extends BrowserTest {
    private static final long START = 2_000_000_000_000L;

    @Test
    void aClockIsChosenAtSetUpAndIsQuietUntilTimeIsShort() {
        signIn(phone("en"));
        page.clock().setFixedTime(START);
        choose("tic-tac-toe");
        field("Who goes first").selectOption("1");
        field("Clock").selectOption("10+5");
        field("When time runs out").selectOption("random");
        assertThat(page.locator(".setup")).containsText("their turn is played at random");
        page.locator(".setup button.primary").tap();

        Locator clock = page.locator(".seats .clock.running");
        Locator spoken = page.locator(".clock-alert");
        assertThat(clock).hasText(Pattern.compile("10:00|9:\\d\\d"));
        assertThat(spoken).isEmpty();

        // Only the page's time moves, so the server does not end the match.
        page.clock().setFixedTime(START + 545_000);
        assertThat(clock).hasClass(Pattern.compile("short"));
        assertThat(spoken).hasText(Pattern.compile("Time is short\\. Seconds left: \\d+\\."));
        requireAllInView();
        glance("clock/short");
    }

    private Locator field(String name) {
        return page.locator(".setup section:not(.head-start)")
                .getByLabel(name, new Locator.GetByLabelOptions().setExact(true));
    }
}
