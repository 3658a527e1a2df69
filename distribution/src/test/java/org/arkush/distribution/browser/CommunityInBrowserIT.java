package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import org.junit.jupiter.api.Test;

class CommunityInBrowserIT extends BrowserTest {
    private static final String NAME = "The <b>Friday</b> club of squared paper, room 12";

    @Test
    void theOperatorClosesTheServerAndAModeratorLetsAMemberInAndShutsThemOut() {
        open(phone("en"));
        page.locator(".to-community").tap();
        page.getByLabel("Name of the server").fill(NAME);
        page.getByLabel("Notice on the front page").fill("<i>Bring</i> a pen");
        page.getByLabel("For members only").check();
        button("Save").tap();
        assertThat(page.locator(".brand")).hasText(NAME);
        look("community/operator");
        button("Make a moderator").tap();

        visit(phone("en"), address());
        page.getByLabel("Your name").fill("Moderator");
        button("Become a moderator").tap();
        button("Join link").tap();
        String joinLink = address();
        Page moderator = page;

        visit(phone("en"), server.address() + "/#/new/tic-tac-toe");
        page.getByLabel("The join link").fill(joinLink);
        page.getByLabel("Your name").fill("Newcomer");
        look("community/closed");
        button("Join").tap();
        assertThat(page.locator(".setup")).isVisible();
        page.locator(".brand").tap();
        assertThat(page.locator(".server-notice")).hasText("<i>Bring</i> a pen");
        button("Carry my matches to another device").waitFor();
        Page member = page;
        member.navigate(server.address() + "/healthz");

        page = moderator;
        page.reload();
        Locator row = page.locator(".members li", new Page.LocatorOptions().setHasText("Newcomer"));
        row.locator("button").tap();
        page.locator("dialog .primary").tap();
        assertThat(row).containsText("Let back");
        look("community/moderator");

        member.navigate(server.address() + "/#/new/tic-tac-toe");
        assertThat(member.locator(".door")).containsText("A moderator has shut you out");
    }

    private String address() {
        return page.locator("dialog textarea.address").inputValue();
    }
}
