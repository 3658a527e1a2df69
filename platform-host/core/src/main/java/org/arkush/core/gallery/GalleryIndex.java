package org.arkush.core.gallery;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import org.arkush.core.installing.Index;
import org.arkush.core.storage.GalleryEntry;
import org.arkush.core.storage.GalleryEntry.Label;
import org.arkush.core.storage.GalleryStore;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.words.Language;

/** What is approved, as a plugin index that other launchers can follow. */
public record GalleryIndex(Gallery gallery, GalleryStore store) {
    /** The files' folder, beside the index. */
    public static final String FOLDER = "gallery/";

    @Inject
    public GalleryIndex {}

    /** While it stays the same, so do the contents. */
    public String edition() {
        return store.edition();
    }

    public Index.Contents contents() {
        return Index.Contents.of(
                store.published().stream().map(GalleryIndex::entryOf).toList());
    }

    /** A file of the index's folder: a variant, or the jar of a Java offer. */
    public byte[] file(String name) {
        return gallery.approved(name.replaceFirst("\\.[^.]*$", ""))
                .filter(entry -> fileName(entry.key(), entry.label()).equals(name))
                .flatMap(this::bytesOf)
                .orElseThrow(Gallery.Missing::new);
    }

    private Optional<byte[]> bytesOf(GalleryEntry entry) {
        return entry.isCode()
                ? store.jar(entry.key())
                : store.source(entry.key()).map(source -> source.text().getBytes(UTF_8));
    }

    private static Index.Entry entryOf(GalleryStore.Published published) {
        Label label = published.label();
        boolean isVariant = label.plugin().isEmpty();
        PluginId id = label.plugin().orElse(new PluginId(published.key().id(), OfferReader.versionOf(published.key())));
        return new Index.Entry(
                id.id(),
                id.version(),
                label.name().in(Language.EN),
                label.author(),
                label.about().in(Language.EN),
                FOLDER + fileName(published.key(), label),
                published.sha256(),
                "",
                isVariant ? List.of(label.game()) : List.of(),
                Index.translations(label.name(), label.about()),
                "",
                isVariant);
    }

    private static String fileName(GalleryEntry.VersionKey key, Label label) {
        return key.id() + (label.plugin().isEmpty() ? ".toml" : ".jar");
    }
}
