package org.arkush.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import org.arkush.app.logs.Logs;
import org.arkush.app.startup.ClassArchive;
import org.arkush.app.startup.CodePage;
import org.arkush.core.home.Home;

/** The entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        tuneLibraries();
        CodePage codePage = CodePage.ofThisProcess();
        codePage.folderForLibraries().ifPresent(folder -> {
            System.setProperty("org.sqlite.tmpdir", folder.toString());
            System.setProperty("jline.tmpdir", folder.toString());
        });

        Shell shell = new Shell(System.in, utf8(FileDescriptor.out), utf8(FileDescriptor.err), System.getenv());
        ClassArchive.named().ifPresent(archive -> archive.makeIfUnused(TrainingRun.class));
        System.exit(
                new Cli(shell, Home.locate(System.getenv(), System.getProperties())).run(codePage.restore(arguments)));
    }

    static void tuneLibraries() {
        // Guice would otherwise generate classes through Unsafe, which newer JDKs warn about.
        System.setProperty("guice_bytecode_gen_option", "DISABLED");
        System.setProperty("guice_include_stack_traces", "OFF");
        // Picocli would load JDBC and java.time to convert types that no command takes.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        System.setProperty("picocli.disable.closures", "true");
        // Without this property Jetty starts JMX to find the value, which it uses only to pad a queue.
        System.setProperty("org.eclipse.jetty.util.referencesPerCacheLine", "16");
        Logs.chooseProvider();
    }

    /** JDK 17 takes its charset from the locale, which may be ASCII. */
    private static PrintWriter utf8(FileDescriptor stream) {
        return new PrintWriter(new OutputStreamWriter(new FileOutputStream(stream), UTF_8), true);
    }
}
