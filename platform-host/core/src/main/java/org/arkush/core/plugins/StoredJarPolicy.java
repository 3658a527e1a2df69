package org.arkush.core.plugins;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.arkush.engine.plugins.Grant;
import org.arkush.engine.plugins.JarPolicy;
import org.arkush.engine.plugins.PluginId;

/**
 * The policy for one load of the plugins. Each jar is loaded from a scratch copy, with the rights that are stored for
 * its hash. A jar on trial has the rights given here, and nothing about it is stored.
 */
final class StoredJarPolicy implements JarPolicy {
    private final PluginFolder folder;
    private final Scratch scratch;
    private final PluginRights rights;
    private final ExitDetector exits;
    private final Map<Path, Path> copies = new ConcurrentHashMap<>();
    private final Map<Path, Grant> onTrial = new HashMap<>();

    StoredJarPolicy(
            PluginFolder folder, Scratch scratch, PluginRights rights, ExitDetector exits, List<GrantedJar> tried) {
        this.folder = folder;
        this.scratch = scratch;
        this.rights = rights;
        this.exits = exits;
        tried.forEach(each -> onTrial.put(copyOf(each.jar().path()), each.grant()));
    }

    /** The scratch copy of each jar, by the jar's path. */
    Map<Path, Path> copies() {
        return copies;
    }

    @Override
    public Path copyOf(Path jar) {
        return copies.computeIfAbsent(jar, scratch::copyOf);
    }

    @Override
    public boolean isCopyOfBundled(Path copy) {
        return folder.jars().stream()
                .filter(jar -> folder.isBundled(jar)
                        && jar.toFile().length() == copy.toFile().length())
                .anyMatch(jar -> Scratch.sha256(jar).equals(Scratch.hashInNameOf(copy)));
    }

    @Override
    public Grant grantFor(Path copy) {
        Grant grant = onTrial.getOrDefault(copy, rights.grantFor(Scratch.hashInNameOf(copy)));
        if (grant != Grant.NONE) {
            exits.watch(copy, plugin -> switchOff(plugin, copy));
        }
        return grant;
    }

    @Override
    public boolean isSwitchedOff(Path copy) {
        return !onTrial.containsKey(copy) && rights.isSwitchedOff(Scratch.hashInNameOf(copy));
    }

    @Override
    public void switchOff(PluginId plugin, Path copy) {
        if (!onTrial.containsKey(copy)) {
            rights.switchOff(plugin, Scratch.hashInNameOf(copy));
        }
    }
}
