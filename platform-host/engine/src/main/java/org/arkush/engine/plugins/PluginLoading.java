package org.arkush.engine.plugins;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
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
    public static final String HOST_VERSION = "1.2.0";

    private static final Logger LOG = LoggerFactory.getLogger(PluginLoading.class);

    private final JarManager manager = new JarManager();
    private final Map<String, PluginJar> waiting = new TreeMap<>();
    private final List<PluginJar> all = new ArrayList<>();
    private final Map<String, PluginId> started = new HashMap<>();
    private final List<PluginSet.Report> reports = new ArrayList<>();
    private final Map<Path, Precedence> byFolder = new HashMap<>();
    private final Means means;
    private Catalogue catalogue = Catalogue.EMPTY;

    /**
     * How jars are loaded.
     *
     * @param copies gives the file to load a jar's classes from, since an open jar must not change
     * @param patience how long one plugin may take to start, and all to stop
     * @param stalled the copies that did not start in that time, which are added to it and not run again
     */
    public record Means(UnaryOperator<Path> copies, Duration patience, Set<Path> stalled) {}

    private PluginLoading(Means means) {
        this.means = means;
        manager.setSystemVersion(HOST_VERSION);
    }

    /** Loads every jar from where it lies. */
    public static PluginSet load(List<Path> jars) {
        return load(jars, Set.of(), new Means(jar -> jar, Duration.ofSeconds(10), new HashSet<>()));
    }

    /**
     * Loads the jars. Of two versions of a plugin the newer wins, and of equal ones the first.
     *
     * @param disabled the ids of plugins of which nothing is to be run
     */
    public static PluginSet load(List<Path> jars, Set<String> disabled, Means means) {
        PluginLoading loading = new PluginLoading(means);
        jars.forEach(loading::consider);
        disabled.stream()
                .map(loading.waiting::remove)
                .filter(Objects::nonNull)
                .forEach(jar -> loading.report(jar, State.DISABLED, Optional.empty()));
        loading.startAll();
        return new PluginSet(
                loading.catalogue.withDisabled(loading.reports.stream()
                        .filter(report -> report.state() == State.DISABLED)
                        .map(PluginSet.Report::id)
                        .collect(toSet())),
                loading.reports.stream().sorted(comparing(PluginSet.Report::id)).toList(),
                loading::stopAll);
    }

    private void consider(Path path) {
        try {
            PluginJar jar = PluginJar.read(path);
            all.add(jar);
            waiting.merge(jar.plugin().id(), jar, this::newer);
        } catch (Refusal refusal) {
            note(new PluginSet.Report(path, Optional.empty(), State.FAILED, Optional.of(refusal.reason())));
        }
    }

    private PluginJar newer(PluginJar first, PluginJar second) {
        boolean firstWins = givesWay(second, first)
                || (!givesWay(first, second)
                        && first.plugin().isAtLeast(second.plugin().version()));
        PluginJar winner = firstWins ? first : second;
        report(
                firstWins ? second : first,
                State.SUPERSEDED,
                Optional.of(Text.of("plugin.superseded", winner.plugin())));
        return winner;
    }

    /** By another author, the installed jar is no version of the bundled one: it only has the same id. */
    private boolean givesWay(PluginJar bundled, PluginJar installed) {
        return precedenceOf(bundled).givesUp(bundled.plugin().id())
                && !precedenceOf(installed).bundled()
                && !bundled.author().equals(installed.author());
    }

    private Precedence precedenceOf(PluginJar jar) {
        return byFolder.computeIfAbsent(jar.path().toAbsolutePath().getParent(), Precedence::inFolder);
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
        try {
            jar.requireSatisfiedBy(started);
            catalogue = startInTime(jar, means.copies().apply(jar.path()));
            started.put(jar.plugin().id(), jar.plugin());
            report(jar, State.STARTED, Optional.empty());
        } catch (ExecutionException | Refusal e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            LOG.warn("The plugin {} failed to load", jar.plugin(), cause);
            report(jar, State.FAILED, Optional.of(undeclaredBy(jar, cause).orElseGet(() -> causeOf(cause))));
        }
    }

    private Catalogue startInTime(PluginJar jar, Path copy) throws ExecutionException {
        Precedence precedence = precedenceOf(jar);
        boolean needed = isNeeded(jar.plugin().id());
        try {
            if (!means.stalled().contains(copy)) {
                return TimeLimit.run(
                        "load",
                        means.patience(),
                        () -> catalogue.with(run(jar, copy, needed).with(precedence)));
            }
        } catch (TimeLimit.Stalled e) {
            LOG.warn("The plugin {} stalled", jar.plugin(), e);
            means.stalled().add(copy);
        }
        throw new Refusal("plugin.stalled", means.patience().toSeconds());
    }

    private Contribution run(PluginJar jar, Path copy, boolean needed) throws IOException, ClassNotFoundException {
        String id = jar.plugin().id();
        manager.loadPlugin(copy);
        if (manager.startPlugin(id) != PluginState.STARTED) {
            throw new IllegalStateException(
                    "It did not start", manager.getPlugin(id).getFailedException());
        }
        ClassLoader classes = manager.getPluginClassLoader(id);
        Contribution contribution = Contribution.read(jar.plugin(), copy, classes);
        if (contribution.extensions().isEmpty() && !needed && PluginJar.hasAnExtensionClass(copy, classes)) {
            throw new Refusal("plugin.empty");
        }
        return contribution;
    }

    /** Such a jar with no extensions is a library, and is spared the search for forgotten ones, which is slow. */
    private boolean isNeeded(String id) {
        return waiting.values().stream()
                .flatMap(jar -> jar.needs().stream())
                .anyMatch(need -> need.id().equals(id));
    }

    private void stopAll() {
        try {
            TimeLimit.run("stop", means.patience(), Executors.callable(manager::stopPlugins, true));
        } catch (ExecutionException | TimeLimit.Stalled e) {
            LOG.warn("A plugin failed to stop", e);
        }
    }

    /** A class that could not be found, and that another plugin has. */
    private Optional<Text> undeclaredBy(PluginJar jar, Throwable failure) {
        List<String> missing = Throwables.getCausalChain(failure).stream()
                .filter(ClassNotFoundException.class::isInstance)
                .map(cause -> String.valueOf(cause.getMessage()))
                .toList();
        return all.stream()
                .filter(other -> !other.plugin().id().equals(jar.plugin().id()) && other.holdsAnyOf(missing))
                .findFirst()
                .map(other -> Text.of("plugin.undeclared", other.plugin().id()));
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
