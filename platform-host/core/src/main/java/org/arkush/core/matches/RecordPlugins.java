package org.arkush.core.matches;

import com.google.common.collect.Maps;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.api.Text;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.records.MatchRecord;
import org.arkush.engine.records.RecordReader;
import org.arkush.engine.variants.Library;
import org.arkush.engine.words.TextFile;

/**
 * Chooses the plugins that a record is read with: the jars that it names, if they are kept here, and otherwise the
 * installed ones. Plugins that are named for this one command win over both.
 */
public final class RecordPlugins {
    private final LoadedPlugins loaded;
    private final Provider<Library> library;

    /** A record with its plugins, and a warning if it names other jars than those. */
    public record Read(MatchRecord record, Catalogue catalogue, Optional<Text> warning) {}

    @Inject
    RecordPlugins(LoadedPlugins loaded, Provider<Library> library) {
        this.loaded = loaded;
        this.library = library;
    }

    public Read read(TextFile file) {
        Map<String, String> named = RecordReader.jarsNamedIn(file);
        Library installed = library.get();
        Optional<Catalogue> kept = loaded.jarsOf(installed.catalogue()).include(named) || loaded.hasJarsOnTrial()
                ? Optional.empty()
                : loaded.withOnly(named);
        Library chosen =
                kept.map(catalogue -> installed.with(catalogue, List.of())).orElse(installed);
        Map<String, String> inUse = loaded.jarsOf(chosen.catalogue()).hashes();
        List<String> others =
                List.copyOf(Maps.difference(named, inUse).entriesDiffering().keySet());
        return new Read(
                RecordReader.read(file, chosen),
                chosen.catalogue(),
                others.isEmpty() ? Optional.empty() : Optional.of(Text.of("match.other-jars", file.name(), others)));
    }
}
