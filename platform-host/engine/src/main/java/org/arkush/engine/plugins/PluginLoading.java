package org.arkush.engine.plugins;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Throwables;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.engine.containment.NotContainable;
import org.arkush.engine.plugins.PluginSet.State;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Loads jars one by one, each after those that it depends on, so that a bad one takes down only its dependents. */
public final class PluginLoading {
    /** The version that a plugin's {@code Plugin-Requires} is compared with. */
    public static final String HOST_VERSION = "1.2.0";

    public static final Duration USUAL_PATIENCE = Duration.ofSeconds(10);

    private static final Logger LOG = LoggerFactory.getLogger(PluginLoading.class);

    private final JarManager manager = new JarManager();
    private final Map<String, PluginJar> waiting = new TreeMap<>();
    private final List<PluginJar> all = new ArrayList<>();
    private final Map<String, PluginId> started = new HashMap<>();
    private final List<PluginSet.Report> reports = new ArrayList<>();
    private final Map<Path, Precedence> byFolder = new HashMap<>();
    private final JarPolicy policy;
    private final Duration timeout;
    private final boolean runsCode;
    private Catalogue catalogue = Catalogue.EMPTY;

    private PluginLoading(JarPolicy policy, Duration timeout, boolean runsCode) {
        this.policy = policy;
        this.timeout = timeout;
        this.runsCode = runsCode;
        manager.setSystemVersion(HOST_VERSION);
    }

    /** Loads every jar from where it lies, and contains those that are not bundled. */
    public static PluginSet load(List<Path> jars) {
        return load(jars, Set.of(), new JarPolicy() {}, USUAL_PATIENCE);
    }

    /**
     * Loads the jars. Of two versions of a plugin the newer wins, and of equal ones the first.
     *
     * @param disabled the ids of plugins of which nothing is to be run
     * @param timeout how long one plugin may take to start, and all to stop
     */
    public static PluginSet load(List<Path> jars, Set<String> disabled, JarPolicy policy, Duration timeout) {
        return new PluginLoading(policy, timeout, true).loadAll(jars, disabled);
    }

    /** Says what rights each jar would get and which would be refused, and runs none of their code. */
    public static List<PluginSet.Report> inspect(List<Path> jars, Set<String> disabled, JarPolicy policy) {
        return new PluginLoading(policy, USUAL_PATIENCE, false)
                .loadAll(jars, disabled)
                .reports();
    }

    private PluginSet loadAll(List<Path> jars, Set<String> disabled) {
        jars.forEach(this::readManifest);
        disabled.stream()
                .map(waiting::remove)
                .filter(Objects::nonNull)
                .forEach(jar -> report(jar, State.DISABLED, Optional.empty()));
        startAll();
        return new PluginSet(
                catalogue.withDisabled(reports.stream()
                        .filter(report -> report.state() == State.DISABLED)
                        .map(PluginSet.Report::id)
                        .collect(toSet())),
                reports.stream().sorted(comparing(PluginSet.Report::id)).toList(),
                this::stopAll);
    }

    private void readManifest(Path path) {
        try {
            PluginJar jar = PluginJar.read(path);
            all.add(jar);
            waiting.merge(jar.plugin().id(), jar, this::newer);
        } catch (Refusal refusal) {
            addReport(new PluginSet.Report(
                    path,
                    Optional.empty(),
                    State.FAILED,
                    Optional.of(refusal.reason()),
                    Trust.CONTAINED,
                    Optional.empty()));
        }
    }

    private PluginJar newer(PluginJar first, PluginJar second) {
        boolean firstWins = isOverriddenBy(second, first)
                || (!isOverriddenBy(first, second)
                        && first.plugin().isAtLeast(second.plugin().version()));
        PluginJar winner = firstWins ? first : second;
        report(
                firstWins ? second : first,
                State.SUPERSEDED,
                Optional.of(Text.of("plugin.superseded", winner.plugin())));
        return winner;
    }

    /** An installed jar by another author only shares the id, so it wins whatever its version. */
    private boolean isOverriddenBy(PluginJar bundled, PluginJar installed) {
        return precedenceOf(bundled).givesUp(bundled.plugin().id())
                && !precedenceOf(installed).bundled()
                && !bundled.author().equals(installed.author());
    }

    private Precedence precedenceOf(PluginJar jar) {
        return byFolder.computeIfAbsent(jar.path().toAbsolutePath().getParent(), Precedence::inFolder);
    }

