package org.arkush.distribution;

import static org.arkush.engine.plugins.PluginLoading.HOST_VERSION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.arkush.app.support.Arkush;
import org.arkush.distribution.support.Javas;
import org.arkush.distribution.support.Packaged;
import org.arkush.engine.plugins.Folders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StartUpIT {
    @TempDir
    Path scratch;

    @Test
    void theArchiveSurvivesAKillAndARaceAndIsUsedOnlyWhereItFits() throws Exception {
        Path cache = scratch.resolve("кеш з пробілом");
        // Java 17 archives no jar whose path has a space or a letter beyond ASCII.
        Path plain = Files.move(Packaged.ownCopy(scratch).folder(), scratch.resolve("plain"));
        Packaged arkush = new Packaged(plain, scratch.resolve("data"), Map.of("ARKUSH_CACHE", cache.toString()));

        assertQuietStart(arkush);
        await().atMost(Duration.ofMinutes(1)).until(() -> !drafts(cache).isEmpty());
        Path lock = cache.resolve("archive.lock");
        ProcessHandle maker =
                ProcessHandle.of(Long.parseLong(Files.readString(lock))).orElseThrow();
        List<ProcessHandle> steps = maker.descendants().toList();
        maker.destroyForcibly();
        steps.forEach(ProcessHandle::destroyForcibly);
        try (FileChannel freed = FileChannel.open(lock, StandardOpenOption.WRITE)) {
            freed.lock();
        }
        assertThat(Folders.list(cache, ".jsa")).isEmpty();

        Process rival = arkush.command("--version").start();
        assertQuietStart(arkush);
        assertThat(rival.waitFor()).isZero();
        await().atMost(Duration.ofMinutes(4))
                .until(() -> !Folders.list(cache, ".tried").isEmpty());
        await().until(() -> drafts(cache).isEmpty());
        assertThat(Files.getPosixFilePermissions(cache)).isEqualTo(PosixFilePermissions.fromString("rwx------"));
        assertThat(sourceOfMain(arkush)).contains("shared objects file");

        Path archive = Folders.list(cache, ".jsa").get(0);
        Files.setPosixFilePermissions(cache, PosixFilePermissions.fromString("rwxrwxrwx"));
        assertThat(sourceOfMain(arkush))
                .as("from a folder that others can write to")
                .contains("platform-app");
        Files.setPosixFilePermissions(cache, PosixFilePermissions.fromString("rwx------"));

        // As if a version manager had switched Java behind one launcher.
        for (Path java : Javas.others()) {
            assertQuietStart(arkush.with("JAVA_HOME", java.toString())
                    .with("ARKUSH_CACHE", "off")
                    .with(
                            "JAVA_OPTS",
                            "-XX:SharedArchiveFile=" + Files.copy(archive, scratch.resolve(java.getFileName()))));
        }
        Files.write(archive, Arrays.copyOf(Files.readAllBytes(archive), 1 << 20));
        assertQuietStart(arkush);
    }

    @Test
    void aCacheThatCannotBeMadeCostsOnlyTime() throws Exception {
        Path file = Files.createFile(scratch.resolve("file"));

        assertQuietStart(Packaged.withHome(scratch).with("ARKUSH_CACHE", file + "/cache"));
    }

    private static void assertQuietStart(Packaged arkush) throws Exception {
        assertThat(arkush.run("--version")).isEqualTo(new Arkush.Result(0, "Arkush " + HOST_VERSION + "\n", ""));
    }

    private static Packaged loggingClassesTo(Path log, Packaged arkush) {
        return arkush.with("JAVA_OPTS", "-Xlog:class+load:file=" + log + "::filecount=0");
    }

    private String sourceOfMain(Packaged arkush) throws Exception {
        Path log = Files.createTempFile(scratch, "classes", ".log");
        assertQuietStart(loggingClassesTo(log, arkush));
        return Files.readAllLines(log).stream()
                .filter(line -> line.contains("cli.Main "))
                .findFirst()
                .orElseThrow();
    }

    private static List<Path> drafts(Path cache) {
        return Folders.list(cache, "").stream().filter(Files::isDirectory).toList();
    }
}
