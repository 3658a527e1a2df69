package org.arkush.core.plugins;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.plugins.PluginJar;

/**
 * Guesses the jars of a match from release 1.0.0 or 1.1.0, which stored only the ids and versions of its game and
 * rules. Such a match is older than every kept copy, so the oldest copy that fits is the best guess.
 */
final class JarGuess {
    private final Map<String, PluginJar> bundled;
    private final List<PluginJar> oldestFirst;
    private final Set<String> visited = new HashSet<>();
    private final Map<String, String> hashes = new TreeMap<>();

    private JarGuess(Map<String, PluginJar> bundled, List<PluginJar> oldestFirst) {
        this.bundled = bundled;
        this.oldestFirst = oldestFirst;
    }

    /** SHA-256 hashes by plugin id, or empty if one of the named plugins cannot be found. */
    static Optional<Map<String, String>> of(
            List<PluginId> named, Map<String, PluginJar> bundled, List<PluginJar> oldestFirst) {
        return new JarGuess(bundled, oldestFirst).guess(named);
    }

    private Optional<Map<String, String>> guess(List<PluginId> named) {
        List<PluginJar> jars =
                named.stream().flatMap(plugin -> jarOf(plugin).stream()).toList();
        if (jars.size() < named.size()) {
            return Optional.empty();
        }
        Set<String> namedIds = named.stream().map(PluginId::id).collect(toSet());
        visited.addAll(namedIds);
        jars.forEach(this::take);
        // Old matches do not name add-ons such as a language. Include each jar that depends only on the game's
        // libraries.
        Set<String> libraries = Set.copyOf(Sets.difference(visited, namedIds));
        for (PluginJar jar : oldestFirst) {
            boolean addOn =
                    !jar.needs().isEmpty() && jar.needs().stream().allMatch(need -> libraries.contains(need.id()));
            if (addOn && visited.add(jar.plugin().id())) {
                take(jar);
            }
        }
        return Optional.of(hashes);
    }

    /** Falls back to a later version, because those releases continued a match after an update without recording it. */
    private Optional<PluginJar> jarOf(PluginId named) {
        return oldest(named::equals)
                .or(() -> bundled(named.id()))
                .or(() -> oldest(plugin -> plugin.id().equals(named.id()) && plugin.isAtLeast(named.version())));
    }

    private void take(PluginJar jar) {
        String id = jar.plugin().id();
        if (!jar.equals(bundled.get(id))) {
            KeptJars.hashOf(jar.path()).ifPresent(sha256 -> hashes.put(id, sha256));
        }
        for (PluginJar.Need need : jar.needs()) {
            if (visited.add(need.id())) {
                bundled(need.id()).or(() -> oldest(need::isMetBy)).ifPresent(this::take);
            }
        }
    }

    private Optional<PluginJar> bundled(String id) {
        return Optional.ofNullable(bundled.get(id));
    }

    private Optional<PluginJar> oldest(Predicate<PluginId> fits) {
        return oldestFirst.stream().filter(jar -> fits.test(jar.plugin())).findFirst();
    }
}
