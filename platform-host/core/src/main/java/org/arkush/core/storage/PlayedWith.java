package org.arkush.core.storage;

import com.google.common.collect.ImmutableSortedMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arkush.engine.plugins.PluginId;

/**
 * The plugins that refereed a match's last move, and that replayed all the moves before it.
 *
 * @param plugins those of its game and its house rules
 * @param jars the SHA-256 of each jar that it uses and that is not bundled, by plugin id. Releases 1.0.0 and 1.1.0 did
 *     not store these
 */
public record PlayedWith(List<PluginId> plugins, Optional<Map<String, String>> jars) {
    public PlayedWith {
        jars = jars.map(ImmutableSortedMap::copyOf);
    }
}
