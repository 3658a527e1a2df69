package org.arkush.core.installing;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.util.concurrent.Futures;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.core.home.Home;
import org.arkush.core.plugins.ListFile;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.core.threads.Workers;
import org.arkush.engine.words.Spelling;

/** The indexes that the operator follows. There is none by default, but the package's examples are always on offer. */
public final class Sources {
    private static final Duration BRIEF_WAIT = Duration.ofSeconds(2);

    private final Home home;
    private final Downloads downloads;
    private final LoadedPlugins plugins;
    private final Workers workers;

    /**
     * What the indexes offer, the newest versions first, and why any of them could not be read.
     *
     * @param incomplete whether an index had not answered when the wait ended
     */
    public record Offers(List<Index.Entry> entries, List<Text> problems, boolean incomplete) {
        /** This entry, and the older versions of the same plugin. */
        List<Index.Entry> versionsOf(Index.Entry newest) {
            return entries.stream()
                    .filter(entry -> entry.id().equals(newest.id()) && entry.isVariant() == newest.isVariant())
                    .dropWhile(not(newest::equals))
                    .toList();
        }

        /** The newest entry of each id that fits this version of Arkush, or the newest of all if none fits. */
        public List<Index.Entry> newest() {
            Map<String, Index.Entry> byId = new TreeMap<>();
            entries.forEach(entry ->
                    byId.merge(entry.id(), entry, (newer, older) -> !newer.mayFit() && older.mayFit() ? older : newer));
            return List.copyOf(byId.values());
        }

        Optional<Index.Entry> find(String id) {
            return newest().stream()
                    .filter(entry -> entry.id().equalsIgnoreCase(id))
                    .findFirst();
        }

        /**
         * The newest entry with this id. If there is none and an index could not be read, the refusal reports that
         * index.
         */
        Index.Entry require(String id) {
            return find(id).orElseThrow(() -> problems.isEmpty()
                    ? Spelling.unknown(
                            "plugins.not-offered",
                            id,
                            newest().stream().map(Index.Entry::id).toList())
                    : new Refusal(problems.get(0)));
        }
    }

    private record Found(Address address, List<Index.Entry> entries) {}

    @Inject
    Sources(Home home, Downloads downloads, LoadedPlugins plugins, Workers workers) {
        this.home = home;
        this.downloads = downloads;
        this.plugins = plugins;
        this.workers = workers;
    }

    /** The addresses, without their passwords. */
    public List<String> list() {
        return List.copyOf(followed().keySet());
    }

    /** Follows an index if it can be read now, and returns how many entries it has. The address may be its folder's. */
    public int add(String typed) {
        Found index = find(typed);
        Map<String, String> followed = followed();
        followed.put(index.address().toString(), index.address().withLogin());
        save(followed);
        return index.entries().size();
    }

    public void remove(String typed) {
        String shown = Address.shown(Typed.tidy(typed));
        Map<String, String> followed = followed();
        if (followed.remove(shown) == null && followed.remove(inFolder(shown)) == null) {
            throw Spelling.unknown("plugins.unknown-source", shown, List.copyOf(followed.keySet()));
        }
        save(followed);
    }

    /** Waits for every index for as long as a download may take. */
    public Offers offers() {
        return offersWithin(Downloads.LIMIT);
    }

    /** Waits only briefly, and leaves out the indexes that have not answered. */
    public Offers offersWithBriefWait() {
        return offersWithin(BRIEF_WAIT);
    }

    private Offers offersWithin(Duration wait) {
        List<String> addresses = ListFile.read(file());
        List<Future<Found>> answers = fetchAll(addresses, wait);
        ListMultimap<String, Index.Entry> byId =
                MultimapBuilder.linkedHashKeys().arrayListValues().build();
        List<Text> problems = new ArrayList<>();
        for (int index = 0; index < addresses.size(); index++) {
            try {
                requireNonNull(Futures.getDone(answers.get(index)))
                        .entries()
                        .forEach(entry -> addByVersion(entry, byId.get(entry.id())));
            } catch (CancellationException late) {
                problems.add(Text.of("plugins.no-answer", Address.shown(addresses.get(index))));
            } catch (ExecutionException e) {
                if (!(e.getCause() instanceof Refusal refusal)) {
                    throw new IllegalStateException(e);
                }
                problems.add(refusal.reason());
            }
        }
        List<Index.Entry> examples = home.offered().stream()
                .flatMap(folder -> Index.builtIn(folder).stream())
                .filter(example -> !byId.containsKey(example.id()) && !hasAnotherAuthor(example))
                .toList();
        return new Offers(
                Immutables.joined(List.copyOf(byId.values()), examples),
                problems,
                answers.stream().anyMatch(Future::isCancelled));
    }

    /** Fetches all the indexes in parallel, and cancels those that do not answer in time. */
    private List<Future<Found>> fetchAll(List<String> addresses, Duration wait) {
        List<Callable<Found>> fetches = addresses.stream()
                .<Callable<Found>>map(address -> () -> find(address))
                .toList();
        try {
            return workers.invokeAll(fetches, wait.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Collections.nCopies(addresses.size(), Futures.immediateCancelledFuture());
        }
    }

    /**
     * Whether the installed plugin with this id has another author, in which case the example is not an update of it.
     */
    private boolean hasAnotherAuthor(Index.Entry example) {
        return plugins.current()
                .jarOf(example.id())
                .filter(jar -> !jar.author().equals(example.author()))
                .isPresent();
    }

    /** Adds an entry before the first older version, or else at the end. */
    private static void addByVersion(Index.Entry entry, List<Index.Entry> versions) {
        int older = Iterables.indexOf(versions, other -> entry.plugin().isNewerThan(other.version()));
        versions.add(older < 0 ? versions.size() : older, entry);
    }

    /** Reads the index at an address. If there is none, the address is tried as a folder that holds one. */
    private Found find(String typed) {
        String text = Typed.tidy(typed);
        Address address = Address.of(text);
        if (text.matches("(?i).*(\\.json|\\?.*)")) {
            return read(address);
        } else if (!address.url().getPath().matches("|.*/")) {
            try {
                return read(address);
            } catch (Downloads.TooSlow timeout) {
                throw timeout;
            } catch (Refusal noIndex) {
                // Tried as a folder below.
            }
        }
        return read(Address.of(inFolder(text)));
    }

    private Found read(Address address) {
        Downloads.Download index = downloads.fetch(address);
        return new Found(address, Index.read(index.file(), index.source()));
    }

    private static String inFolder(String address) {
        return address.replaceFirst("/?$", "/") + Index.FILE_NAME;
    }

    /** Each followed address with its password, by the same address without it. */
    private Map<String, String> followed() {
        Map<String, String> followed = new LinkedHashMap<>();
        ListFile.read(file()).forEach(address -> followed.put(Address.shown(address), address));
        return followed;
    }

    private void save(Map<String, String> followed) {
        home.writeSecret(file(), followed.values());
    }

    private Path file() {
        return home.root().resolve("sources.txt");
    }
}
