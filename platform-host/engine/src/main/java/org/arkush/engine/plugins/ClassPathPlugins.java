package org.arkush.engine.plugins;

import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Treats each class path entry with extensions, messages or variants as a plugin, for tests that run before there is a jar. */
public final class ClassPathPlugins {
    private ClassPathPlugins() {}

    public static Catalogue load(ClassLoader classes) {
        try {
            Set<Path> roots = new LinkedHashSet<>();
            for (String marker :
                    List.of("META-INF/extensions.idx", "arkush/messages_en.properties", "arkush/variants")) {
                classes.resources(marker).forEach(url -> roots.add(rootOf(url, marker)));
            }
            Catalogue catalogue = Catalogue.EMPTY;
            for (Path root : roots) {
                PluginId plugin = idOf(root);
                catalogue = catalogue.with(Contribution.read(plugin, root, classes));
            }
            return catalogue;
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException("The class path's plugins cannot be read", e);
        }
    }

    /** A class path entry has no manifest to read, so its path stands for its id. */
    public static PluginId idOf(Path root) {
        return new PluginId(root.toString(), PluginLoading.HOST_VERSION);
    }

    private static Path rootOf(URL resource, String name) {
        String address = resource.toString();
        String root = address.substring(0, address.lastIndexOf(name));
        return Path.of(URI.create(root.replaceFirst("^jar:(.*)!/$", "$1")));
    }
}
