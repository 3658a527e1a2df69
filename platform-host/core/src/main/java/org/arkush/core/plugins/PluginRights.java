package org.arkush.core.plugins;

import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.core.home.Home;
import org.arkush.engine.plugins.Folders;
import org.arkush.engine.plugins.Grant;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.plugins.PluginJar;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The folder {@code plugins/rights}, which records each jar's grant and whether it was switched off. Each file is named
 * by a jar's SHA-256, so a different jar with the same id inherits nothing. The file's content is the plugin's id, only
 * for people to read.
 */
public final class PluginRights {
    private static final Logger LOG = LoggerFactory.getLogger(PluginRights.class);
    private static final Map<Grant, String> ENDINGS = Map.of(Grant.FULL, ".full", Grant.IF_NEEDED, ".if-needed");
    private static final String SWITCHED_OFF = ".off";

    private final Home home;

    @Inject
    public PluginRights(Home home) {
        this.home = home;
    }

    /**
     * Releases before 1.2.0 ran every plugin with full rights. If one of them used this data folder, the jars in it
     * keep those rights where they need them.
     */
    public void grantToEarlierInstalls() {
        boolean used = Stream.of(
                        home.database(), home.operatorKey(), home.plugins().resolve(".lock"))
                .anyMatch(Files::exists);
        if (!used || Files.exists(home.containmentMarker())) {
            return;
        }
        try {
            for (Path folder : List.of(home.plugins(), home.previousPlugins())) {
                for (Path file : Folders.list(folder, ".jar")) {
                    for (PluginJar jar : PluginJar.readIfSound(file).stream().toList()) {
                        set(jar, Grant.IF_NEEDED);
                    }
                }
            }
            home.create();
        } catch (IOException | Refusal e) {
            LOG.warn("The rights of plugins that were installed earlier could not be saved", e);
        }
    }

    public Grant grantFor(PluginJar jar) {
        return grantFor(Scratch.sha256(jar.path()));
    }

    Grant grantFor(String sha256) {
        return Stream.of(Grant.FULL, Grant.IF_NEEDED)
                .filter(grant -> Files.exists(file(sha256 + ENDINGS.get(grant))))
                .findFirst()
                .orElse(Grant.NONE);
    }

    boolean isSwitchedOff(String sha256) {
        return Files.exists(file(sha256 + SWITCHED_OFF));
    }

    /** Stores the jar's grant, and switches the jar back on. */
    void set(PluginJar jar, Grant grant) throws IOException {
        String sha256 = Scratch.sha256(jar.path());
        for (Map.Entry<Grant, String> ending : ENDINGS.entrySet()) {
            if (ending.getKey() == grant) {
                write(sha256 + ending.getValue(), jar.plugin());
            } else {
                Files.deleteIfExists(file(sha256 + ending.getValue()));
            }
        }
        Files.deleteIfExists(file(sha256 + SWITCHED_OFF));
    }

    void switchOff(PluginId plugin, String sha256) {
        LOG.error(
                "The plugin {} is switched off. \"arkush plugins enable {}\" switches it on again",
                plugin,
                plugin.id());
        try {
            write(sha256 + SWITCHED_OFF, plugin);
        } catch (IOException e) {
            LOG.warn("That could not be saved, so the next start will run {} again", plugin, e);
        }
    }

    List<Path> files() {
        return Folders.list(home.pluginRights(), "");
    }

    private void write(String name, PluginId plugin) throws IOException {
        Files.createDirectories(home.pluginRights());
        Files.writeString(file(name), plugin + "\n");
    }

    private Path file(String name) {
        return home.pluginRights().resolve(name);
    }
}
