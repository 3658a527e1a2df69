package org.arkush.core.plugins;

import com.google.common.collect.Iterables;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.arkush.core.home.FileStamp;
import org.arkush.core.library.PreviousVariants;
import org.arkush.engine.plugins.Grant;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginSet;
import org.arkush.engine.variants.VariantFile;

/**
 * A planned change of plugins. None of its code has run yet.
 *
 * @param added copies of the jars to install, each after those that it needs
 * @param variants variant files to save
 * @param restored a variant file to restore
 * @param removed the jars and variant files to remove
 * @param disabled every id that is to be disabled afterwards
 * @param newCode the jars that are added or enabled, with their rights, for the operator to review
 * @param plannedOn the state of the plugins folder when the change was planned
 */
public record PluginChange(
        List<PluginJar> added,
        List<VariantFile> variants,
        Optional<Restoration> restored,
        Removal removed,
        Set<String> disabled,
        List<GrantedJar> newCode,
        FileStamp plannedOn) {

    /**
     * Installed jars and variant files to move out of use.
     *
     * @param undoing whether this is a rollback. Its removed jars are not offered for a later rollback
     */
    public record Removal(List<PluginSet.Report> jars, List<Path> variants, boolean undoing) {
        public static final Removal NONE = of(List.of());

        public static Removal of(List<PluginSet.Report> jars) {
            return new Removal(jars, List.of(), false);
        }
    }

    /** A kept variant file, and the file that now has its id. */
    public record Restoration(PreviousVariants.Copy copy, Optional<Path> current) {
        /** The files that must be moved away before it is restored. */
        List<Path> displaced() {
            return Stream.concat(current.stream(), Stream.of(copy.original()))
                    .distinct()
                    .filter(Files::exists)
                    .toList();
        }
    }

    public PluginChange withNewCode(List<GrantedJar> other) {
        return new PluginChange(added, variants, restored, removed, disabled, other, plannedOn);
    }

    /** Grants full rights to the last jar. That is the plugin that was asked for, since its dependencies come first. */
    public PluginChange trustingTheLast() {
        return withNewCode(newCode.stream()
                .map(each -> each.equals(Iterables.getLast(newCode)) ? new GrantedJar(each.jar(), Grant.FULL) : each)
                .toList());
    }

    public boolean bringsNothing() {
        return added.isEmpty() && variants.isEmpty();
    }
}
