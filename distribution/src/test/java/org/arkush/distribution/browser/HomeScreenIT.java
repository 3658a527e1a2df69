package org.arkush.distribution.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.ConsoleMessage;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import org.arkush.app.support.Client;
import org.arkush.app.support.PushService;
import org.arkush.app.support.Server;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** The service worker, the manifest and notices. Other classes run without a worker. */
class HomeScreenIT extends BrowserTest {
    private static final String KEPT_FILES = """
            async () => {
              const [name, ...others] = await caches.keys();
              const files = await (await caches.open(name)).keys();
              return [...others, ...files.map(({ url }) => new URL(url).pathname)];
            }""";

    @Override
    protected boolean isExpected(ConsoleMessage error) {
        return error.text().contains("net::ERR_");
    }

    @Test
    void withTheServerDownThePageSaysSoInTheLastLanguageAndThenOpensByItself() throws IOException {
        open(withWorker("uk"));
        awaitWorker();
        Assertions.assertThat((List<?>) page.evaluate(KEPT_FILES))
                .allMatch(path -> path.toString().matches("/|/page/.+"));

        server.close();
        page.reload();
        assertThat(page.locator(".unreachable h1")).hasText("Зараз немає зв’язку з Аркушем");
        look("unreachable");

        server = Server.serve(arkush, server.port());
        assertThat(page.locator(".card").first()).isVisible();
    }

    @Test
    void aNewReleaseReplacesTheKeptPageAndTheOpenOne() {
        visit(withWorker("en"), server.address() + "/healthz");
        page.evaluate("async () => (await caches.open('an earlier release')).put('/', new Response('old'))");
        page.navigate(server.address() + "/");
        awaitWorker();
        String release = page.locator("meta[name=release]").getAttribute("content");
        Assertions.assertThat(page.evaluate("caches.keys()")).isEqualTo(List.of(release));

        page.evaluate("""
                document.querySelector("meta[name=release]").content = "an earlier release";
                setTimeout(() => document.dispatchEvent(new Event("visibilitychange")))""");
        assertThat(page.locator("meta[name=release]")).hasAttribute("content", release);
    }

    @Test
    void theManifestIsReadWithoutFaultsAndItsIconsAreAsLargeAsItSays() {
        open(phone("en"));
        JsonObject read = page.context().newCDPSession(page).send("Page.getAppManifest");
        Assertions.assertThat(read.getAsJsonArray("errors")).isEmpty();
        Assertions.assertThat(page.evaluate("""
                (manifest) => Promise.all(JSON.parse(manifest).icons.map(async ({ src, sizes }) => {
                  const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
                  return `${sizes} ${width}x${height}`;
                }))""", read.get("data").getAsString()))
                .isEqualTo(List.of("192x192 192x192", "512x512 512x512"));
    }

    @Test
    void aTapTurnsNoticesOnAndTheTitleCountsOnEveryScreen() throws Exception {
        try (PushService service = new PushService()) {
            server.close();
            server = Server.serve(arkush, 0, "--push-service", service.address());
            PushService.Inbox inbox = service.newInbox();
            Client host = Client.of(server);
            Client player = Client.of(server);
            String id = host.startWith(player, "five-in-a-row");

            visit(withWorker("en"), server.address() + "/healthz");
            page.context().grantPermissions(List.of("notifications"));
            page.evaluate("token => localStorage.setItem('token', token)", player.token());
            // The browser would subscribe at its maker's service, so the test's own takes that place.
            page.addInitScript("""
                    Object.defineProperty(Notification, "permission", { value: "granted" });
                    PushManager.prototype.getSubscription = async () => null;
                    PushManager.prototype.subscribe = async () => ({ toJSON: () => (%s) });
                    navigator.setAppBadge = async (count) => { window.badge = count; };""".formatted(Client.json(inbox.subscription())));
            page.navigate(server.address() + "/");
            button("Tell me when it is my turn").tap();
            assertThat(button("Stop telling me")).isEnabled();
            look("notices-on");

            host.move(id, 1, "mark A1").ok();
            String notice = inbox.next(host.get("/api/push/key").ok().get("key").asText())
                    .message()
                    .toString();
            choose("sea-battle");
            assertThat(page).hasTitle(Pattern.compile("^\\(1\\) Sea battle"));
            Assertions.assertThat(page.evaluate("badge")).isEqualTo(1);

            Worker worker = new Worker();
            worker.push(notice);
            page.waitForFunction("() => window.shown && window.workersBadge === 1");
            Assertions.assertThat(page.evaluate("shown"))
                    .isEqualTo(List.of("Five in a row · Player 1", "Your turn", id));

            worker.run("""
                    const notification = { tag: "%s", close() {} };
                    dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil() {} }))""".formatted(id));
            page.waitForFunction("() => window.opened");
            Assertions.assertThat(page.evaluate("opened")).isEqualTo("/#/match/" + id);
        }
    }

    private static Browser.NewContextOptions withWorker(String language) {
        return phone(language).setServiceWorkers(ServiceWorkerPolicy.ALLOW);
    }

    private void awaitWorker() {
        page.waitForFunction("() => navigator.serviceWorker.controller?.state === 'activated'");
    }

    /** The page's service worker. Headless Chromium has no notices or badges, so the page is told what it would show and open. */
    private final class Worker {
        private final CDPSession devTools = page.context().newCDPSession(page);
        private final JsonObject version;
        private final String session;
        private int answered;

        Worker() {
            AtomicReference<JsonObject> running = new AtomicReference<>();
            devTools.on(
                    "ServiceWorker.workerVersionUpdated",
                    event -> event.getAsJsonArray("versions").forEach(each -> {
                        if (each.getAsJsonObject().has("targetId")) {
                            running.set(each.getAsJsonObject());
                        }
                    }));
            devTools.on("Target.receivedMessageFromTarget", event -> answered++);
            devTools.send("ServiceWorker.enable");
            send("ServiceWorker.startWorker", Map.of("scopeURL", server.address() + "/"));
            page.waitForCondition(() -> running.get() != null);
            version = running.get();
            session = send(
                            "Target.attachToTarget",
                            Map.of("targetId", version.get("targetId").getAsString()))
                    .get("sessionId")
                    .getAsString();
            page.evaluate(
                    "() => { new BroadcastChannel('test').onmessage = ({ data }) => Object.assign(window, data) }");
            run("""
                    const tell = async (news) => new BroadcastChannel("test").postMessage(news);
                    registration.showNotification = (title, { body, tag }) => tell({ shown: [title, body, tag] });
                    navigator.setAppBadge = (workersBadge) => tell({ workersBadge });
                    clients.openWindow = (opened) => tell({ opened });""");
        }

        void push(String notice) {
            String registration = version.get("registrationId").getAsString();
            send(
                    "ServiceWorker.deliverPushMessage",
                    Map.of("origin", server.address(), "registrationId", registration, "data", notice));
        }

        void run(String script) {
            int id = answered + 1;
            String call =
                    Client.json(Map.of("id", id, "method", "Runtime.evaluate", "params", Map.of("expression", script)));
            send("Target.sendMessageToTarget", Map.of("sessionId", session, "message", call));
            page.waitForCondition(() -> answered >= id);
        }

        private JsonObject send(String method, Map<String, String> parameters) {
            return devTools.send(
                    method, JsonParser.parseString(Client.json(parameters)).getAsJsonObject());
        }
    }
}
