package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.google.common.io.Resources;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.ConsoleMessage;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.arkush.app.support.Arkush;
import org.arkush.app.support.InProcess;
import org.arkush.app.support.Release;
import org.arkush.app.support.Server;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Real Chromium against a server of the class's own. Any script error fails the test. */
@Tag("browser")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class BrowserTest {
    /** Axe's own builder would load it twice for every look, and open a second page besides. */
    private static final String AXE = script("axe.min.js");

    private static final String OUT_OF_VIEW = script("out-of-view.js");

    /** One for all the classes that this JVM runs. Playwright ends it when the JVM ends. */
    private static final Supplier<Browser> CHROMIUM = Suppliers.memoize(() -> Playwright.create()
            .chromium()
            .launch(new BrowserType.LaunchOptions()
                    .setExecutablePath(chromium())
                    .setArgs(List.of("--disable-gpu", "--disable-quic"))));

    protected Arkush arkush;
    protected Server server;
    protected Page page;

    private final List<String> errors = new CopyOnWriteArrayList<>();

    @BeforeAll
    protected void launch(@TempDir Path home) throws IOException {
        arkush = InProcess.withHome(home);
        prepare();
        server = Server.serve(arkush, 0);
        PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
    }

    /** Whether new buttons keep their pause against double taps, which would only slow most tests. */
    protected boolean waitsLikeAPerson() {
        return false;
    }

    /** Whether this class's tests may cause this error in the browser's console. */
    protected boolean isExpected(ConsoleMessage error) {
        return false;
    }

    /** Fills the data folder before the server starts. */
    protected void prepare() throws IOException {}

    @AfterEach
    protected void closePages() {
        CHROMIUM.get().contexts().forEach(context -> context.close());
        List<String> seen = List.copyOf(errors);
        errors.clear();
        Assertions.assertThat(seen).isEmpty();
    }

    @AfterAll
    protected void shutDown() {
        server.close();
    }

    /** It has no service worker, which would answer some requests past a test's routes. */
    protected static Browser.NewContextOptions desktop(String language) {
        return new Browser.NewContextOptions()
                .setLocale(language)
                .setServiceWorkers(ServiceWorkerPolicy.BLOCK)
                .setViewportSize(1280, 800)
                .setReducedMotion(ReducedMotion.REDUCE);
    }

    protected static Browser.NewContextOptions phone(String language) {
        return desktop(language)
                .setViewportSize(360, 640)
                .setHasTouch(true)
                .setIsMobile(true)
                .setDeviceScaleFactor(2);
    }

    /** Opens the page as the operator, and leaves the choice of a screen to the test. */
    protected void signIn(Browser.NewContextOptions device) {
        visit(device, server.address() + "/healthz");
        page.evaluate("key => localStorage.setItem('key', key)", server.key());
    }

    /** Opens the front page as the operator. */
    protected void open(Browser.NewContextOptions device) {
        open(device, server.operatorLink());
    }

    protected void open(Browser.NewContextOptions device, String address) {
        visit(device, address);
        assertThat(page.locator(".card").first()).isVisible();
    }

    /** Opens any address in a browser of its own. */
    protected void visit(Browser.NewContextOptions device, String address) {
        page = CHROMIUM.get().newContext(device).newPage();
        if (!waitsLikeAPerson()) {
            page.addInitScript(
                    "addEventListener('DOMContentLoaded', () => document.documentElement.style.setProperty('--tail', '0ms'))");
        }
        page.onPageError(errors::add);
        page.onConsoleMessage(message -> {
            // A refusal and a server that stops are logged by the browser itself, and are shown to the player.
            if (message.type().equals("error")
                    && !isExpected(message)
                    // The page asks this in the background, even as a test stops the server or bars the visitor.
                    && !message.location().contains("/api/waiting")
                    && !message.text()
                            .matches(
                                    "(?s).*(status of (422|503)|ERR_(CONNECTION|EMPTY_RESPONSE)|WebSocket connection to).*")) {
                errors.add(message.text());
            }
        });
        page.navigate(address);
    }

    protected void choose(String game) {
        page.navigate(server.address() + "/#/new/" + game);
        assertThat(page.locator(".setup")).isVisible();
    }

    /** Imports an unfinished match from its record, and opens it. */
    protected void resume(String record) throws Exception {
        Arkush.Result imported = arkush.pipe(record, "import", "-");
        Assertions.assertThat(imported.status()).as(imported.err()).isZero();
        page.navigate(server.address() + "/#/match/" + imported.out().strip());
        assertThat(page.locator(".banner:not(.over)")).isVisible();
    }

    protected Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    /** Found by its words, since another part of the screen may still show an earlier problem, or the same one. */
    protected Locator problem(String words) {
        return page.locator(".problem:visible", new Page.LocatorOptions().setHasText(words))
                .first();
    }

    protected Locator headline() {
        return page.locator(".headline");
    }

    protected String matchId() {
        return page.url().substring(page.url().lastIndexOf('/') + 1);
    }

    /** Does something, and waits until the history has grown by it. */
    protected void move(Runnable action) {
        int told = page.locator(".history li").count();
        action.run();
        page.waitForFunction("told => document.querySelectorAll('.history li').length > told", told);
    }

    /** Waits for this or for the match's end, and says whether it is the end. */
    protected boolean awaitOrEnd(String ready) {
        page.locator(ready + ", .banner.over").first().waitFor();
        return page.locator(".banner.over").count() > 0;
    }

    /** Holds the screen to the width of its window, and takes a screenshot if they are wanted. */
    protected void glance(String name) {
        if (Release.orUsually(true, Boolean.getBoolean("screenshots"))) {
            page.screenshot(new Page.ScreenshotOptions()
                    .setFullPage(true)
                    .setPath(Path.of("target/screenshots", name + ".png")));
        }
        Assertions.assertThat((int) page.evaluate("document.documentElement.scrollWidth"))
                .as(name)
                .isLessThanOrEqualTo(page.viewportSize().width);
    }

    /** A glance that also holds the screen to WCAG 2.2 AA. */
    protected void look(String name) {
        glance(name);
        if (!(boolean) page.evaluate("'axe' in window")) {
            page.evaluate(AXE);
        }
        Assertions.assertThat((List<?>) page.evaluate("""
                async () => {
                  const runOnly = ["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"];
                  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
                  return violations.map((rule) => `${rule.id}: ${rule.nodes[0].html}`);
                }""")).as(name).isEmpty();
    }

    /** Holds a match to showing all that a turn needs at once. It scrolls nothing. */
    protected void requireAllInView() {
        Assertions.assertThat((List<?>) page.evaluate(OUT_OF_VIEW)).isEmpty();
    }

    /** Puts a finger on the middle of something where it is now, with none of a locator's scrolling and waiting. */
    protected void touch(Locator target) {
        BoundingBox box = target.boundingBox();
        page.touchscreen().tap(box.x + box.width / 2, box.y + box.height / 2);
    }

    /** Opens the match's menu, on a screen that has one. */
    protected void openMenu() {
        page.locator(".for-menu").click();
    }

    private static String script(String name) {
        try {
            return Resources.toString(Resources.getResource(name), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Path chromium() {
        return Stream.concat(
                        Stream.ofNullable(System.getenv("CHROMIUM")).map(Path::of),
                        Splitter.on(File.pathSeparator)
                                .splitToStream(System.getenv("PATH"))
                                .map(folder -> Path.of(folder, "chromium-headless-shell")))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> new AssertionError("No Chromium was found. Name one in CHROMIUM."));
    }
}
