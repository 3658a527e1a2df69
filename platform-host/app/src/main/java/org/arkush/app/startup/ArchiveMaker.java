package org.arkush.app.startup;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Comparator.comparing;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.arkush.engine.plugins.Folders;

/**
 * The process that makes a {@link ClassArchive}. Only one works at a time, and the file appears whole or not at all.
 */
public final class ArchiveMaker {
    /** Several releases or JDKs may be in use on one machine, and each has its own archive. */
    private static final int MOST_KEPT = 3;

    private static final int STEP_TIMEOUT_MINUTES = 5;

    private final ClassArchive archive;
    private final Path folder;

    private ArchiveMaker(ClassArchive archive) {
        this.archive = archive;
        this.folder = archive.folder();
    }

    /** The arguments are the archive's path and the main class of the training run. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        new ArchiveMaker(new ClassArchive(Path.of(arguments[0]))).makeIfDue(arguments[1]);
    }

    private void makeIfDue(String training) throws IOException, InterruptedException {
        try (FileChannel lock =
                FileChannel.open(folder.resolve("archive.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (lock.tryLock() != null && archive.isDue()) {
                // The process id is only for a person who inspects the lock file.
                lock.truncate(0)
                        .write(US_ASCII.encode(
                                Long.toString(ProcessHandle.current().pid())));
                deleteTempFolders();
                try {
                    // A new folder, since the child JVMs of a killed run may still be writing to the old one.
                    make(training, Files.createTempDirectory(folder, "archive"));
                } finally {
                    Files.writeString(archive.lastTry(), "");
                    deleteTempFolders();
                    clearOldArchives();
                }
            }
        }
    }

    private void make(String training, Path tempFolder) throws IOException, InterruptedException {
        run(
                tempFolder,
                "-XX:DumpLoadedClassList=classes.txt",
                "-D" + ClassArchive.PROPERTY + "=draft.jsa",
                training,
                tempFolder.toString());
        run(tempFolder, "-Xshare:dump", "-XX:SharedClassListFile=classes.txt", "-XX:SharedArchiveFile=draft.jsa");
        Path draft = tempFolder.resolve("draft.jsa");
        // The JVM leaves it read-only, which on Windows also forbids replacing it.
        if (draft.toFile().setWritable(true)) {
            try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                written.force(true);
            }
        }
        Files.move(draft, archive.file(), StandardCopyOption.ATOMIC_MOVE);
    }

    private static void run(Path tempFolder, String... arguments) throws IOException, InterruptedException {
        Process process = ClassArchive.java(tempFolder, List.of(arguments)).start();
        if (!process.waitFor(STEP_TIMEOUT_MINUTES, TimeUnit.MINUTES) || process.exitValue() != 0) {
            process.destroyForcibly();
            throw new IOException("This step failed: " + List.of(arguments));
        }
    }

    private void deleteTempFolders() throws IOException {
        for (Path each : Folders.list(folder, "")) {
            if (each.getFileName().toString().matches("archive[0-9]+")) {
                MoreFiles.deleteRecursively(each, RecursiveDeleteOption.ALLOW_INSECURE);
            }
        }
    }

    private void clearOldArchives() throws IOException {
        List<Path> old = Folders.list(folder, ".jsa.tried").stream()
                .sorted(comparing(tried -> -tried.toFile().lastModified()))
                .skip(MOST_KEPT)
                .toList();
        for (Path tried : old) {
            Files.deleteIfExists(tried.resolveSibling(MoreFiles.getNameWithoutExtension(tried)));
            Files.delete(tried);
        }
    }
}
