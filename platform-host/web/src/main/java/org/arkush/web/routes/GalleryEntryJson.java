package org.arkush.web.routes;

import java.util.List;
import java.util.Optional;
import org.arkush.core.gallery.Exhibits;
import org.arkush.core.storage.GalleryEntry;
import org.arkush.engine.fairness.Fairness;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.words.Language;
import org.jspecify.annotations.Nullable;

/**
 * A version of an entry, for one reader.
 *
 * @param base with {@code rules}, it starts a match. It is null while the entry cannot be played here
 * @param plugin the id of a Java file's plugin, and null for a variant
 */
record GalleryEntryJson(
        String id,
        String versionId,
        int version,
        String name,
        String about,
        String author,
        List<String> basedOn,
        @Nullable String base,
        List<String> rules,
        @Nullable String plugin,
        GalleryEntry.State state,
        String note,
        GalleryEntry.Check check,
        @Nullable String verdict,
        int plays,
        boolean yours,
        List<String> reports) {

    static GalleryEntryJson of(
            GalleryEntry entry,
            Optional<Exhibits.Start> start,
            boolean yours,
            List<String> reports,
            Language language) {
        GalleryEntry.Label label = entry.label();
        return new GalleryEntryJson(
                entry.id(),
                entry.key().versionId(),
                entry.key().version(),
                label.name().in(language),
                label.about().in(language),
                label.author(),
                label.basedOn(),
                start.map(Exhibits.Start::base).orElse(null),
                start.map(Exhibits.Start::rules).orElse(List.of()),
                label.plugin().map(PluginId::id).orElse(null),
                entry.state(),
                entry.note(),
                entry.check(),
                entry.verdict().map(Fairness.Verdict::keyword).orElse(null),
                entry.plays(),
                yours,
                reports);
    }
}
