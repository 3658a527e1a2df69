package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.util.List;
import org.arkush.app.support.Client;
import org.junit.jupiter.api.Test;

/** Names at set-up, the live list, the scorebook and deleting, as a family meets them on a phone. */
class FamilyInBrowserIT extends BrowserTest {
    @Test
    void twoArePickedByNameAndTheirResultIsKeptUntilItIsDeleted() throws Exception {
        signIn(phone("uk"));
        choose("dots-and-boxes");
        button("Додати імена").tap();
        for (String name : List.of("Мама", "Соня")) {
            page.getByLabel("Нове ім’я").fill(name);
            button("Додати").tap();
            assertThat(page.locator(".people")).containsText(name);
        }
        button("Фіолетовий").last().tap();
        look("people");
        button("Закрити").tap();
        page.locator(".stepper input:visible").first().fill("3");
        page.locator(".opening .primary").tap();
        assertThat(page.locator(".seats bdi")).hasText(new String[] {"Мама", "Соня"});
        String id = matchId();

        page.goBack();
        assertThat(page.locator(".stepper input:visible").first()).hasValue("3");
        assertThat(button("Соня")).hasAttribute("aria-pressed", "true");
        look("people-picked");

        page.locator(".brand").tap();
        assertThat(page.locator(".slip.your-turn")).isVisible();
        new Client(server, server.key()).move(id, 1, "resign").ok();
        assertThat(page.locator(".slip")).containsText("Соня!");
        page.getByText("Наш рахунок").tap();
        assertThat(page.locator(".rivalries .total td")).hasText(new String[] {"0", "1"});
        look("scorebook");

        page.goBack();
        page.getByLabel("Видалити:").tap();
        look("deleting");
        button("Видалити").tap();
        assertThat(page.locator(".slip")).hasCount(0);
    }
}
