package org.arkush.app.library;

import com.google.common.base.Ascii;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.app.Home;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.Variant;
import org.arkush.engine.variants.VariantWriter;
import org.jspecify.annotations.Nullable;

/** The user's variant files. A file that is added, edited or removed counts at once. */
@Singleton
public final class VariantFolder {
    private final Home home;
    private final Provider<Catalogue> plugins;
    private List<String> stamps = List.of();
    private @Nullable Library library;

    @Inject
    VariantFolder(Home home, Provider<Catalogue> plugins) {
        this.home = home;
        this.plugins = plugins;
    }

    @SuppressWarnings("ReferenceEquality") // Each change of plugins makes a new catalogue.
    public synchronized Library library() {
        Catalogue catalogue = plugins.get();
        List<Path> files = Folders.list(home.variants(), ".toml");
        List<String> current = files.stream()
                .map(file -> file + " " + file.toFile().lastModified() + " "
                        + file.toFile().length())
                .toList();
        if (library == null || library.catalogue() != catalogue || !current.equals(stamps)) {
            library = new Library(catalogue, files);
            stamps = current;
        }
        return library;
    }

    /** Saves a variant under its own id if that is free or may be replaced, and otherwise under the next free one. */
    public synchronized String save(Variant variant, boolean replace) {
        Optional<Path> replaced = library().ownFile(variant.id()).filter(file -> replace);
        String id = replaced.isPresent() ? variant.id() : freeId(variant.id());
        String toml = VariantWriter.write(
                new Variant(
                        id,
                        variant.proposal(),
                        variant.description(),
                        variant.version(),
                        variant.author(),
                        variant.look()),
                plugins.get());
        home.create();
        try {
            Path draft = Files.createTempFile(home.variants(), ".saving", ".tmp");
            Files.writeString(draft, toml);
            Files.move(draft, replaced.orElse(fileOf(id)), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw home.unwritable(e);
        }
        library = null;
        return id;
    }

    public synchronized void delete(String id) {
        try {
            Files.delete(library().ownFile(id).orElseThrow(() -> new Refusal("variant.not-own", id)));
        } catch (IOException e) {
            throw home.unwritable(e);
        }
    }

    private String freeId(String wanted) {
        Library known = library();
        String stem = Ascii.truncate(wanted, 60, "");
        return Stream.concat(
                        Stream.of(wanted),
                        IntStream.iterate(2, number -> number + 1).mapToObj(number -> stem + "-" + number))
                .filter(id -> !known.has(id) && !Files.exists(fileOf(id)))
                .findFirst()
                .orElseThrow();
    }

    private Path fileOf(String id) {
        return home.variants().resolve(id + ".toml");
    }
}
