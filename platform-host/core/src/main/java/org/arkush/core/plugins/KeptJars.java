package org.arkush.core.plugins;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toSet;

import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.core.home.Home;
import org.arkush.core.storage.DatabaseId;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.plugins.PluginJar;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The folder {@code plugins/kept}, with a copy of each jar that is installed or that a match needs. A copy is named
 * {@code NUMBER-SHA256.jar}, and the numbers give the order in which they came. Several databases may share the folder,
 * so each marks the jars that it needs with empty files, {@code needed/DATABASE/SHA256}.
 */
public final class KeptJars {
    private static final Logger LOG = LoggerFactory.getLogger(KeptJars.class);
    private static final Pattern NAME = Pattern.compile("([0-9]{1,9})-([0-9a-f]{64})\\.jar");

    /** The number given to a jar that was never copied while in use, and was later found in {@code previous}. */
    private static final int RESCUED = 0;

    /** A file lock is held for the whole process, so its threads take turns here first. */
    private static final Object THREADS = new Object();

    private final Home home;
    private final Scratch scratch;

    private record Copy(Path file, int number, String sha256) {}

    private interface Change {
        void make() throws IOException;
    }

    @Inject
    KeptJars(Home home, Scratch scratch) {
        this.home = home;
        this.scratch = scratch;
    }

    /** A jar with exactly these bytes. */
    Optional<Path> find(String sha256) {
        Stream<Path> named =
                copies().stream().filter(copy -> copy.sha256().equals(sha256)).map(Copy::file);
        return Stream.concat(named, previous().stream())
                .filter(file -> hashOf(file).equals(Optional.of(sha256)))
                .findFirst();
    }

    public List<PluginJar> all() {
        return read(copies().stream().map(Copy::file));
    }

    /** Runs this while no copy can be added or deleted. */
    public <T> T readUnderLock(Supplier<T> reading) {
        if (!Files.isWritable(home.keptPlugins())) {
            return reading.get();
        }
        synchronized (THREADS) {
            try (FileChannel lock = openLock()) {
                lock.lock();
                return reading.get();
            } catch (IOException e) {
                throw home.unwritable(e);
            }
        }
    }

    /** The jars that were copied while they were in use, oldest first. */
    List<PluginJar> oldestFirst() {
        return read(copies().stream().filter(copy -> copy.number() != RESCUED).map(Copy::file));
    }

    /** The jars that may have been replaced before any copies were made. */
    List<PluginJar> replaced() {
        Stream<Path> rescued =
                copies().stream().filter(copy -> copy.number() == RESCUED).map(Copy::file);
        return read(Stream.concat(rescued, previous().stream()));
    }

    /** Copies the installed jars now, since one may be overwritten by hand at any time. */
    void copyInstalled() {
        List<PluginJar> installed = read(installed().stream());
        if (!installed.isEmpty()) {
            change(() -> {
                for (PluginJar jar : installed) {
                    add(scratch.copyOf(jar.path()), nextNumber());
                }
            });
        }
    }

    /** Marks these loaded jars as needed by a match that has just been stored. */
    void hold(DatabaseId database, Set<String> hashes) {
        if (!hashes.isEmpty()) {
            change(() -> mark(database, hashes));
        }
    }

    /**
     * Deletes the copies that are neither installed nor needed by any database. The needs are read under the lock, so a
     * match that is stored meanwhile is either counted here or restores its jars afterwards.
     */
    void holdOnly(DatabaseId database, Supplier<Set<String>> needs) {
        if (copies().isEmpty() && previous().isEmpty()) {
            return;
        }
        change(() -> {
            Set<String> needed = needs.get();
            mark(database, needed);
            for (Path mark : Folders.list(marks().resolve(database.key()), "")) {
                if (!needed.contains(nameOf(mark))) {
                    Files.delete(mark);
                }
            }
            Stream<String> marked = Folders.list(marks(), "").stream()
                    .flatMap(folder -> Folders.list(folder, "").stream())
                    .map(KeptJars::nameOf);
            Set<String> wanted = Stream.concat(marked, installed().stream().flatMap(jar -> hashOf(jar).stream()))
                    .collect(toSet());
            for (Copy unwanted : Immutables.only(copies(), copy -> !wanted.contains(copy.sha256()))) {
                Files.delete(unwanted.file());
            }
        });
    }

    private void mark(DatabaseId database, Set<String> hashes) throws IOException {
        for (String sha256 : hashes) {
            Optional<Path> loaded = scratch.find(sha256);
            Optional<Path> jar = loaded.or(() -> find(sha256).map(scratch::copyOf));
            if (jar.isPresent()) {
                add(jar.get(), loaded.isPresent() ? nextNumber() : RESCUED);
                Files.write(
                        Files.createDirectories(marks().resolve(database.key())).resolve(sha256), new byte[0]);
            }
        }
    }

    /** Adds a jar unless it is kept already. It is copied from a scratch copy, which cannot change while it is read. */
    private void add(Path scratchCopy, int number) throws IOException {
        String sha256 = Scratch.hashInNameOf(scratchCopy);
        if (copies().stream().noneMatch(copy -> copy.sha256().equals(sha256))) {
            Path draft =
                    Files.copy(scratchCopy, home.keptPlugins().resolve(".new"), StandardCopyOption.REPLACE_EXISTING);
            try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                written.force(true);
            }
            Files.move(draft, draft.resolveSibling(number + "-" + sha256 + ".jar"), StandardCopyOption.ATOMIC_MOVE);
        }
    }

    /**
     * Makes a change under the folder's lock. A failure is only logged, since a read-only folder must not stop plugins
     * or matches.
     */
    private void change(Change change) {
        synchronized (THREADS) {
            try (FileChannel lock = openLock()) {
                lock.lock();
                change.make();
            } catch (IOException | UncheckedIOException | Refusal e) {
                LOG.warn("The copies of plugins in {} could not be brought up to date", home.keptPlugins(), e);
            }
        }
    }

    private FileChannel openLock() throws IOException {
        return FileChannel.open(
                Files.createDirectories(home.keptPlugins()).resolve(".lock"),
                StandardOpenOption.CREATE,
                StandardOpenOption.WRITE);
    }

    private List<Copy> copies() {
        return Folders.list(home.keptPlugins(), ".jar").stream()
                .flatMap(file -> Stream.of(NAME.matcher(nameOf(file)))
                        .filter(Matcher::matches)
                        .map(name -> new Copy(file, Integer.parseInt(name.group(1)), name.group(2))))
                .sorted(comparingInt(Copy::number))
                .toList();
    }

    private int nextNumber() {
        return copies().stream().mapToInt(Copy::number).max().orElse(RESCUED) + 1;
    }

    private List<Path> installed() {
        return Folders.list(home.plugins(), ".jar");
    }

    private List<Path> previous() {
        return Folders.list(home.previousPlugins(), ".jar");
    }

    private Path marks() {
        return home.keptPlugins().resolve("needed");
    }

    private static List<PluginJar> read(Stream<Path> files) {
        return files.flatMap(file -> PluginJar.readIfSound(file).stream()).toList();
    }

    /** Empty if the file cannot be read, as when another process has just moved it. */
    static Optional<String> hashOf(Path file) {
        try {
            return Optional.of(Scratch.sha256(file));
        } catch (Refusal unreadable) {
            return Optional.empty();
        }
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }
}
