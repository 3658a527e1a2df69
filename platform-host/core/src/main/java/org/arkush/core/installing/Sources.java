package org.arkush.core.installing;

import static java.util.function.Predicate.not;

import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arkush.api.Immutables;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.core.home.Home;
import org.arkush.core.plugins.ListFile;
import org.arkush.core.plugins.LoadedPlugins;
import org.arkush.engine.plugins.PluginSet;
import org.arkush.engine.words.Spelling;

/** The indexes that the operator follows. There is none by default, but the package's examples are always on offer. */
public final class Sources {
    private final Home home;
    private final Downloads downloads;
    private final LoadedPlugins plugins;

    /** What the indexes offer, the newest versions first, and why any of them could not be read. */
    public record Offers(List<Index.Entry> entries, List<Text> problems) {
        /** This entry, and the older versions of the same plugin. */
        List<Index.Entry> versionsOf(Index.Entry newest) {
            return entries.stream()
                    .filter(entry -> entry.id().equals(newest.id()) && entry.isVariant() == newest.isVariant())
                    .dropWhile(not(newest::equals))
                    .toList();
        }

        /** The newest of each id, leaving out those that say that they need another Arkush unless all of them do. */
        public List<Index.Entry> newest() {
            Map<String, Index.Entry> byId = new TreeMap<>();
            entries.forEach(entry ->
                    byId.merge(entry.id(), entry, (newer, older) -> !newer.mayFit() && older.mayFit() ? older : newer));
            return List.copyOf(byId.values());
        }

        /** The newest of this id. If there is none, an index that could not be read is the likelier cause. */
        Index.Entry require(String id) {
            return newest().stream()
                    .filter(entry -> entry.id().equalsIgnoreCase(id))
                    .findFirst()
                    .orElseThrow(() -> problems.isEmpty()
                            ? Spelling.unknown(
                                    "plugins.not-offered",
                                    id,
                                    newest().stream().map(Index.Entry::id).toList())
                            : new Refusal(problems.get(0)));
        }
    }

    private record Found(String address, List<Index.Entry> entries) {}

    @Inject
    Sources(Home home, Downloads downloads, LoadedPlugins plugins) {
        this.plugins = plugins;
        this.home = home;
        this.downloads = downloads;
    }

    public List<String> list() {
        return ListFile.read(file());
    }

    /** Follows an index if it can be read now, and counts its entries. A folder's address stands for its index. */
    public int add(String typed) {
        Found index = find(typed);
        save(Stream.concat(list().stream(), Stream.of(index.address()))
                .distinct()
                .toList());
        return index.entries().size();
    }

    public void remove(String typed) {
        List<String> followed = new ArrayList<>(list());
        if (!followed.remove(Typed.tidy(typed))
                && !followed.remove(complete(typed))
                && !followed.remove(complete(Typed.tidy(typed) + "/"))) {
            throw Spelling.unknown("plugins.unknown-source", typed, followed);
        }
        save(followed);
    }

    public Offers offers() {
        List<Index.Entry> entries = new ArrayList<>();
        List<Text> problems = new ArrayList<>();
        for (String address : list()) {
            try {
                find(address).entries().forEach(entry -> entries.add(placeFor(entry, entries), entry));
            } catch (Refusal refusal) {
                problems.add(refusal.reason());
            }
        }
        List<Index.Entry> examples = home.examples().map(Index::builtIn).orElse(List.of()).stream()
                .filter(example ->
                        entries.stream().noneMatch(entry -> entry.id().equals(example.id()))
                                && !isSomebodyElses(example))
                .toList();
        return new Offers(Immutables.joined(entries, examples), problems);
    }

    /** An example is no update of a plugin that only has the same id. */
    private boolean isSomebodyElses(Index.Entry example) {
        return plugins.current()
                .reportOn(example.id())
                .flatMap(PluginSet.Report::jar)
                .filter(jar -> !jar.author().equals(example.author()))
                .isPresent();
    }

    /** Before the first older version of the same id. */
    private static int placeFor(Index.Entry entry, List<Index.Entry> entries) {
        return IntStream.range(0, entries.size())
                .filter(index -> entries.get(index).id().equals(entry.id())
                        && entry.plugin().isNewerThan(entries.get(index).version()))
                .findFirst()
                .orElse(entries.size());
    }

    /** An address that gives no index may be a folder's without its slash. */
    private Found find(String typed) {
        String address = complete(typed);
        try {
            return read(address);
        } catch (Refusal noIndex) {
            if (address.matches("(?i).*(\\.json|\\?.*)")) {
                throw noIndex;
            }
            return read(complete(address + "/"));
        }
    }

    private Found read(String address) {
        Downloads.Download index = downloads.fetch(Downloads.address(address));
        return new Found(address, Index.read(index.file(), index.source()));
    }

    private static String complete(String typed) {
        String address = Typed.tidy(typed);
        return Downloads.address(address).getPath().matches("|.*/")
                ? address.replaceFirst("/?$", "/") + Index.FILE_NAME
                : address;
    }

    private void save(List<String> addresses) {
        home.create();
        try {
            Path draft = Files.write(home.root().resolve(".sources.new"), addresses);
            Files.move(draft, file(), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw home.unwritable(e);
        }
    }

    private Path file() {
        return home.root().resolve("sources.txt");
    }
}
