package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.arkush.app.fixtures.Armour;
import org.arkush.app.fixtures.Faulty;
import org.arkush.app.support.PluginJars;
import org.arkush.app.support.StaticSite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginsPageIT extends BrowserTest {
    @Test
    void aDroppedJarIsAskedAboutPlayedWithUpdatedFromAnIndexAndRemoved(@TempDir Path site) throws Exception {
        arkush.write("plugins/corrupt.jar", "not a jar");
        open(desktop("en"));
        page.getByText("Plugins").click();
        assertThat(plugin("corrupt.jar")).containsText("damaged");
        assertThat(plugin("sea-battle-world")).containsText(Pattern.compile("Adds: .*Sonar.*Needs: Sea battle"));

        String jar = Base64.getEncoder()
                .encodeToString(Files.readAllBytes(PluginJars.sailing("1.0.0").write(site.resolve("old.jar"))));
        page.evaluate("""
                jar => {
                  const dataTransfer = new DataTransfer();
                  dataTransfer.items.add(new File([Uint8Array.from(atob(jar), letter => letter.charCodeAt(0))], "sailing.jar"));
                  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
                }""", jar);
        assertThat(page.locator("dialog")).containsText("by <i>The tests</i>");
        assertThat(page.locator("dialog")).containsText("It runs contained");
        look("plugin-question");
        button("Yes, install").click();
        button("Play: Sailing").click();
        assertThat(page.getByLabel("Sailing")).isChecked();
        button("Play").click();
        move(() -> button("Place the fleet").click());
        Page match = page;

        PluginJars.sailing("1.1.0").write(site.resolve("new.jar"));
        new PluginJars("armour", "1.0.0")
                .needing("sea-battle")
                .extension(Armour.class)
                .write(site.resolve("armour.jar"));
        arkush.run("plugins", "index", site.toString());
        try (StaticSite served = new StaticSite(site)) {
            open(phone("en"));
            page.getByText("Plugins").click();
            page.getByLabel("An index’s address").fill(served.address());
            button("Follow").click();
            assertThat(page.locator("[data-offer=armour]"))
                    .containsText("It adds to Sea battle. It comes from " + served.address());
            assertThat(page.locator("[data-offer=dragon]"))
                    .containsText("It adds to Pencil wars. It comes with Arkush.");
            look("phone-plugins");
            page.setViewportSize(1280, 800);
            look("plugins");
            button("Update to 1.1.0").click();
            button("Yes, install").click();
            button("Close").click();
            assertThat(plugin("sailing")).containsText("1.1.0");

            plugin("sailing").getByText("Remove").click();
            assertThat(page.locator("dialog")).containsText("would go on with a kept copy");
            look("plugin-losses");
            button("Go on all the same").click();
            Locator removed = page.locator("[data-removed=sailing]");
            assertThat(removed).containsText("A copy is kept for saved matches");
            match.reload();
            assertThat(match.locator(".history")).containsText("Player 1 has placed the fleet.");

            page.setViewportSize(390, 844);
            removed.scrollIntoViewIfNeeded();
            look("phone-kept-plugin");
            removed.getByText("Disable").click();
            assertThat(page.locator("dialog")).containsText("would stop opening");
            button("Go on all the same").click();
            assertThat(match.locator(".problem")).containsText("This needs sailing, which is disabled");
            page.getByLabel("Its address").fill(served.address() + "new.jar");
            page.getByLabel("Its address").press("Enter");
            button("Yes, install").click();
            assertThat(match.locator(".history")).containsText("Player 1 has placed the fleet.");
        }
    }

    @Test
    void aRemovedVariantIsBroughtBack() throws Exception {
        arkush.write("variants/calm.toml", "name='Calm'\nbase='sea-battle'");
        open(phone("en"));
        page.getByText("Plugins").click();
        plugin("calm").getByText("Remove").tap();
        page.locator("[data-removed=calm]").scrollIntoViewIfNeeded();
        look("phone-removed-variant");
        page.locator("[data-removed=calm]").getByText("Bring back").tap();
        assertThat(plugin("calm")).containsText("in use");
    }

    @Test
    void theExamplesAreOnOfferWhileASlowIndexIsAwaited(@TempDir Path site) throws Exception {
        Files.writeString(site.resolve("late.toml"), "name='Late'\nbase='sea-battle'");
        arkush.run("plugins", "index", site.toString());
        CompletableFuture<Boolean> answering = new CompletableFuture<>();
        try (StaticSite slow = new StaticSite(site, exchange -> answering.join())) {
            arkush.write("sources.txt", slow.address());
            try {
                open(phone("en"));
                page.getByText("Plugins").click();
                assertThat(page.locator("[data-offer=dragon]")).isVisible();
                assertThat(page.getByText("has not answered")).isVisible();
            } finally {
                answering.complete(true);
            }
            assertThat(page.locator("[data-offer=late]")).isVisible();
            assertThat(page.getByText("has not answered")).hasCount(0);
        } finally {
            arkush.write("sources.txt", "");
        }
    }

    @Test
    void fullRightsTakeATickAsWellAsATap() throws Exception {
        new PluginJars("faulty", "1.0.0")
                .extension(Faulty.Sound.class)
                .file("arkush/messages_en.properties", Faulty.MESSAGES)
                .install(arkush, "faulty.jar");
        open(phone("en"));
        page.locator("a[href='#/plugins']").click();
        assertThat(plugin("faulty")).containsText("java.lang.System.nanoTime (Faulty.java:");
        button("Give it full rights…").tap();
        assertThat(button("Yes, enable")).isDisabled();
        page.getByLabel("I trust its author").tap();
        look("phone-plugin-trust");
        button("Yes, enable").tap();
        assertThat(plugin("faulty")).containsText("in use · full rights");
        plugin("faulty").getByText("Remove").click();
        assertThat(page.locator("main")).not().containsText("full rights");
    }

    private Locator plugin(String id) {
        return page.locator("[data-plugin='" + id + "']");
    }

    @Test
    void anExampleIsInstalledWithNoIndexAndNoNetwork() {
        open(phone("uk"));
        page.getByText("Плагіни").click();
        look("phone-examples");
        page.locator("[data-offer=planes] button").tap();
        page.locator("dialog .primary").tap();
        button("Грати: Літаки").tap();
        button("Грати").tap();
        assertThat(page.locator(".piece")).hasCount(3);
        look("phone-planes");
    }
}
