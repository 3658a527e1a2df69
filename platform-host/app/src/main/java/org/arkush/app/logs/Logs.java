package org.arkush.app.logs;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.LogbackServiceProvider;
import ch.qos.logback.classic.spi.ThrowableProxy;
import ch.qos.logback.classic.util.LogbackMDCAdapter;
import ch.qos.logback.core.AppenderBase;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.OutputStreamAppender;
import ch.qos.logback.core.rolling.RollingFileAppender;
import ch.qos.logback.core.rolling.RollingPolicyBase;
import ch.qos.logback.core.rolling.SizeBasedTriggeringPolicy;
import ch.qos.logback.core.util.FileSize;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.slf4j.ILoggerFactory;
import org.slf4j.IMarkerFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.helpers.BasicMarkerFactory;
import org.slf4j.spi.MDCAdapter;
import org.slf4j.spi.SLF4JServiceProvider;

/** Sends the log to a file in the data folder, and on request to standard error too. */
public final class Logs {
    // Control characters are blanked, so that a user's text can neither forge a line nor steer a terminal.
    private static final String PATTERN =
            "%d{ISO8601} %-5level %logger{24} %replace(%msg){'\\p{Cc}', ' '}%n%replace(%ex){'[\\p{Cc}&&[^\\n\\t]]', ' '}%nopex";

    /** An unconfigured Logback. Its own provider would search every jar for a configuration at each start. */
    public static final class Provider implements SLF4JServiceProvider {
        private final LoggerContext context = new LoggerContext();
        private final IMarkerFactory markers = new BasicMarkerFactory();
        private final MDCAdapter mdc = new LogbackMDCAdapter();

        @Override
        public void initialize() {
            context.setMDCAdapter(mdc);
            context.start();
        }

        @Override
        public ILoggerFactory getLoggerFactory() {
            return context;
        }

        @Override
        public IMarkerFactory getMarkerFactory() {
            return markers;
        }

        @Override
        public MDCAdapter getMDCAdapter() {
            return mdc;
        }

        @Override
        public String getRequestedApiVersion() {
            return LogbackServiceProvider.REQUESTED_API_VERSION;
        }
    }

    private Logs() {}

    /** Has an effect only before the first logger is made. */
    public static void chooseProvider() {
        System.setProperty("slf4j.provider", Provider.class.getName());
        System.setProperty("slf4j.internal.verbosity", "WARN");
    }

    public static void configure(Path file, boolean verbose) {
        LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();
        context.reset();
        ch.qos.logback.classic.Logger root = context.getLogger(Logger.ROOT_LOGGER_NAME);
        root.setLevel(verbose ? Level.INFO : Level.WARN);
        context.getLogger("org.arkush").setLevel(Level.INFO);
        FileOnDemand toFile = new FileOnDemand(file);
        toFile.setContext(context);
        toFile.start();
        root.addAppender(toFile);
        if (verbose) {
            ConsoleAppender<ILoggingEvent> console = new ConsoleAppender<>();
            console.setTarget("System.err");
            start(console, context);
            root.addAppender(console);
        }
    }

    /** Passes the exception of every log entry that has one to the consumer. */
    public static void watchFailures(Consumer<Throwable> watcher) {
        AppenderBase<ILoggingEvent> handing = new AppenderBase<>() {
            @Override
            protected void append(ILoggingEvent event) {
                if (event.getThrowableProxy() instanceof ThrowableProxy thrown) {
                    watcher.accept(thrown.getThrowable());
                }
            }
        };
        LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();
        handing.setContext(context);
        handing.start();
        context.getLogger("org.arkush").addAppender(handing);
    }

    private static void start(OutputStreamAppender<ILoggingEvent> appender, ch.qos.logback.core.Context context) {
        PatternLayoutEncoder encoder = new PatternLayoutEncoder();
        encoder.setContext(context);
        encoder.setPattern(PATTERN);
        encoder.setCharset(UTF_8);
        encoder.start();
        appender.setContext(context);
        appender.setEncoder(encoder);
        appender.start();
    }

    /** Opens the file at the first entry, so that a command with nothing to log leaves nothing behind. */
    private static final class FileOnDemand extends AppenderBase<ILoggingEvent> {
        private final RollingFileAppender<ILoggingEvent> file = new RollingFileAppender<>();
        private final Path path;
        private boolean opened;

        FileOnDemand(Path path) {
            this.path = path;
        }

        @Override
        protected void append(ILoggingEvent event) {
            if (!opened) {
                opened = true;
                open();
            }
            file.doAppend(event);
        }

        private void open() {
            file.setContext(context);
            file.setName("file");
            file.setFile(path.toString());
            RollingPolicyBase rolling = new LogRollover(path);
            rolling.setContext(context);
            rolling.setParent(file);

            rolling.start();
            SizeBasedTriggeringPolicy<ILoggingEvent> size = new SizeBasedTriggeringPolicy<>();
            size.setContext(context);
            size.setMaxFileSize(FileSize.valueOf("5MB"));
            size.start();
            file.setRollingPolicy(rolling);
            file.setTriggeringPolicy(size);
            Logs.start(file, context);
        }
    }
}
