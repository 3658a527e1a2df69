package org.arkush.app.cli;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.ArrayList;
import java.util.List;
import org.arkush.core.plugins.GrantedJar;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.core.plugins.Packing;
import org.arkush.engine.plugins.Grant;
import org.arkush.engine.plugins.PluginJar;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code --with}: plugins for this run alone. It installs nothing. */
final class WithOption {
    @Option(names = "--with", paramLabel = "PATH")
    List<String> paths = new ArrayList<>();

    @Mixin
    Consent consent = new Consent();

    private final Packing packing;
    private final LoadedPlugins plugins;
    private final Provider<PluginDialogue> dialogue;

    @Inject
    WithOption(Packing packing, LoadedPlugins plugins, Provider<PluginDialogue> dialogue) {
        this.packing = packing;
        this.plugins = plugins;
        this.dialogue = dialogue;
    }

    void load() {
        List<PluginJar> jars = new ArrayList<>();
        paths.forEach(path -> jars.add(packing.jarOf(Shell.path(path), path, jars)));
        if (!jars.isEmpty()) {
            Grant grant = dialogue.get().grantFor(paths, consent);
            plugins.tryAlso(jars.stream().map(jar -> new GrantedJar(jar, grant)).toList());
        }
    }
}
