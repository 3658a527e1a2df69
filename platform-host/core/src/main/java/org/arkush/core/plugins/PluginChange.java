package org.arkush.core.plugins;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.arkush.core.home.FileStamp;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginSet;
import org.arkush.engine.variants.VariantFile;

/**
 * A change of plugins that is planned, with none of its code run yet.
 *
 * @param added copies of the jars to install, each after those that it needs
 * @param variants variant files to save
 * @param removed what is to go
 * @param disabled every id that is to be disabled afterwards
 * @param newCode the jars to ask trust for: those added, and installed ones that stop being disabled
 * @param plannedOn the plugins folder as it was then
 */
public record PluginChange(
        List<PluginJar> added,
        List<VariantFile> variants,
        Removal removed,
        Set<String> disabled,
        List<PluginJar> newCode,
        FileStamp plannedOn) {

    /**
     * Installed jars to put aside, and variant files to delete.
     *
     * @param undoing whether this is a rollback, whose jars are no version to go back to
     */
    public record Removal(List<PluginSet.Report> jars, List<Path> variants, boolean undoing) {
        public static final Removal NONE = of(List.of());

        public static Removal of(List<PluginSet.Report> jars) {
            return new Removal(jars, List.of(), false);
        }
    }

    public boolean bringsNothing() {
        return added.isEmpty() && variants.isEmpty();
    }
}
