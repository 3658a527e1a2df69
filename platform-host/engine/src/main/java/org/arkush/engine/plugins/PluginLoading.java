package org.arkush.engine.plugins;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.Typed;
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
    private Catalogue catalogue = Catalogue.EMPTY;

    private PluginLoading() {
        manager.setSystemVersion(HOST_VERSION);
    }

    /** Loads the jars of these folders. Of two versions of a plugin the newer wins, and of equal ones the first. */
    public static Catalogue load(List<Path> folders) {
        PluginLoading loading = new PluginLoading();
        folders.stream()
                .flatMap(folder -> Folders.list(folder, ".jar").stream())
                .forEach(loading::consider);
        loading.startAll();
        return loading.catalogue;
    }

    private void consider(Path path) {
        try {
            PluginJar jar = PluginJar.read(path);
            waiting.merge(jar.plugin().id(), jar, this::newer);
        } catch (Refusal refusal) {
            fail(path, refusal.reason());
        }
    }

    private PluginJar newer(PluginJar first, PluginJar second) {
        boolean firstWins = first.plugin().isAtLeast(second.plugin().version());
        PluginJar winner = firstWins ? first : second;
        fail((firstWins ? second : first).path(), Text.of("plugin.superseded", winner.plugin()));
        return winner;
    }

    private void startAll() {
        for (Optional<PluginJar> next = nextReady(); next.isPresent(); next = nextReady()) {
            waiting.remove(next.get().plugin().id());
            start(next.get());
        }
        waiting.values().forEach(jar -> fail(jar.path(), Text.of("plugin.cycle", List.copyOf(waiting.keySet()))));
    }

    private Optional<PluginJar> nextReady() {
        return waiting.values().stream()
                .filter(jar -> jar.dependencies().noneMatch(waiting::containsKey))
                .findFirst();
    }

    private void start(PluginJar jar) {
        String id = jar.plugin().id();
        try {
            jar.requireSatisfiedBy(HOST_VERSION, started, manager.getVersionManager());
            manager.loadPlugin(jar.path());
            if (manager.startPlugin(id) != PluginState.STARTED) {
                throw new IllegalStateException(
                        "It did not start", manager.getPlugin(id).getFailedException());
            }
            ClassLoader classes = manager.getPluginClassLoader(id);
            Contribution contribution = Contribution.read(jar.plugin(), jar.path(), classes);
            if (contribution.extensions().isEmpty() && jar.hasAnExtensionClass(classes)) {
                throw new Refusal("plugin.empty");
            }
            catalogue = catalogue.with(contribution);
            started.put(id, jar.plugin());
        } catch (IOException | ClassNotFoundException | RuntimeException | LinkageError e) {
            LOG.warn("The plugin {} failed to load", jar.plugin(), e);
            fail(jar.path(), causeOf(e));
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

    private void fail(Path jar, Text cause) {
        catalogue =
                catalogue.withProblem(Text.of("plugin.failed", jar.getFileName().toString(), cause));
    }
}
