package org.arkush.engine.variants;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.Contribution;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.setup.Proposal;
import org.arkush.engine.words.Spelling;
import org.arkush.engine.words.TextFile;

/** Everything that can be played: the catalogue's games, and the variants of plugins and of one folder. */
public final class Library {
    private static final int DEEPEST_BASE = 32;

    private final Catalogue catalogue;
    private final Map<String, VariantFile> files = new TreeMap<>();
    private final Map<String, Path> ownFiles = new HashMap<>();
    private final Map<String, PluginId> origins = new TreeMap<>();
    private final Map<String, Variant> resolved = new ConcurrentHashMap<>();
    private final List<Text> unreadable = new ArrayList<>();

    /** Reads the plugins' variants and these files. A broken one is noted, and harms no other. */
    public Library(Catalogue catalogue, List<Path> variantFiles) {
        this.catalogue = catalogue;
        for (Contribution contribution : catalogue.contributions()) {
            contribution
                    .variantFiles()
                    .forEach((name, bytes) -> shelve(() -> TextFile.decode(
                                    contribution.plugin().id() + "/" + name, bytes, VariantFile.MOST_BYTES))
                            .ifPresent(id -> origins.put(id, contribution.plugin())));
        }
        for (Path path : variantFiles) {
            shelve(() -> TextFile.read(path, VariantFile.MOST_BYTES)).ifPresent(id -> ownFiles.put(id, path));
        }
    }

    public Catalogue catalogue() {
        return catalogue;
    }

    /** The same variant files with other plugins. */
    public Library with(Catalogue other) {
        return new Library(other, List.copyOf(ownFiles.values()));
    }

    /** The ids of the variants that one plugin brings. */
    public List<String> variantsOf(PluginId plugin) {
        return origins.entrySet().stream()
                .filter(origin -> origin.getValue().equals(plugin))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The variants that can be played, by id. */
    public List<Variant> variants() {
        List<Variant> playable = new ArrayList<>();
        resolveEach(playable::add, fault -> {});
        return playable;
    }

    /** Why each plugin and variant that cannot be played was left out. */
    public List<Text> problems() {
        List<Text> problems = new ArrayList<>(catalogue.problems());
        problems.addAll(unreadable);
        resolveEach(variant -> {}, problems::add);
        return problems;
    }

    /** Whether a game or a variant, even a broken one, has this id. */
    public boolean has(String id) {
        return catalogue.games().containsKey(id) || files.containsKey(id);
    }

    /** The file of a variant that is the user's own and not a plugin's. */
    public Optional<Path> ownFile(String id) {
        return Optional.ofNullable(ownFiles.get(id));
    }

    /** The set-up that a game's or a variant's id stands for. */
    public Proposal proposal(String typedId) {
        String id = Typed.keyword(typedId);
        return catalogue.games().containsKey(id) ? Proposal.of(id) : variant(id).proposal();
    }

    /** How the launcher shows a game or a variant. */
    public Look look(String typedId) {
        String id = Typed.keyword(typedId);
        return catalogue.games().containsKey(id) ? Look.PLAIN : variant(id).look();
    }

    public Variant variant(String id) {
        Variant known = resolved.get(id);
        if (known == null) {
            known = resolve(Optional.ofNullable(files.get(id)).orElseThrow(() -> unknown(id)));
            resolved.put(id, known);
        }
        return known;
    }

    /** Works a file's bases in. The file need not be in the library. */
    public Variant resolve(VariantFile file) {
        return resolve(file, List.of());
    }

    private Variant resolve(VariantFile file, List<VariantFile> builtOnIt) {
        file.requirePluginsIn(catalogue);
        if (catalogue.games().containsKey(file.base())) {
            return file.on(Proposal.of(file.base()), Look.PLAIN, catalogue);
        }
        VariantFile base = files.get(file.base());
        if (base == null) {
            throw file.faultAtBase(unknown(file.base()).reason());
        }
        List<VariantFile> chain =
                Stream.concat(builtOnIt.stream(), Stream.of(file)).toList();
        if (chain.contains(base) || chain.size() > DEEPEST_BASE) {
            String ids = Stream.concat(chain.stream(), Stream.of(base))
                    .map(VariantFile::id)
                    .collect(joining(" → "));
            throw chain.get(0)
                    .faultAtBase(Text.of(chain.contains(base) ? "variant.cycle" : "variant.too-many-bases", ids));
        }
        Variant basis = resolve(base, chain);
        return file.on(basis.proposal(), basis.look(), catalogue);
    }

    private void resolveEach(Consumer<Variant> playable, Consumer<Text> broken) {
        for (String id : files.keySet()) {
            try {
                playable.accept(variant(id));
            } catch (Refusal refusal) {
                broken.accept(Text.of("variant.left-out", id, refusal.reason()));
            }
        }
    }

    private Optional<String> shelve(Supplier<TextFile> source) {
        try {
            TextFile text = source.get();
            VariantFile file = VariantFile.read(text);
            if (has(file.id())) {
                throw text.faultAt(1, Text.of("variant.id-taken", file.id()));
            }
            files.put(file.id(), file);
            return Optional.of(file.id());
        } catch (Refusal refusal) {
            unreadable.add(refusal.reason());
            return Optional.empty();
        }
    }

    private Refusal unknown(String id) {
        return Spelling.unknown(
                "setup.unknown-game",
                id,
                Stream.concat(catalogue.games().keySet().stream(), files.keySet().stream())
                        .toList());
    }
}
