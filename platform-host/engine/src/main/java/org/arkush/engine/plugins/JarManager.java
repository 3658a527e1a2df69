package org.arkush.engine.plugins;

import java.nio.file.Path;
import java.util.List;
import org.pf4j.DefaultPluginManager;
import org.pf4j.JarPluginLoader;
import org.pf4j.ManifestPluginDescriptorFinder;
import org.pf4j.PluginClassLoader;
import org.pf4j.PluginDescriptor;
import org.pf4j.PluginDescriptorFinder;
import org.pf4j.PluginLoader;
import org.pf4j.VersionManager;

/** PF4J, set up to give each jar a class loader of its own that shares the API with the host. */
final class JarManager extends DefaultPluginManager {
    private static final List<String> SHARED = List.of("org.arkush.api.", "jakarta.inject.", "org.slf4j.");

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
                PluginClassLoader loader =
                        new PluginClassLoader(pluginManager, descriptor, JarManager.class.getClassLoader()) {
                            // A jar that bundles a copy of the API must still use the host's.
                            @Override
                            protected boolean shouldDelegateToParent(String className) {
                                return SHARED.stream().anyMatch(className::startsWith)
                                        || super.shouldDelegateToParent(className);
                            }
                        };
                loader.addFile(jar.toFile());
                return loader;
            }
        };
    }
}
