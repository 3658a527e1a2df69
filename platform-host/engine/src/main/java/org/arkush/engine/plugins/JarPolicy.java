package org.arkush.engine.plugins;

import java.nio.file.Path;

/** How jars that are not bundled are treated. By default each is contained, and loaded from where it lies. */
public interface JarPolicy {
    /** The file to load a jar's classes from, since an open jar must not change. The other methods take this file. */
    default Path copyOf(Path jar) {
        return jar;
    }

    /** Whether it has the very bytes of a bundled jar, and so is as safe as that one. */
    default boolean isCopyOfBundled(Path copy) {
        return false;
    }

    default Grant grantFor(Path copy) {
        return Grant.NONE;
    }

    default boolean isSwitchedOff(Path copy) {
        return false;
    }

    /** Called, on any thread, for a plugin that does not finish loading or that keeps overrunning its limits. */
    default void switchOff(PluginId plugin, Path copy) {}
}
