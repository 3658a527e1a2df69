package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import org.arkush.app.web.ServerSettings;
import org.arkush.app.web.WebServer;
import org.arkush.engine.words.Words;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs the server until the process is told to stop. */
final class Hosting {
    private static final Logger LOG = LoggerFactory.getLogger(Hosting.class);

    private final Shell shell;
    private final Words words;
    private final WebServer server;
    /** Not kept, or the server would hold its first plugins' classes for good. */
    private final Provider<Problems> problems;

    @Inject
    Hosting(Shell shell, Words words, WebServer server, Provider<Problems> problems) {
        this.shell = shell;
        this.words = words;
        this.server = server;
        this.problems = problems;
    }

    /** On the usual port or any other, and in the browser; a language chosen for the command is passed on to it. */
    void launch(Optional<String> language) throws InterruptedException {
        WebServer.Running running;
        try {
            running = server.start(ServerSettings.onLoopback(ServerSettings.USUAL_PORT));
        } catch (WebServer.CannotListen busy) {
            running = server.start(ServerSettings.onLoopback(0));
        }
        String link = running.operatorLink()
                + language.map(chosen -> "&lang=" + words.language().code()).orElse("");
        shell.print(words.say("serve.launcher", link));
        openInBrowser(link);
        runUntilStopped(running);
    }

    void serve(ServerSettings settings) throws InterruptedException {
        WebServer.Running running = server.start(settings);
        shell.print(words.say("serve.address", running.address()));
        shell.print(words.say("serve.operator-link", running.operatorLink()));
        runUntilStopped(running);
    }

    private void runUntilStopped(WebServer.Running running) throws InterruptedException {
        Runtime.getRuntime().addShutdownHook(new Thread(running.stop()));
        shell.print(words.say("serve.how-to-stop"));
        problems.get().report();
        new CountDownLatch(1).await();
    }

    /** Without a desktop, {@code xdg-open} would start a text browser over this terminal. */
    private void openInBrowser(String link) {
        String os = System.getProperty("os.name", "");
        List<String> opener = List.of();
        if (os.startsWith("Windows")) {
            opener = List.of("rundll32", "url.dll,FileProtocolHandler", link);
        } else if (os.startsWith("Mac")) {
            opener = List.of("open", link);
        } else if (shell.variable("DISPLAY")
                .or(() -> shell.variable("WAYLAND_DISPLAY"))
                .isPresent()) {
            opener = List.of("xdg-open", link);
        }
        try {
            if (!opener.isEmpty()) {
                new ProcessBuilder(opener)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start();
            }
        } catch (IOException e) {
            LOG.info("No browser could be opened: {}", e.getMessage());
        }
    }
}
