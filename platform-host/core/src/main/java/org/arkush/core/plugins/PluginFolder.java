package org.arkush.core.plugins;

import com.google.common.collect.Streams;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;
import org.arkush.core.home.FileStamp;
import org.arkush.core.home.Home;
import org.arkush.core.library.PreviousVariants;
import org.arkush.core.library.VariantFolder;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.plugins.Ids;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginSet;

/** The plugins on disk: installed jars, the list of disabled ones, and the jars that were replaced. */
@Singleton
public final class PluginFolder {
    /** A file lock is held for the whole process, so its threads take turns here first. */
    private static final Object THREADS = new Object();

    private final Home home;
    private final PreviousVariants previousVariants;
    private final PluginRights rights;

    @Inject
    PluginFolder(Home home, PreviousVariants previousVariants, PluginRights rights) {
        this.rights = rights;
        this.home = home;
        this.previousVariants = previousVariants;
    }

    /** Installed jars first, so that they win over bundled ones of the same version. */
    public List<Path> jars() {
        return Stream.concat(Stream.of(home.plugins()), home.bundledPlugins().stream())
                .flatMap(folder -> Folders.list(folder, ".jar").stream())
                .toList();
    }

    /** The newest sound jar of each plugin that is not disabled, by id. Only their manifests are read. */
    public List<PluginJar> enabledJars() {
        return enabledAmong(jars());
    }

    List<PluginJar> enabledAmong(List<Path> jars) {
        Set<String> disabled = disabled();
        Map<String, PluginJar> newest = new TreeMap<>();
        jars.stream()
                .flatMap(jar -> PluginJar.readIfSound(jar).stream())
                .filter(jar -> !disabled.contains(jar.plugin().id()))
                .forEach(jar -> newest.merge(
                        jar.plugin().id(),
                        jar,
                        (one, other) -> other.plugin().isNewerThan(one.plugin().version()) ? other : one));
        return List.copyOf(newest.values());
    }

    public List<Path> variantFiles() {
        return home.variantFiles();
    }

    public boolean isBundled(Path jar) {
        return home.bundledPlugins().filter(jar::startsWith).isPresent();
    }

    public Set<String> disabled() {
        return new TreeSet<>(
                ListFile.read(disabledFile()).stream().map(Typed::keyword).toList());
    }

    /** For each id, the jar that was last replaced or removed. */
    public List<PluginJar> previousJars() {
        return Folders.list(home.previousPlugins(), ".jar").stream()
                .flatMap(file -> PluginJar.readIfSound(file).stream())
                .filter(jar -> jar.path().equals(previous(jar.plugin().id())))
                .toList();
    }

    /** A stamp that changes whenever the plugins to load may have changed. */
    public FileStamp stamp() {
        return FileStamp.of(Streams.concat(
                        Folders.list(home.plugins(), ".jar").stream(),
                        rights.files().stream(),
                        Stream.of(disabledFile()))
                .toList());
    }

    /**
     * Refuses a change if the folder has changed since it was planned. Applying it could undo another process's work.
     */
    public void requireAsPlanned(PluginChange change) {
        if (!stamp().equals(change.plannedOn())) {
            throw new Refusal("plugins.plan-gone");
        }
    }

    /** Runs this under the folder's lock, so that it never sees a change half made. */
    public <T> T readUnderLock(Supplier<T> reading) {
        return Files.isWritable(lockFile()) ? locked(reading) : reading.get();
    }

    /** Applies a change together with its variant files, atomically. */
    public void apply(PluginChange change, List<VariantFolder.SavePlan> variants) {
        home.create();
        locked(() -> {
            requireAsPlanned(change);
            try {
                Renames renames = prepare(change, variants);
                for (GrantedJar each : change.newCode()) {
                    rights.set(each.jar(), each.grant());
                }
                renames.make();
                return true;
            } catch (IOException e) {
                throw home.unwritable(e);
            }
        });
    }

    /** Writes the new files under temporary names, and returns the renames that will put them in place. */
    private Renames prepare(PluginChange change, List<VariantFolder.SavePlan> variants) throws IOException {
        Path folder = home.plugins();
        Renames renames = new Renames(folder);
        Files.createDirectories(home.previousPlugins());
        for (PluginJar jar : change.added()) {
            renames.discard(previous(jar.plugin().id()));
        }
        for (PluginSet.Report old : change.removed().jars()) {
            renames.add(old.file(), placeAside(old, change.removed().undoing()));
        }
        for (PluginJar jar : change.added()) {
            Path file = folder.resolve(jar.plugin().id() + "-" + jar.plugin().version() + ".jar");
            renames.add(Files.copy(jar.path(), Renames.draftOf(file), StandardCopyOption.REPLACE_EXISTING), file);
        }
        renames.add(Files.write(Renames.draftOf(disabledFile()), change.disabled()), disabledFile());
        prepareVariants(change, variants, renames);
        return renames;
    }

    private void prepareVariants(PluginChange change, List<VariantFolder.SavePlan> saved, Renames renames)
            throws IOException {
        for (Path file : change.removed().variants()) {
            renames.add(file, previousVariants.placeFirst(file));
        }
        for (VariantFolder.SavePlan variant : saved) {
            if (Files.exists(variant.file())) {
                renames.add(variant.file(), previousVariants.placeFirst(variant.file()));
            }
            renames.add(Files.writeString(Renames.draftOf(variant.file()), variant.toml()), variant.file());
        }
        if (change.restored().isPresent()) {
            PluginChange.Restoration restored = change.restored().get();
            for (Path file : restored.displaced()) {
                renames.add(file, previousVariants.placeLast(file));
            }
            renames.add(restored.copy().file(), restored.copy().original());
        }
    }

    /** Where a removed jar is kept. A damaged jar and a rolled-back one get names that a rollback does not look for. */
    private Path placeAside(PluginSet.Report old, boolean undoing) {
        if (old.jar().isEmpty()) {
            return home.previousPlugins().resolve(old.id());
        }
        return undoing ? home.previousPlugins().resolve(old.id() + ".undone.jar") : previous(old.id());
    }

    private <T> T locked(Supplier<T> work) {
        synchronized (THREADS) {
            try (FileChannel lock = FileChannel.open(lockFile(), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                recover();
                try {
                    return work.get();
                } catch (Refusal failure) {
                    recover();
                    throw failure;
                }
            } catch (IOException e) {
                throw home.unwritable(e);
            }
        }
    }

    /**
     * Finishes a change that was interrupted while renaming, and deletes the files of one that was interrupted earlier.
     */
    private void recover() throws IOException {
        Renames.finishIn(home.plugins());
        for (Path folder : List.of(home.plugins(), home.previousPlugins(), home.variants())) {
            Renames.clearLeftoversIn(folder);
        }
    }

    private Path previous(String id) {
        return home.previousPlugins().resolve(Ids.require(id) + ".jar");
    }

    private Path disabledFile() {
        return home.plugins().resolve("disabled.txt");
    }

    private Path lockFile() {
        return home.plugins().resolve(".lock");
    }
}
