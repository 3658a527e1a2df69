package org.arkush.engine.plugins;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.arkush.api.Text;

/**
 * Some jars, loaded together on one PF4J manager. A change of plugins makes a new set, and this one's class loaders go
 * when nothing uses it any more.
 *
 * @param stop tells the plugins that they are no longer wanted
 */
public record PluginSet(Catalogue catalogue, List<Report> reports, Runnable stop) {
    /** The outcome of loading a jar. */
    public enum State {
        STARTED,
        DISABLED,
        FAILED,
        /** A newer version is in use in its place. */
        SUPERSEDED
    }

    /**
     * One jar.
     *
     * @param jar empty if not even its manifest could be read
     * @param reason why it is not in use, unless the user disabled it
     * @param trust the rights that it has, or may get when it starts
     * @param needs what it uses that a contained plugin may not, if it was tried as one
     */
    public record Report(
            Path file, Optional<PluginJar> jar, State state, Optional<Text> reason, Trust trust, Optional<Text> needs) {
        /** The plugin's id, or else its file's name. */
        public String id() {
            return jar.map(known -> known.plugin().id()).orElse(String.valueOf(file.getFileName()));
        }
    }

    /** The report on the jar that was chosen for this plugin, whether it started or not. */
    public Optional<Report> reportOn(String id) {
        return reports.stream()
                .filter(report -> report.id().equals(id) && report.state() != State.SUPERSEDED)
                .findFirst();
    }

    public Optional<PluginJar> jarOf(String id) {
        return reportOn(id).flatMap(Report::jar);
    }

    /** The name in the plugin's manifest, or its id if it is not here. */
    public Text nameOf(String id) {
        return jarOf(id).map(jar -> jar.name().asText()).orElse(Text.verbatim(id));
    }

    public List<Path> startedJars() {
        return reports.stream()
                .filter(report -> report.state() == State.STARTED)
                .map(Report::file)
                .toList();
    }

    public List<PluginId> started() {
        return catalogue.contributions().stream().map(Contribution::plugin).toList();
    }
}
