package org.arkush.engine.plugins;

import org.pf4j.DefaultVersionManager;

/** A plugin at one version. */
public record PluginId(String id, String version) {
    /** Whether this version is the given one or a later one. A version that is not MAJOR.MINOR.PATCH never is. */
    public boolean isAtLeast(String least) {
        try {
            return new DefaultVersionManager().compareVersions(version, least) >= 0;
        } catch (RuntimeException notAVersion) {
            return false;
        }
    }

    public boolean isNewerThan(String other) {
        return isAtLeast(other) && !new PluginId(id, other).isAtLeast(version);
    }

    @Override
    public String toString() {
        return id + " " + version;
    }
}
