package org.arkush.core.installing;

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
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.core.home.Home;
import org.arkush.core.plugins.ListFile;
import org.arkush.engine.words.Spelling;

/** The indexes that the operator follows. There is none by default. */
public final class Sources {
    private final Home home;
    private final Downloads downloads;

    /** What the indexes offer, the newest versions first, and why any of them could not be read. */
    public record Offers(List<Index.Entry> entries, List<Text> problems) {
        /** The newest of each id. */
        public List<Index.Entry> newest() {
            Map<String, Index.Entry> byId = new TreeMap<>();
            entries.forEach(entry -> byId.putIfAbsent(entry.id(), entry));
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

    @Inject
    Sources(Home home, Downloads downloads) {
        this.home = home;
        this.downloads = downloads;
    }

    public List<String> list() {
        return ListFile.read(file());
    }

    /** Follows an index if it can be read now, and counts its entries. A folder's address stands for its index. */
    public int add(String typed) {
        String address = complete(typed);
        int entries = read(address).size();
        save(Stream.concat(list().stream(), Stream.of(address)).distinct().toList());
        return entries;
    }

    public void remove(String typed) {
        List<String> followed = new ArrayList<>(list());
        if (!followed.remove(Typed.tidy(typed)) && !followed.remove(complete(typed))) {
            throw Spelling.unknown("plugins.unknown-source", typed, followed);
        }
        save(followed);
    }

    public Offers offers() {
        List<Index.Entry> entries = new ArrayList<>();
        List<Text> problems = new ArrayList<>();
        for (String address : list()) {
            try {
                read(complete(address)).forEach(entry -> entries.add(placeFor(entry, entries), entry));
            } catch (Refusal refusal) {
                problems.add(refusal.reason());
            }
        }
        return new Offers(entries, problems);
    }

    /** Before the first older version of the same id. */
    private static int placeFor(Index.Entry entry, List<Index.Entry> entries) {
        return IntStream.range(0, entries.size())
                .filter(index -> entries.get(index).id().equals(entry.id())
                        && entry.plugin().isNewerThan(entries.get(index).version()))
                .findFirst()
                .orElse(entries.size());
    }

    private List<Index.Entry> read(String address) {
        Downloads.Download index = downloads.fetch(Downloads.address(address));
        return Index.read(index.file(), index.source());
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
