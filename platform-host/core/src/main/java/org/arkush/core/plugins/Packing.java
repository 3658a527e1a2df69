package org.arkush.core.plugins;

import jakarta.inject.Inject;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.arkush.api.Refusal;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.sources.Packer;
import org.arkush.engine.sources.PluginSources;

/** Turns an author's jar or source files into a scratch jar. None of its code is run. */
public final class Packing {
    private final PluginFolder folder;
    private final Scratch scratch;

    @Inject
    Packing(PluginFolder folder, Scratch scratch) {
        this.folder = folder;
        this.scratch = scratch;
    }

    /** Sources are compiled against the installed, enabled plugins and against {@code others}. */
    public PluginJar jarOf(Path path, String name, List<PluginJar> others) {
        Path copy = PluginSources.are(path, name) ? pack(path, name, others) : scratch.copyOf(path);
        return readJar(copy, name);
    }

    /** Its refusal gives the name that the user knows the file by, and not the copy's. */
    public static PluginJar readJar(Path copy, String name) {
        try {
            return PluginJar.read(copy);
        } catch (Refusal refusal) {
            throw new Refusal("plugins.not-installable", name, refusal.reason());
        }
    }

    private Path pack(Path sources, String name, List<PluginJar> others) {
        Map<String, PluginJar> usable = new TreeMap<>();
        folder.enabledJars().forEach(jar -> usable.put(jar.plugin().id(), jar));
        others.forEach(jar -> usable.put(jar.plugin().id(), jar));
        try {
            return scratch.keep(
                    new ByteArrayInputStream(Packer.pack(sources, name, List.copyOf(usable.values()))), name);
        } catch (IOException e) {
            throw new Refusal("file.unreadable", name, e.toString());
        }
    }
}
