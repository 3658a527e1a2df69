package org.arkush.core.workbench;

import com.google.common.base.Throwables;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.core.home.FileStamp;
import org.arkush.core.installing.Playable;
import org.arkush.core.library.VariantFolder;
import org.arkush.core.plugins.GrantedJar;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.core.plugins.NeededJars;
import org.arkush.core.plugins.Packing;
import org.arkush.core.threads.Workers;
import org.arkush.engine.plugins.Grant;
import org.arkush.engine.plugins.PluginFault;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.sources.PluginSources;
import org.arkush.engine.variants.Variant;
import org.arkush.engine.variants.VariantFile;
import org.arkush.engine.words.TextFile;

/** Watches the plugin or variant file that an author is working on. It does nothing until {@link #open} is called. */
@Singleton
public final class Workbench {
    private static final Duration POLL_INTERVAL = Duration.ofMillis(100);

    private final Packing packing;
    private final LoadedPlugins plugins;
    private final NeededJars jars;
    private final VariantFolder variants;
    private final Provider<Replays> replays;
    private final Workers workers;
    private volatile Optional<State> state = Optional.empty();
    private volatile Consumer<Text> listener = news -> {};
    private volatile Grant grant = Grant.NONE;
    private FileStamp seen = FileStamp.of(List.of());

    /**
     * The state since the last save.
     *
     * @param loads how many saves have been loaded
     * @param problem why the last save was not loaded, or else the latest exception since then
     * @param notes what became of the open matches
     */
    public record State(String file, int loads, List<Playable> playable, Optional<Text> problem, List<Text> notes) {
        State with(Text trouble) {
            return new State(file, loads, playable, Optional.of(trouble), notes);
        }
    }

    @Inject
    Workbench(
            Packing packing,
            LoadedPlugins plugins,
            NeededJars jars,
            VariantFolder variants,
            Provider<Replays> replays,
            Workers workers) {
        this.packing = packing;
        this.plugins = plugins;
        this.jars = jars;
        this.variants = variants;
        this.replays = replays;
        this.workers = workers;
    }

    /**
     * Loads the file now and whenever it changes, and reports each load. If the file is broken, the last working
     * version stays in use.
     */
    public void open(Path path, Grant rights, Consumer<Text> onNews) {
        grant = rights;
        jars.keepNothing();
        listener = onNews;
        state = Optional.of(new State(path.toString(), 0, List.of(), Optional.empty(), List.of()));
        poll(path);
        workers.repeat(POLL_INTERVAL, () -> poll(path));
    }

    public Optional<State> state() {
        return state;
    }

    /**
     * Shows an exception with its line. That is safe only on an author's own launcher, since the message could hold a
     * secret.
     */
    public void report(Throwable thrown) {
        fail(PluginFault.forTheAuthor(Throwables.getRootCause(thrown)));
    }

    private void poll(Path path) {
        State before = state.orElseThrow();
        try {
            FileStamp now = FileStamp.of(PluginSources.filesIn(path));
            if (!now.equals(seen)) {
                seen = now;
                load(path, before);
            }
        } catch (Refusal refusal) {
            // If a plugin threw as it started, that is already reported with its line. Keep that report.
            if (state.orElseThrow().problem().equals(before.problem())) {
                fail(refusal.reason());
            }
        } catch (RuntimeException e) {
            report(e);
        }
    }

    private void load(Path path, State before) {
        Replays matches = replays.get();
        matches.recordSetups(before.playable());
        List<Playable> playable =
                path.toString().matches("(?is).*\\.toml(\\.txt)?") ? loadVariant(path) : loadPlugin(path);
        state = Optional.of(new State(before.file(), before.loads(), playable, Optional.empty(), List.of()));
        List<Text> notes = matches.replayAll();
        state = state.map(now -> new State(now.file(), now.loads() + 1, playable, now.problem(), notes));
        Immutables.joined(List.of(Text.of("workbench.loaded", path.toString())), notes)
                .forEach(listener);
    }

    private List<Playable> loadPlugin(Path path) {
        PluginJar jar = packing.jarOf(path, path.toString(), List.of());
        plugins.tryAlso(List.of(new GrantedJar(jar, grant)));
        return Playable.from(jar.plugin(), variants.library());
    }

    private List<Playable> loadVariant(Path path) {
        Variant variant = variants.tryAlso(TextFile.read(path, VariantFile.MOST_BYTES));
        return List.of(new Playable(variant.proposal().name(), variant.id(), Optional.empty()));
    }

    private void fail(Text problem) {
        if (state.flatMap(State::problem).filter(problem::equals).isEmpty()) {
            state = state.map(now -> now.with(problem));
            listener.accept(problem);
        }
    }
}
