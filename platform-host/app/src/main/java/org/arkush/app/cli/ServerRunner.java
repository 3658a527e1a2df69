package org.arkush.app.cli;

import com.google.common.net.InetAddresses;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import org.arkush.api.Refusal;
import org.arkush.core.storage.MatchStore;
import org.arkush.core.ui.ServerSettings;
import org.arkush.core.ui.WebUi;
import org.arkush.core.words.Vocabulary;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.Language;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs the server until the process is told to stop. */
final class ServerRunner {
    private static final Logger LOG = LoggerFactory.getLogger(ServerRunner.class);
    private static final String NETWORK_ADDRESS = "ARKUSH_NETWORK_ADDRESS";

    private final CommandIo io;

    private final MatchStore store;
    private final WebUi web;
    private final ProblemReporter problems;
    private final Provider<Library> library;

    @Inject
    ServerRunner(
            CommandIo io,
            Vocabulary vocabulary,
            Language language,
            MatchStore store,
            WebUi web,
            ProblemReporter problems,
            Provider<Library> library) {
        this.io = io.using(vocabulary.own(language));
        this.store = store;
        this.web = web;
        this.problems = problems;
        this.library = library;
    }

    /**
     * Starts on the usual port, or on any free one, and opens the browser in the command's language if one was given.
     */
    void launch(Optional<String> language) {
        WebUi.Running running = start(() -> {
            try {
                return web.start(ServerSettings.onLoopback(ServerSettings.USUAL_PORT, networkAddress()));
            } catch (WebUi.CannotListen busy) {
                return web.start(ServerSettings.onLoopback(0, networkAddress()));
            }
        });
        show(running, language);
    }

    void launchAt(int port, Optional<String> language) {
        show(start(() -> web.start(ServerSettings.onLoopback(port, Optional.empty()))), language);
    }

    private void show(WebUi.Running running, Optional<String> language) {
        String link = running.operatorLink()
                + language.map(chosen -> "&lang=" + io.words().language().code())
                        .orElse("");
        io.say("serve.launcher", link);
        openInBrowser(link);
        runUntilStopped();
    }

    void serve(ServerSettings settings) {
        WebUi.Running running = start(() -> web.start(settings));
        io.say("serve.address", running.address());
        io.say("serve.operator-link", running.operatorLink());
        runUntilStopped();
    }

    /**
     * Opens the database and loads the plugins in the background, since the first page needs neither. A database that
     * cannot be used still ends the command.
     */
    private WebUi.Running start(Supplier<WebUi.Running> listen) {
        warmUp(store::ping);
        WebUi.Running running = listen.get();
        warmUp(library::get);
        store.ping();
        return running;
    }

    /** A failure is ignored here. The command meets it again when it needs the result, and reports it then. */
    private static void warmUp(Runnable task) {
        Thread thread = new Thread(task, "warm-up");
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((failed, cause) -> {});
        thread.start();
    }

    /** The user's choice of this machine's address in the local network, for when the automatic choice is wrong. */
    Optional<InetAddress> networkAddress() {
        return io.shell().variable(NETWORK_ADDRESS).map(typed -> {
            if (!InetAddresses.isInetAddress(typed)) {
                throw new Refusal("serve.bad-address", NETWORK_ADDRESS, typed);
            }
            return InetAddresses.forString(typed);
        });
    }

    /** Blocks until the process ends or this thread is interrupted. */
    private void runUntilStopped() {
        io.say("serve.how-to-stop");
        problems.report();
        try {
            new CountDownLatch(1).await();
        } catch (InterruptedException stopped) {
            // An interrupt is the normal way to stop, so the flag is not restored.
        }
    }

    /** Without a desktop, {@code xdg-open} would start a text browser over this terminal. */
    private void openInBrowser(String link) {
        String os = System.getProperty("os.name", "");
        List<String> opener = List.of();
        if (os.startsWith("Windows")) {
            opener = List.of("rundll32", "url.dll,FileProtocolHandler", link);
        } else if (os.startsWith("Mac")) {
            opener = List.of("open", link);
        } else if (io.shell()
                .variable("DISPLAY")
                .or(() -> io.shell().variable("WAYLAND_DISPLAY"))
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
