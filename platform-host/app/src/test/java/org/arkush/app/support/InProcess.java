package org.arkush.app.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.util.concurrent.Uninterruptibles;
import com.google.inject.Injector;
import com.google.inject.Provider;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Map;
import java.util.Optional;
import org.arkush.app.cli.Cli;
import org.arkush.app.cli.Shell;
import org.arkush.core.home.Home;
import org.arkush.core.threads.Daemons;
import org.arkush.core.threads.Waits;
import org.arkush.engine.plugins.Folders;

/** Runs commands in the test's own JVM, on the real plugin jars and a real database. */
public final class InProcess extends Arkush {
    public static final Waits BRIEF = new Waits(
            Waits.USUAL.pluginCode(),
            Waits.USUAL.checkStep(),
            Duration.ofMillis(200),
            Duration.ofMillis(200),
            Duration.ofMillis(500),
            Duration.ofMillis(500));

    private static final Clock REAL_TIME = Clock.system(ZoneId.systemDefault());
    private static final Path BUNDLE = Path.of(System.getProperty("arkush.checkout"), "plugins/bundle/target/bundle");

    private final Waits waits;
    private final Clock clock;
    private volatile Provider<Injector> lastInjector;

    private InProcess(Path folder, Path home, Map<String, String> environment, Waits waits, Clock clock) {
        super(folder, home, environment);
        this.waits = waits;
        this.clock = clock;
    }

    public static InProcess withHome(Path scratch) {
        return new InProcess(BUNDLE, scratch.resolve("мої дані (1)"), Map.of("LANG", "C"), BRIEF, REAL_TIME);
    }

    /** For a test that changes the bundled plugins. */
    public static InProcess ownCopy(Path scratch) throws IOException {
        Path plugins = Files.createDirectories(scratch.resolve("package/plugins"));
        for (Path file : Folders.list(BUNDLE.resolve("plugins"), "")) {
            Files.copy(file, plugins.resolve(file.getFileName()));
        }
        return new InProcess(plugins.getParent(), scratch.resolve("data"), Map.of("LANG", "C"), BRIEF, REAL_TIME);
    }

    @Override
    public InProcess with(String variable, String value) {
        return new InProcess(folder(), home(), environmentWith(variable, value), waits, clock);
    }

    /** Gives up on a plugin's code this soon. */
    public InProcess givingUpAfter(Duration patience) {
        Waits shorter = new Waits(
                patience, patience, waits.costlyJob(), waits.poll(), waits.presenceReport(), waits.idleMatch());
        return new InProcess(folder(), home(), environment(), shorter, clock);
    }

    public InProcess withClock(Clock other) {
        return new InProcess(folder(), home(), environment(), waits, other);
    }

    /** The injector of the command that was started last. */
    public Injector injector() {
        return lastInjector.get();
    }

    @Override
    public Server start(String... arguments) throws IOException {
        PipedReader said = new PipedReader(1 << 16);
        Writer out = new PipedWriter(said);
        Thread command = Daemons.named("serve").newThread(() -> {
            try (PrintWriter closing = new PrintWriter(out)) {
                cli("", closing, new StringWriter()).run(arguments);
            }
        });
        command.start();
        return Server.announcedIn(new BufferedReader(said), () -> {
            command.interrupt();
            Uninterruptibles.joinUninterruptibly(command);
        });
    }

    @Override
    protected Result execute(String input, String... arguments) {
        Writer out = new StringWriter();
        Writer err = new StringWriter();
        int status = cli(input, out, err).run(arguments);
        return new Result(status, out.toString(), err.toString());
    }

    private Cli cli(String input, Writer out, Writer err) {
        InputStream in = new BufferedInputStream(new ByteArrayInputStream(input.getBytes(UTF_8)));
        return new Cli(
                new Shell(in, new PrintWriter(out, true), new PrintWriter(err, true), environment()),
                new Home(home(), Optional.of(folder().resolve("plugins"))),
                binder -> {
                    binder.bind(Waits.class).toInstance(waits);
                    binder.bind(Clock.class).toInstance(clock);
                    lastInjector = binder.getProvider(Injector.class);
                });
    }
}