    /** A bundled jar never changes, and is never switched off. */
    private JarPolicy policyFor(PluginJar jar) {
        return precedenceOf(jar).bundled() ? new JarPolicy() {} : policy;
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
            Path copy = policyFor(jar).copyOf(jar.path());
            if (policyFor(jar).isSwitchedOff(copy)) {
                report(
                        jar,
                        State.DISABLED,
                        Optional.of(Text.of("plugin.switched-off", jar.plugin().id())));
                return;
            }
            PluginStart start = startInTime(jar, copy);
            started.put(jar.plugin().id(), jar.plugin());
            addReport(new PluginSet.Report(
                    jar.path(), Optional.of(jar), State.STARTED, Optional.empty(), start.trust(), start.needs()));
        } catch (ExecutionException | Refusal e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            Optional<Text> needs =
                    cause instanceof NotContainable refusal ? Optional.of(refusal.needs()) : Optional.empty();
            // A refusal to contain it is not logged as an exception, since "arkush dev" would show that as thrown.
            LOG.warn("The plugin {} failed to load", jar.plugin(), needs.isPresent() ? null : cause);
            addReport(new PluginSet.Report(
                    jar.path(),
                    Optional.of(jar),
                    State.FAILED,
                    Optional.of(undeclaredBy(jar, cause).orElseGet(() -> causeOf(cause))),
                    trustOf(jar),
                    needs));
        }
    }

    private PluginStart startInTime(PluginJar jar, Path copy) throws ExecutionException {
        Precedence precedence = precedenceOf(jar);
        boolean needed = isNeeded(jar.plugin().id());
        Catalogue before = catalogue;
        try {
            Map.Entry<PluginStart, Catalogue> outcome = TimeLimit.run("load", timeout, () -> {
                PluginStart start = new PluginStart(manager, jar.plugin(), copy);
                if (precedence.bundled() || policy.isCopyOfBundled(copy)) {
                    start.admitAsBundled();
                } else {
                    start.admit(policy);
                }
                return Map.entry(start, runsCode ? before.with(start.run(needed).with(precedence)) : before);
            });
            catalogue = outcome.getValue();
            return outcome.getKey();
        } catch (TimeLimit.Stalled e) {
            LOG.warn("The plugin {} stalled", jar.plugin(), e);
            policyFor(jar).switchOff(jar.plugin(), copy);
            throw new Refusal("plugin.stalled", timeout.toSeconds());
        }
    }

    private boolean isNeeded(String id) {
        return waiting.values().stream()
                .flatMap(jar -> jar.needs().stream())
                .anyMatch(need -> need.id().equals(id));
    }

    private void stopAll() {
        try {
            TimeLimit.run("stop", timeout, Executors.callable(manager::stopPlugins, true));
        } catch (ExecutionException | TimeLimit.Stalled e) {
            LOG.warn("A plugin failed to stop", e);
        }
    }

    /** Explains a failure by a missing class that is in a plugin which this one does not declare. */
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
        Throwable root = Throwables.getRootCause(failure);
        if (failure instanceof Refusal refusal && !(root instanceof PluginFault)) {
            return refusal.reason();
        } else if (root instanceof Refusal) {
            return Text.of("plugin.threw", PluginFault.forTheAuthor(root));
        } else if (failure instanceof ClassNotFoundException) {
            return Text.of("plugin.stale-index", String.valueOf(failure.getMessage()));
        } else if (failure instanceof UnsupportedClassVersionError) {
            return Text.of("plugin.newer-java", Runtime.version().feature());
        }
        return Text.of("plugin.threw", Typed.tidy(root.toString()));
    }

    private void report(PluginJar jar, State state, Optional<Text> reason) {
        addReport(new PluginSet.Report(jar.path(), Optional.of(jar), state, reason, trustOf(jar), Optional.empty()));
    }

    /** Returns the rights that a jar would get, for one that has not started. */
    private Trust trustOf(PluginJar jar) {
        if (precedenceOf(jar).bundled()) {
            return Trust.BUNDLED;
        }
        try {
            return policy.grantFor(policy.copyOf(jar.path())) == Grant.NONE ? Trust.CONTAINED : Trust.FULL;
        } catch (Refusal unreadable) {
            return Trust.CONTAINED;
        }
    }

    /** A superseded jar gets a report, but does not count as a problem. */
    private void addReport(PluginSet.Report report) {
        reports.add(report);
        if (report.reason().isPresent() && report.state() != State.SUPERSEDED) {
            catalogue = catalogue.withProblem(Text.of(
                    "plugin.failed",
                    String.valueOf(report.file().getFileName()),
                    report.reason().orElseThrow()));
        }
    }
}
