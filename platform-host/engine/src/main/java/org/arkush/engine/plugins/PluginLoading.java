package org.arkush.engine.plugins;

import static java.util.Comparator.comparing;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.engine.plugins.PluginSet.State;
import org.pf4j.PluginState;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Loads jars one by one, each after those that it depends on, so that a bad one takes down only its dependents. */
public final class PluginLoading {
    /** The version that a plugin's {@code Plugin-Requires} is held against. */
    public static final String HOST_VERSION = "1.0.0";

    private static final Logger LOG = LoggerFactory.getLogger(PluginLoading.class);

    private final JarManager manager = new JarManager();
    private final Map<String, PluginJar> waiting = new TreeMap<>();
    private final Map<String, PluginId> started = new HashMap<>();
    private final List<PluginSet.Report> reports = new ArrayList<>();
    private final UnaryOperator<Path> copies;
    private Catalogue catalogue = Catalogue.EMPTY;

    private PluginLoading(UnaryOperator<Path> copies) {
        this.copies = copies;
        manager.setSystemVersion(HOST_VERSION);
    }

    /**
     * Loads the jars. Of two versions of a plugin the newer wins, and of equal ones the first.
     *
     * @param disabled the ids of plugins of which nothing is to be run
     * @param copies gives the file to load a jar's classes from, since an open jar must not change
     */
    public static PluginSet load(List<Path> jars, Set<String> disabled, UnaryOperator<Path> copies) {
        PluginLoading loading = new PluginLoading(copies);
        jars.forEach(loading::consider);
        disabled.stream()
                .map(loading.waiting::remove)
                .filter(Objects::nonNull)
                .forEach(jar -> loading.report(jar, State.DISABLED, Optional.empty()));
        loading.startAll();
        return new PluginSet(
                loading.catalogue,
                loading.reports.stream().sorted(comparing(PluginSet.Report::id)).toList(),
                loading::stopAll);
    }

    private void consider(Path path) {
        try {
            PluginJar jar = PluginJar.read(path);
            waiting.merge(jar.plugin().id(), jar, this::newer);
        } catch (Refusal refusal) {
            note(new PluginSet.Report(path, Optional.empty(), State.FAILED, Optional.of(refusal.reason())));
        }
    }

    private PluginJar newer(PluginJar first, PluginJar second) {
        boolean firstWins = first.plugin().isAtLeast(second.plugin().version());
        PluginJar winner = firstWins ? first : second;
        report(
                firstWins ? second : first,
                State.SUPERSEDED,
                Optional.of(Text.of("plugin.superseded", winner.plugin())));
        return winner;
    }

    private void startAll() {
        for (Optional<PluginJar> next = nextReady(); next.isPresent(); next = nextReady()) {
            waiting.remove(next.get().plugin().id());
            start(next.get());
        }
        waiting.values()
                .forEach(jar ->
                        report(jar, State.FAILED, Optional.of(Text.of("plugin.cycle", List.copyOf(waiting.keySet())))));
    }

    private Optional<PluginJar> nextReady() {
        return waiting.values().stream()
                .filter(jar -> jar.needs().stream().map(PluginJar.Need::id).noneMatch(waiting::containsKey))
                .findFirst();
    }

    private void start(PluginJar jar) {
        String id = jar.plugin().id();
        try {
            jar.requireSatisfiedBy(started);
            Path copy = copies.apply(jar.path());
            manager.loadPlugin(copy);
            if (manager.startPlugin(id) != PluginState.STARTED) {
                throw new IllegalStateException(
                        "It did not start", manager.getPlugin(id).getFailedException());
            }
            ClassLoader classes = manager.getPluginClassLoader(id);
            Contribution contribution = Contribution.read(jar.plugin(), copy, classes);
            if (contribution.extensions().isEmpty() && !isNeeded(id) && PluginJar.hasAnExtensionClass(copy, classes)) {
                throw new Refusal("plugin.empty");
            }
            catalogue = catalogue.with(contribution);
            started.put(id, jar.plugin());
            report(jar, State.STARTED, Optional.empty());
        } catch (IOException
                | ClassNotFoundException
                | RuntimeException
                | LinkageError
                | AssertionError
                | StackOverflowError e) {
            LOG.warn("The plugin {} failed to load", jar.plugin(), e);
            report(jar, State.FAILED, Optional.of(causeOf(e)));
        }
    }

    /** Such a jar with no extensions is a library, and is spared the search for forgotten ones, which is slow. */
    private boolean isNeeded(String id) {
        return waiting.values().stream()
                .flatMap(jar -> jar.needs().stream())
                .anyMatch(need -> need.id().equals(id));
    }

    private void stopAll() {
        try {
            manager.stopPlugins();
        } catch (RuntimeException | LinkageError e) {
            LOG.warn("A plugin failed to stop", e);
        }
    }

    private static Text causeOf(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            return refusal.reason();
        } else if (failure instanceof ClassNotFoundException) {
            return Text.of("plugin.stale-index", String.valueOf(failure.getMessage()));
        } else if (failure instanceof UnsupportedClassVersionError) {
            return Text.of("plugin.newer-java", Runtime.version().feature());
        }
        return Text.of(
                "plugin.threw", Typed.tidy(Throwables.getRootCause(failure).toString()));
    }

    private void report(PluginJar jar, State state, Optional<Text> reason) {
        note(new PluginSet.Report(jar.path(), Optional.of(jar), state, reason));
    }

    /** An older version that a newer one stands in for is listed, but is no problem. */
    private void note(PluginSet.Report report) {
        reports.add(report);
        if (report.state() == State.FAILED) {
            catalogue = catalogue.withProblem(Text.of(
                    "plugin.failed",
                    String.valueOf(report.file().getFileName()),
                    report.reason().orElseThrow()));
        }
    }
}
