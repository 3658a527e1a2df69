package org.arkush.engine.checks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.arkush.api.Text;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.ClassPathPlugins;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.plugins.Grant;
import org.arkush.engine.plugins.JarPolicy;
import org.arkush.engine.plugins.PluginLoading;
import org.arkush.engine.records.MatchRecord;
import org.arkush.engine.records.RecordReader;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.TextFile;
import org.arkush.engine.work.Jvm;

/** Replays records in a fresh JVM, where hash orders, the locale and the time zone are different. */
public final class SecondJvm {
    private static final String MARK = "fingerprint ";
    /** The jars are listed in a file, since Windows may garble letters in arguments. */
    private static final String JARS = "jars";

    private static final String OUTPUT = "output";
    private static final Duration TIMEOUT = Duration.ofMinutes(3);

    /** Only jars that started in the first JVM are listed, so any that cannot be contained has been given full rights. */
    private static final JarPolicy AS_IN_THE_FIRST_JVM = new JarPolicy() {
        @Override
        public Grant grantFor(Path copy) {
            return Grant.IF_NEEDED;
        }
    };

    private final Path folder;
    private final Process process;

    private SecondJvm(Path folder, Process process) {
        this.folder = folder;
        this.process = process;
    }

    /** Reads the records and the list of jars from its working folder. With no jars, it uses the class path. */
    public static void main(String[] arguments) throws IOException {
        List<Path> jars =
                Files.readAllLines(Path.of(JARS)).stream().map(Path::of).toList();
        Catalogue catalogue = jars.isEmpty()
                ? ClassPathPlugins.load(SecondJvm.class.getClassLoader())
                : PluginLoading.load(jars, Set.of(), AS_IN_THE_FIRST_JVM, PluginLoading.USUAL_PATIENCE)
                        .catalogue();
        Library library = new Library(catalogue, List.of());
        // The records are there once the input ends.
        System.in.readAllBytes();
        for (Path file : Folders.list(Path.of("").toAbsolutePath(), ".txt")) {
            MatchRecord record = RecordReader.read(TextFile.read(file, RecordReader.MOST_BYTES), library);

            System.out.println(MARK
                    + new CheckedMatch(record.referee(catalogue), new Watchdog(Checks.USUAL_PATIENCE))
                            .replay(record.moves())
                            .fingerprint());
        }
    }

    /** Starts the JVM early, so that it loads the plugins while this one plays. */
    static SecondJvm start(List<Path> jars) {
        try {
            Path folder = Files.createTempDirectory("arkush-check");
            return new SecondJvm(folder, launch(jars, folder));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Replays the matches in the other JVM, reports those that differ, and ends that JVM. */
    List<Finding> compare(List<CheckedMatch> runs) {
        try {
            String output = runs.isEmpty() ? "" : replay(runs);
            return runs.stream()
                    .filter(run -> !output.contains(MARK + run.fingerprint()))
                    .map(run -> run.finding(Check.DETERMINISTIC, Text.of("check.differs-elsewhere")))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            process.destroyForcibly().onExit().join();
            FileUtils.deleteQuietly(folder.toFile());
        }
    }

    private String replay(List<CheckedMatch> runs) throws IOException {
        for (int index = 0; index < runs.size(); index++) {
            Files.writeString(folder.resolve(index + ".txt"), runs.get(index).record());
        }
        process.getOutputStream().close();
        process.onExit()
                .completeOnTimeout(process, TIMEOUT.toSeconds(), TimeUnit.SECONDS)
                .join();
        return Files.readString(folder.resolve(OUTPUT), StandardCharsets.ISO_8859_1);
    }

    private static Process launch(List<Path> jars, Path folder) throws IOException {
        List<String> command = Jvm.command(
                List.of(
                        "-Duser.language=tr",
                        "-Duser.timezone=Pacific/Auckland",
                        "-Dguice_bytecode_gen_option=DISABLED"),
                SecondJvm.class,
                List.of());
        Files.write(
                folder.resolve(JARS),
                jars.stream().map(jar -> jar.toAbsolutePath().toString()).toList());
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(OUTPUT).toFile())
                .start();
    }
}
