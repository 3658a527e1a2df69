package org.arkush.distribution.support;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.awaitility.Awaitility;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A browser other than Chromium, through its own WebDriver server on loopback. */
public record DrivenBrowser(RemoteWebDriver driver, Process server) implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    public static DrivenBrowser firefox() throws IOException {
        return start(
                Map.of(
                        "moz:firefoxOptions",
                        Map.of("args", List.of("-headless"), "prefs", Map.of("ui.prefersReducedMotion", 1))),
                "geckodriver");
    }

    /** It has no headless mode, so it gets a screen of its own. */
    public static DrivenBrowser webKit() throws IOException {
        return start(
                Map.of("webkitgtk:browserOptions", Map.of("args", List.of("--automation"))),
                "xvfb-run",
                "--auto-servernum",
                "--server-args=-screen 0 1400x1200x24 -nolisten tcp",
                "WebKitWebDriver");
    }

    private static DrivenBrowser start(Map<String, Object> capabilities, String... command) throws IOException {
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(Path.of("target", "webdriver-" + port + ".log").toFile());
        builder.command().addAll(List.of("--host=127.0.0.1", "--port=" + port));
        Process server = builder.start();
        try {
            URL address = URI.create("http://127.0.0.1:" + port).toURL();
            RemoteWebDriver driver = Awaitility.await()
                    .atMost(PATIENCE)
                    .ignoreExceptions()
                    .until(
                            () -> new RemoteWebDriver(address, new ImmutableCapabilities(capabilities), false),
                            Objects::nonNull);
            driver.manage().timeouts().implicitlyWait(PATIENCE);
            driver.manage().window().setSize(new Dimension(1280, 1100));
            return new DrivenBrowser(driver, server);
        } catch (RuntimeException e) {
            stop(server);
            throw e;
        }
    }

    /** Waits for it. */
    public WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    public long count(String selector) {
        return (Long) driver.executeScript("return document.querySelectorAll(arguments[0]).length", selector);
    }

    /** Does something, and waits until the history has grown by it. */
    public void move(Runnable action) {
        long told = count(".history li");
        action.run();
        Awaitility.await().atMost(PATIENCE).pollInSameThread().until(() -> count(".history li") > told);
    }

    public void screenshot(String name) throws IOException {
        Files.write(
                Files.createDirectories(Path.of("target/screenshots")).resolve(name + ".png"),
                driver.getScreenshotAs(OutputType.BYTES));
    }

    @Override
    public void close() {
        try {
            driver.quit();
        } finally {
            stop(server);
        }
    }

    private static void stop(Process server) {
        server.descendants().forEach(ProcessHandle::destroy);
        server.destroy();
    }
}
