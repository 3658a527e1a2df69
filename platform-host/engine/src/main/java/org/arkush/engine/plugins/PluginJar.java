package org.arkush.engine.plugins;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.arkush.api.Refusal;
import org.arkush.api.Typed;
import org.arkush.engine.words.Language;
import org.arkush.engine.words.Phrase;
import org.jspecify.annotations.Nullable;
import org.pf4j.ExtensionPoint;
import org.pf4j.ManifestPluginDescriptorFinder;
import org.pf4j.PluginDescriptor;

/**
 * A jar and what its manifest says. Reading one runs none of its code.
 *
 * @param requires the versions of the host that it works with
 */
public record PluginJar(
        Path path, PluginId plugin, Phrase name, String author, Phrase description, String requires, List<Need> needs) {
    /** Another plugin that it depends on, in the versions that it accepts. */
    public record Need(String id, String versions, boolean optional) {
        public boolean isMetBy(PluginId plugin) {
            return plugin.id().equals(id) && Versions.accept(versions, plugin.version());
        }
    }

    public static PluginJar read(Path path) {
        PluginDescriptor descriptor;
        Attributes manifest;
        try (JarFile jar = new JarFile(path.toFile())) {
            descriptor = new ManifestPluginDescriptorFinder().find(path);
            manifest = jar.getManifest().getMainAttributes();
        } catch (IOException | RuntimeException e) {
            throw new Refusal("plugin.not-a-jar");
        }
        if (descriptor.getPluginId() == null || descriptor.getVersion() == null) {
            throw new Refusal("plugin.no-descriptor");
        }
        PluginId plugin = new PluginId(Ids.require(descriptor.getPluginId()), descriptor.getVersion());
        if (!plugin.isAtLeast(plugin.version())) {
            throw new Refusal("plugin.bad-version", plugin.version());
        }
        List<Need> needs = descriptor.getDependencies().stream()
                .map(need -> new Need(need.getPluginId(), need.getPluginVersionSupport(), need.isOptional()))
                .toList();
        return new PluginJar(
                path,
                plugin,
                phrase(manifest, "Plugin-Name", plugin.id()),
                tidy(descriptor.getProvider(), ""),
                phrase(manifest, "Plugin-Description", ""),
                descriptor.getRequires(),
                needs);
    }

    public static Optional<PluginJar> readIfSound(Path path) {
        try {
            return Optional.of(read(path));
        } catch (Refusal missingOrDamaged) {
            return Optional.empty();
        }
    }

    /**
     * Whether a class here could be an extension. An empty index is a mistake in the build only then, since a library has no extensions.
     */
    static boolean hasAnExtensionClass(Path path, ClassLoader classes) throws IOException, ClassNotFoundException {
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
    void requireSatisfiedBy(Map<String, PluginId> started) {
        if (!fitsThisHost()) {
            throw new Refusal("plugin.needs-host", requires, PluginLoading.HOST_VERSION);
        }
        for (Need need : needs) {
            PluginId present = started.get(need.id());
            if (present == null && !need.optional()) {
                throw new Refusal("plugin.needs-missing", need.id());
            }
            if (present != null && !need.isMetBy(present)) {
                throw new Refusal("plugin.needs-version", need.id(), need.versions(), present.version());
            }
        }
    }

    /** Takes the binary names of classes. */
    public boolean holdsAnyOf(Collection<String> classes) {
        try (JarFile jar = new JarFile(path.toFile())) {
            return classes.stream().anyMatch(name -> jar.getEntry(name.replace('.', '/') + ".class") != null);
        } catch (IOException gone) {
            return false;
        }
    }

    public boolean fitsThisHost() {
        return Versions.accept(requires, PluginLoading.HOST_VERSION);
    }

    /** Reads an attribute such as {@code Plugin-Name}, with its translations such as {@code Plugin-Name-uk}. */
    private static Phrase phrase(Attributes manifest, String attribute, String otherwise) {
        Map<Language, String> words =
                new HashMap<>(Phrase.inEveryLanguage(tidy(manifest.getValue(attribute), otherwise))
                        .byLanguage());
        String prefix = Typed.keyword(attribute) + "-";
        manifest.forEach((name, value) -> Optional.of(Typed.keyword(name.toString()))
                .filter(key -> key.startsWith(prefix) && !value.toString().isBlank())
                .flatMap(key -> Language.of(key.substring(prefix.length())))
                .ifPresent(language -> words.put(language, Typed.tidy(value.toString()))));
        return new Phrase(words);
    }

    private static String tidy(@Nullable String words, String otherwise) {
        return words == null || words.isBlank() ? otherwise : Typed.tidy(words);
    }
}
