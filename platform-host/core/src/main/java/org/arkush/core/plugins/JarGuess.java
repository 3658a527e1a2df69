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
 * Guesses the jars of a match from release 1.0.0 or 1.1.0, which names only the ids and versions of its game and rules.
 * Such a match is older than every kept copy, so the oldest copy that fits is the nearest to what it was played with.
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

    /** SHA-256 hashes by plugin id, or nothing if one of the named plugins is nowhere to be found. */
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
        // A language is not named, but like any add-on it depends only on libraries that the game depends on.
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

    /** Those releases played a match on with a later version, and went on naming the first. */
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
