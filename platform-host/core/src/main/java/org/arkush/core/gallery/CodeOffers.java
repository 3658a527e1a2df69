package org.arkush.core.gallery;

import com.google.common.util.concurrent.MoreExecutors;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.core.community.Community;
import org.arkush.core.installing.Installer;
import org.arkush.core.installing.Planner;
import org.arkush.core.people.Person;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.core.plugins.Scratch;
import org.arkush.core.storage.GalleryEntry;
import org.arkush.core.storage.GalleryStore;
import org.arkush.core.threads.Daemons;
import org.arkush.core.threads.Shutdown;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.words.Language;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The only way from a Java offer's text to running code: the operator has it checked, and then installs it contained. */
@Singleton
final class CodeOffers {
    private static final Logger LOG = LoggerFactory.getLogger(CodeOffers.class);
    private static final Duration LONGEST_CHECK = Duration.ofMinutes(5);
    private static final Duration TIME_TO_REPORT = Duration.ofSeconds(10);

    private final GalleryStore store;
    private final SourceChecker checker;
    private final LoadedPlugins plugins;
    private final Planner planner;
    private final Installer installer;
    private final Scratch scratch;
    private final Clock clock;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(Daemons.named("check"));
    private final Semaphore free = new Semaphore(1);

    @Inject
    CodeOffers(
            GalleryStore store,
            SourceChecker checker,
            LoadedPlugins plugins,
            Planner planner,
            Installer installer,
            Scratch scratch,
            Clock clock,
            Shutdown shutdown) {
        this.store = store;
        this.checker = checker;
        this.plugins = plugins;
        this.planner = planner;
        this.installer = installer;
        this.scratch = scratch;
        this.clock = clock;
        shutdown.addFirst(this::stop);
    }

    /** Returns at once. A server runs one check at a time. */
    void check(Person by, GalleryEntry entry, Language language) {
        requireOperator(by);
        if (!entry.isCode() || entry.isApproved()) {
            throw new Refusal("gallery.nothing-to-check");
        }
        String source =
                store.source(entry.key()).orElseThrow(Gallery.Missing::new).text();
        if (!free.tryAcquire()) {
            throw new Refusal("gallery.check-under-way");
        }
        try {
            if (!store.beginCheck(
                    entry.key(), clock.instant().plus(LONGEST_CHECK).plus(TIME_TO_REPORT))) {
                throw new Refusal("gallery.check-under-way");
            }
            thread.execute(() -> run(entry, source, language));
        } catch (RuntimeException notStarted) {
            free.release();
            throw notStarted;
        }
    }

    /** Installs the jar that passed, with no rights. Returns what would stop working, if that kept it out. */
    List<Text> install(Person by, GalleryEntry entry, boolean despiteLosses) {
        requireOperator(by);
        if (!entry.isApproved() && entry.check() != GalleryEntry.Check.PASSED) {
            throw new Refusal("gallery.check-first");
        }
        String id = entry.label().plugin().orElseThrow().id();
        Path jar = scratch.keep(
                new ByteArrayInputStream(store.jar(entry.key()).orElseThrow(Gallery.Missing::new)), id + ".jar");
        Optional<PluginJar> installed = plugins.current().jarOf(id);
        boolean alreadyIn = installed
                .filter(other -> Scratch.sha256(other.path()).equals(Scratch.sha256(jar)))
                .isPresent();
        // Otherwise an offer could pass itself off as the next version of somebody else's plugin.
        if (!store.publisherOf(id).map(entry.id()::equals).orElse(installed.isEmpty() || alreadyIn)) {
            throw new Refusal("gallery.plugin-taken", id);
        } else if (alreadyIn) {
            return List.of();
        }
        Installer.Outcome outcome = installer.make(planner.installFile(jar, id + ".jar"), losses -> despiteLosses);
        return outcome.made() ? List.of() : outcome.losses();
    }

    private void run(GalleryEntry entry, String source, Language language) {
        SourceChecker.Result result = new SourceChecker.Result("", Optional.empty());
        try {
            result = checker.check(source, language, LONGEST_CHECK);
        } catch (InterruptedException | RuntimeException e) {
            LOG.warn("The check of {} did not finish", entry.id(), e);
        } finally {
            free.release();
        }
        store.endCheck(entry.key(), result.report(), result.jar());
    }

    /** The check's process must not outlive the server. */
    private void stop() {
        thread.shutdownNow();
        MoreExecutors.shutdownAndAwaitTermination(thread, TIME_TO_REPORT);
    }

    private static void requireOperator(Person person) {
        if (!person.operator()) {
            throw new Community.Forbidden("gallery.code-is-the-operators");
        }
    }
}
