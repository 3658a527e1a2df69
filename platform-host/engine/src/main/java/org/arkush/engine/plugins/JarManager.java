package org.arkush.engine.plugins;

import java.nio.file.Path;
import org.pf4j.DefaultPluginManager;
import org.pf4j.JarPluginLoader;
import org.pf4j.ManifestPluginDescriptorFinder;
import org.pf4j.PluginDescriptor;
import org.pf4j.PluginDescriptorFinder;
import org.pf4j.PluginLoader;
import org.pf4j.VersionManager;

/** PF4J, set up to give each jar a {@link JarClassLoader}. */
final class JarManager extends DefaultPluginManager {
    /** Runs none of the jar's code. */
    JarClassLoader add(Path jar) {
        return (JarClassLoader) getPluginClassLoader(loadPlugin(jar));
    }

    @Override
    protected PluginDescriptorFinder createPluginDescriptorFinder() {
        return new ManifestPluginDescriptorFinder();
    }

    @Override
    protected VersionManager createVersionManager() {
        return new Versions();
    }

    @Override
    protected PluginLoader createPluginLoader() {
        return new JarPluginLoader(this) {
            @Override
            public ClassLoader loadPlugin(Path jar, PluginDescriptor descriptor) {
                return new JarClassLoader(pluginManager, descriptor, jar);
            }
        };
    }
}
