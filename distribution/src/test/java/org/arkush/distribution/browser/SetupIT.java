package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.assertions.LocatorAssertions;
import java.util.List;
import java.util.regex.Pattern;
import org.arkush.app.support.Arkush;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Choosing who plays on the set-up screen, on a small phone. */
class SetupIT extends BrowserTest {
    @Test
    void onePersonPlaysAloneWithoutScrolling() throws Exception {
        signIn(phone("uk"));
        choose("words-from-a-word");
        assertThat(button("Запросити друга")).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(1));
        assertThat(page.getByLabel("Звичайно")).isChecked();
        look("phone-setup");

        button("Грати наодинці").tap();
        assertThat(page.locator(".lineup select")).hasCount(1);
        assertThat(page.locator(".levels, .head-start")).hasCount(0);
        button("Грати").tap();
        Assertions.assertThat(playersOfTheMatch()).containsExactly("human");
    }

    @Test
    void aSeatKeepsItsHeadStartWhenAnEarlierOneIsRemoved() throws Exception {
        signIn(phone("en"));
        choose("dots-and-boxes");
        button("Add a player").tap();
        button("Add a player").tap();
        assertThat(button("Add a player")).hasCount(0);
        page.getByLabel("Player 3").selectOption("friend");
        page.getByLabel("Hard").check();
        page.getByLabel("Head start").selectOption("seat3.head-start small");
        page.getByLabel("Who goes first").selectOption("3");

        button("Remove player 2").tap();
        assertThat(page.locator(".lineup")).isFocused();
        page.reload();
        assertThat(page.getByLabel("Head start")).hasValue("seat2.head-start small");
        assertThat(page.getByLabel("Who goes first")).hasValue("2");
        assertThat(page.getByLabel("Who goes first").locator("option")).hasCount(4);

        look("phone-inviting");
        button("Invite a friend").tap();
        Assertions.assertThat(playersOfTheMatch()).containsExactly("human", "friend", "bot:hard");
    }

    private List<String> playersOfTheMatch() throws Exception {
        page.waitForURL(Pattern.compile("#/match/"));
        String screen = server.send(server.key(), "GET", "/api/matches/" + matchId(), "")
                .body();
        return Arkush.json(screen).get("seats").findValuesAsText("player");
    }
}
