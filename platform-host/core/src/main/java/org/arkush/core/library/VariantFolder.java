package org.arkush.core.library;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.core.home.FileStamp;
import org.arkush.core.home.Home;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.variants.Library;
import org.arkush.engine.variants.Variant;
import org.arkush.engine.variants.VariantFile;
import org.arkush.engine.variants.VariantLine;
import org.arkush.engine.variants.VariantWriter;
import org.arkush.engine.words.TextFile;
import org.jspecify.annotations.Nullable;

/** The user's variant files. A file that is added, edited or removed takes effect at once. */
@Singleton
public final class VariantFolder {
    private final Home home;
    private final Provider<Catalogue> plugins;
    private final PreviousVariants previous;
    private @Nullable FileStamp stamp;
    private @Nullable Library library;
    private Optional<VariantFile> temporary = Optional.empty();

    /** Where and how a variant would be saved. Nothing is written yet. */
    public record SavePlan(String id, Text name, Path file, String toml) {}

    @Inject
    VariantFolder(Home home, Provider<Catalogue> plugins, PreviousVariants previous) {
        this.home = home;
        this.plugins = plugins;
        this.previous = previous;
    }

    @SuppressWarnings("ReferenceEquality") // Each change of plugins makes a new catalogue.
    public synchronized Library library() {
        Catalogue catalogue = plugins.get();
        List<Path> files = home.variantFiles();
        FileStamp current = FileStamp.of(files);
        if (library == null || library.catalogue() != catalogue || !current.equals(stamp)) {
            library = new Library(catalogue, files, temporary);
            stamp = current;
        }
        return library;
    }

    /** Adds a variant to the library of this process without saving it. It throws if the variant is not valid. */
    public synchronized Variant tryAlso(TextFile text) {
        VariantFile file = VariantFile.read(VariantLine.unpack(text));
        Variant variant = new Library(plugins.get(), home.variantFiles(), Optional.of(file)).variant(file.id());
        temporary = Optional.of(file);
        library = null;
        return variant;
    }

    /** Saves a variant as {@link #plan} says, under a name that no other has, and returns the id that it got. */
    public synchronized String save(Variant variant, boolean replace) {
        Library among = library();
        Optional<String> replaced = Optional.of(variant.id())
                .filter(id -> replace && among.ownFile(id).isPresent());
        SavePlan plan = plan(VariantNames.withFreeName(variant, among, replaced), replace, among);
        home.create();
        try {
            Path draft = Files.writeString(home.variants().resolve("." + plan.id() + ".saving"), plan.toml());
            if (Files.exists(plan.file())) {
                Files.copy(plan.file(), previous.placeFirst(plan.file()));
            }
            Files.move(draft, plan.file(), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw home.unwritable(e);
        }
        library = null;
        return plan.id();
    }

    /**
     * Gives a variant its own id if that is free in the library or may be replaced, and otherwise the next free one.
     */
    public SavePlan plan(Variant variant, boolean replace, Library among) {
        Optional<Path> replaced = among.ownFile(variant.id()).filter(file -> replace);
        String id = replaced.isPresent() ? variant.id() : freeId(variant.id(), among);
        return new SavePlan(
                id,
                variant.proposal().name(),
                replaced.orElse(fileOf(id)),
                VariantWriter.write(variant.withId(id), among.catalogue()));
    }

    /** The file with this id, or else with this name, since one that cannot be read has no id. */
    public Optional<Path> find(String id) {
        String wanted = Typed.keyword(id);
        return library()
                .ownFile(wanted)
                .or(() -> home.variantFiles().stream()
                        .filter(file -> Typed.keyword(VariantFile.stemOf(file.toString()))
                                .equals(wanted))
                        .findFirst());
    }

    public synchronized void remove(String id) {
        Path file = find(id).orElseThrow(() -> new Refusal("variant.not-own", id));
        try {
            Files.move(file, previous.placeFirst(file));
        } catch (IOException e) {
            throw home.unwritable(e);
        }
    }

    private String freeId(String wanted, Library among) {
        return VariantNames.freeId(wanted, id -> !among.has(id) && !Files.exists(fileOf(id)));
    }

    private Path fileOf(String id) {
        return home.variants().resolve(id + ".toml");
    }
}
