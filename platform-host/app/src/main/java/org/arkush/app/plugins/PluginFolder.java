package org.arkush.app.plugins;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.arkush.api.Typed;
import org.arkush.app.Home;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.plugins.Ids;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginSet;
import org.arkush.engine.words.TextFile;

/** The plugins on disk: installed jars, the list of disabled ones, and the jars that were replaced. */
@Singleton
public final class PluginFolder {
    private final Home home;

    @Inject
    PluginFolder(Home home) {
        this.home = home;
    }

    /** Installed jars first, so that they win over bundled ones of the same version. */
    public List<Path> jars() {
        return Stream.concat(Stream.of(home.plugins()), home.bundledPlugins().stream())
                .flatMap(folder -> Folders.list(folder, ".jar").stream())
                .toList();
    }

    List<Path> variantFiles() {
        return Folders.list(home.variants(), ".toml");
    }

    /** Every file that decides what can be played, whether it exists or not. */
    public List<Path> everySource() {
        return Stream.of(jars(), List.of(disabledFile()), variantFiles())
                .flatMap(List::stream)
                .toList();
    }

    public boolean isBundled(Path jar) {
        return home.bundledPlugins().filter(jar::startsWith).isPresent();
    }

    Set<String> disabled() {
        return new TreeSet<>(lines(disabledFile()).stream().map(Typed::keyword).toList());
    }

    /** The jar that was last replaced or removed under this id. */
    Path previous(String id) {
        return previousFolder().resolve(Ids.require(id) + ".jar");
    }

    /** Differs whenever the plugins to load may. */
    List<String> stamp() {
        return Stream.concat(Folders.list(home.plugins(), ".jar").stream(), Stream.of(disabledFile()))
                .map(file -> file + " " + file.toFile().lastModified() + " "
                        + file.toFile().length())
                .toList();
    }

    /** Runs this while no process is changing the folder, so that nobody sees a change half made. */
    synchronized <T> T whileStill(Supplier<T> reading) {
        return Files.isWritable(lockFile()) ? locked(reading) : reading.get();
    }

    /** Carries a change out, whole or not at all. */
    synchronized void apply(Change change) {
        home.create();
        locked(() -> {
            try {
                prepare(change).make();
                return true;
            } catch (IOException e) {
                throw home.unwritable(e);
            }
        });
    }

    /** All that takes time or space is done first, under names that nothing loads. What is left is only renaming. */
    private Renames prepare(Change change) throws IOException {
        Path folder = home.plugins();
        Renames renames = new Renames(folder);
        Files.createDirectories(previousFolder());
        change.added().forEach(jar -> renames.discard(previous(jar.plugin().id())));
        for (PluginSet.Report old : change.removed()) {
            renames.add(
                    old.file(),
                    old.jar().isPresent()
                            ? previous(old.id())
                            : previousFolder().resolve(old.id()));
        }
        for (PluginJar jar : change.added()) {
            String id = jar.plugin().id();
            renames.add(
                    Files.copy(jar.path(), folder.resolve("." + id + ".new"), StandardCopyOption.REPLACE_EXISTING),
                    folder.resolve(id + "-" + jar.plugin().version() + ".jar"));
        }
        renames.add(Files.write(folder.resolve(".disabled.new"), change.disabled()), disabledFile());
        return renames;
    }

    private <T> T locked(Supplier<T> work) {
        try (FileChannel lock = FileChannel.open(lockFile(), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            lock.lock();
            Renames.finishIn(home.plugins());
            return work.get();
        } catch (IOException e) {
            throw home.unwritable(e);
        }
    }

    /** The lines of a small file that may be missing or edited by hand, without its comments. */
    static List<String> lines(Path file) {
        return Files.exists(file)
                ? TextFile.read(file, 1 << 16)
                        .text()
                        .lines()
                        .map(Typed::tidy)
                        .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                        .toList()
                : List.of();
    }

    private Path previousFolder() {
        return home.plugins().resolve("previous");
    }

    private Path disabledFile() {
        return home.plugins().resolve("disabled.txt");
    }

    private Path lockFile() {
        return home.plugins().resolve(".lock");
    }
}
