package org.arkush.app.cli;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.core.plugins.Packing;
import org.arkush.engine.plugins.PluginJar;
import picocli.CommandLine.Option;

/** {@code --with}: plugins for this run alone. */
final class WithOption {
    @Option(names = "--with", paramLabel = "PATH")
    List<String> paths = new ArrayList<>();

    /** Asks nothing and installs nothing. */
    static final class Loader {
        private final Packing packing;
        private final LoadedPlugins plugins;

        @Inject
        Loader(Packing packing, LoadedPlugins plugins) {
            this.packing = packing;
            this.plugins = plugins;
        }

        void load(WithOption option) {
            List<PluginJar> jars = new ArrayList<>();
            option.paths.forEach(path -> jars.add(packing.jarOf(Shell.path(path), path, jars)));
            if (!jars.isEmpty()) {
                plugins.tryAlso(jars);
            }
        }
    }
}
