package org.arkush.core.installing;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.words.TextFile;

/**
 * The versions that a folder's index has published. Users are offered only newer versions, so a changed file under an
 * old version would never reach them.
 */
public final class PublishedVersions {
    private final Path index;
    private final Map<Release, String> hashes = new HashMap<>();

    private record Release(PluginId plugin, boolean variant) {}

    /** A missing or damaged index counts as having published nothing, since users could not have read it. */
    public PublishedVersions(Path folder) {
        this.index = folder.resolve(Index.FILE_NAME);
        try {
            JsonNode json =
                    Index.JSON.readTree(TextFile.read(index, Index.MOST_BYTES).text());
            json.path("plugins").forEach(entry -> note(entry, false));
            json.path("variants").forEach(entry -> note(entry, true));
        } catch (IOException | Refusal unreadable) {
            hashes.clear();
        }
    }

    private void note(JsonNode entry, boolean variant) {
        PluginId plugin =
                new PluginId(entry.path("id").asText(), entry.path("version").asText());
        hashes.put(
                new Release(plugin, variant), Typed.keyword(entry.path("sha256").asText()));
    }

    /** Adds a jar, or refuses it if its version was published with different bytes. */
    public void addJar(PluginId plugin, String sha256) {
        add(new Release(plugin, false), sha256);
    }

    /** Skips a variant file that has no version, since it is never updated. */
    void add(Index.Entry entry) {
        if (!entry.version().isEmpty()) {
            add(new Release(entry.plugin(), entry.isVariant()), entry.sha256());
        }
    }

    private void add(Release release, String sha256) {
        if (!hashes.computeIfAbsent(release, any -> sha256).equals(sha256)) {
            throw new Refusal("plugins.version-taken", release.plugin().toString(), index.toString());
        }
    }
}
