package org.arkush.engine.plugins;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.pf4j.ExtensionPoint;
import org.pf4j.ManifestPluginDescriptorFinder;
import org.pf4j.PluginDependency;
import org.pf4j.PluginDescriptor;
import org.pf4j.VersionManager;

/** A jar and what its manifest says. Reading one runs none of its code. */
record PluginJar(Path path, PluginDescriptor descriptor) {
    static PluginJar read(Path path) {
        PluginDescriptor descriptor;
        try {
            descriptor = new ManifestPluginDescriptorFinder().find(path);
        } catch (RuntimeException e) {
            throw new Refusal("plugin.not-a-jar");
        }
        if (descriptor.getPluginId() == null || descriptor.getVersion() == null) {
            throw new Refusal("plugin.no-descriptor");
        }
        PluginJar jar = new PluginJar(path, descriptor);
        Ids.require(jar.plugin().id());
        if (!jar.plugin().isAtLeast(descriptor.getVersion())) {
            throw new Refusal("plugin.bad-version", descriptor.getVersion());
        }
        return jar;
    }

    PluginId plugin() {
        return new PluginId(descriptor.getPluginId(), descriptor.getVersion());
    }

    Stream<String> dependencies() {
        return descriptor.getDependencies().stream().map(PluginDependency::getPluginId);
    }

    /** Whether a class here could be an extension. A library has none, so an empty index alone shows no faulty build. */
    boolean hasAnExtensionClass(ClassLoader classes) throws IOException, ClassNotFoundException {
        try (JarFile jar = new JarFile(path.toFile())) {
            for (JarEntry entry : jar.stream()
                    .filter(each -> each.getName().endsWith(".class"))
                    .toList()) {
                // Reading is much cheaper than loading, and most classes of a bundled library never name the API.
                if (new String(jar.getInputStream(entry).readAllBytes(), StandardCharsets.ISO_8859_1)
                        .contains("org/arkush/api/")) {
                    Class<?> type =
                            classes.loadClass(entry.getName().replace('/', '.').replaceFirst("\\.class$", ""));
                    if (ExtensionPoint.class.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers())) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** PF4J would drop a healthy plugin along with one that needs another version of it, so this is checked first. */
    void requireSatisfiedBy(String hostVersion, Map<String, PluginId> started, VersionManager versions) {
        if (!versions.checkVersionConstraint(hostVersion, descriptor.getRequires())) {
            throw new Refusal("plugin.needs-host", descriptor.getRequires(), hostVersion);
        }
        for (PluginDependency need : descriptor.getDependencies()) {
            PluginId present = started.get(need.getPluginId());
            if (present == null && !need.isOptional()) {
                throw new Refusal("plugin.needs-missing", need.getPluginId());
            }
            if (present != null
                    && !versions.checkVersionConstraint(present.version(), need.getPluginVersionSupport())) {
                throw new Refusal(
                        "plugin.needs-version", need.getPluginId(), need.getPluginVersionSupport(), present.version());
            }
        }
    }
}
