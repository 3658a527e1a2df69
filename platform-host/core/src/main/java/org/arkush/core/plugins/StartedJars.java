package org.arkush.core.plugins;

import static java.util.stream.Collectors.toMap;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import com.google.common.graph.Traverser;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginSet;

/**
 * The jars that a catalogue was loaded from. Both maps are by plugin id.
 *
 * @param hashes the SHA-256 of the bytes that were loaded, for each jar that is not bundled
 */
public record StartedJars(Map<String, PluginJar> jars, Map<String, String> hashes) {
    static final StartedJars NONE = new StartedJars(Map.of(), Map.of());

    /** The map {@code copies} gives the scratch copy that each jar was loaded from. Bundled jars have none. */
    static StartedJars of(PluginSet plugins, Map<Path, Path> copies) {
        Map<String, PluginJar> jars = plugins.reports().stream()
                .filter(report -> report.state() == PluginSet.State.STARTED)
                .flatMap(report -> report.jar().stream())
                .collect(toMap(jar -> jar.plugin().id(), jar -> jar));
        Map<String, String> hashes = new HashMap<>();
        jars.forEach((id, jar) -> Optional.ofNullable(copies.get(jar.path()))
                .ifPresent(copy -> hashes.put(id, Scratch.hashInNameOf(copy))));
        return new StartedJars(jars, hashes);
    }

    /** Whether each of these hashes is that of the jar in use under its id. */
    public boolean include(Map<String, String> wanted) {
        return hashes.entrySet().containsAll(wanted.entrySet());
    }

    /** These plugins, and all that they depend on, directly or not. */
    public Set<String> withDependencies(Collection<String> ids) {
        return ImmutableSet.copyOf(Traverser.forGraph(this::dependenciesOf).breadthFirst(ids));
    }

    /** The hashes of these plugins and their dependencies, leaving out bundled ones. */
    Map<String, String> hashesFor(Collection<String> ids) {
        return Map.copyOf(Maps.filterKeys(hashes, withDependencies(ids)::contains));
    }

    List<String> dependenciesOf(String id) {
        PluginJar jar = jars.get(id);
        return jar == null
                ? List.of()
                : jar.needs().stream().map(PluginJar.Need::id).toList();
    }
}
