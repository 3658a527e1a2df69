package org.arkush.engine.variants;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Maps;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.arkush.api.Refusal;
import org.arkush.api.Text;
import org.arkush.api.Typed;
import org.arkush.engine.plugins.Catalogue;
import org.arkush.engine.plugins.Contribution;
import org.arkush.engine.plugins.InstalledGame;
import org.arkush.engine.plugins.InstalledRule;
import org.arkush.engine.plugins.PluginId;
import org.arkush.engine.plugins.PluginLoading;
import org.arkush.engine.plugins.Precedence;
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
    private final Map<String, Text> outdated = new ConcurrentSkipListMap<>();
    private final Optional<VariantFile> candidate;
    private final List<Text> unreadable = new ArrayList<>();

    /** Thrown for a bundled variant whose game, rule or base has been replaced by one of the user's with that id. */
    private static final class Overridden extends Refusal {
        Overridden(String variant, String id) {
            super("variant.gives-way", variant, id);
        }
    }

    /** Reads the plugins' variants and these files. A broken one is noted, and harms no other. */
    public Library(Catalogue catalogue, List<Path> variantFiles) {
        this(catalogue, variantFiles, Optional.empty());
    }

    /** Also adds a candidate variant, which has no file yet and replaces any variant with its id. */
    public Library(Catalogue catalogue, List<Path> variantFiles, Optional<VariantFile> candidate) {
        this.catalogue = catalogue;
        this.candidate = candidate;
        List<Runnable> overridable = new ArrayList<>();
        for (Contribution contribution : catalogue.contributions()) {
            contribution
                    .variantFiles()
                    .forEach((name, bytes) -> read(() -> TextFile.decode(
                                    contribution.plugin().id() + "/" + name, bytes, VariantFile.MOST_BYTES))
                            .ifPresent(file -> {
                                if (contribution.precedence().givesUp(file.id())) {
                                    overridable.add(() -> registerIfFree(file, contribution.plugin()));
                                } else if (register(file)) {
                                    origins.put(file.id(), contribution.plugin());
                                }
                            }));
        }
        for (Path path : variantFiles) {
            read(() -> TextFile.read(path, VariantFile.MOST_BYTES))
                    .filter(this::register)
                    .ifPresent(file -> ownFiles.put(file.id(), path));
        }
        overridable.forEach(Runnable::run);
        candidate.ifPresent(file -> {
            files.put(file.id(), file);
            origins.remove(file.id());
            ownFiles.remove(file.id());
        });
    }

    private Library(Library common) {
        catalogue = common.catalogue;
        candidate = common.candidate;
        files.putAll(common.files);
        ownFiles.putAll(common.ownFiles);
        origins.putAll(common.origins);
        resolved.putAll(common.resolved);
    }

    /** Returns a library with these files too. Each is looked up by its key, whatever id it gives itself. */
    public Library and(Map<String, String> texts) {
        Library more = new Library(this);
        texts.forEach((key, text) ->
                more.read(() -> new TextFile("variant.toml", text)).ifPresent(file -> more.files.put(key, file)));
        return more;
    }

    public Catalogue catalogue() {
        return catalogue;
    }

    /** Returns a library with other plugins, and with the same variant files except those listed. */
    public Library with(Catalogue other, List<Path> without) {
        return new Library(
                other, ownFiles.values().stream().filter(not(without::contains)).toList());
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
        return List.copyOf(variantsByKey().values());
    }

    /** The same, by what each is looked up by. That is its id, unless it was added by {@link #and}. */
    public Map<String, Variant> variantsByKey() {
        Map<String, Variant> playable = new LinkedHashMap<>();
        resolveEach(playable::put, fault -> {});
        return playable;
    }

    /** The files that were added by {@link #and}, by their keys. */
    public Map<String, VariantFile> added() {
        return Maps.filterEntries(
                Collections.unmodifiableMap(files),
                file -> !file.getKey().equals(file.getValue().id()));
    }

    /** Why each plugin and variant that cannot be played was left out, and what is wrong with outdated variants. */
    public List<Text> problems() {
        List<Text> problems = new ArrayList<>(catalogue.problems());
        problems.addAll(unreadable);
        resolveEach((key, variant) -> {}, problems::add);
        problems.addAll(outdated.values());
        return problems;
    }

    /** Whether a game or a variant, even a broken one, has this id. */
    public boolean has(String id) {
        return catalogue.games().containsKey(id) || files.containsKey(id);
    }

    /** Whether the id names a game. A user's variant may have taken a bundled game's id. */
    public boolean isGame(String id) {
        return catalogue.games().containsKey(id) && !files.containsKey(id);
    }

    /** Whether the game, rule or variant with this id came with the package. */
    public boolean isBundled(String id) {
        return originOf(id)
                .map(catalogue::precedenceOf)
                .filter(Precedence::bundled)
                .isPresent();
    }

    /** The file of a variant that is the user's own and not a plugin's. */
    public Optional<Path> ownFile(String id) {
        return Optional.ofNullable(ownFiles.get(id));
    }

    /** The set-up that a game's or a variant's id stands for. */
    public Proposal proposal(String typedId) {
        String id = Typed.keyword(typedId);
        return isGame(id) ? Proposal.of(id) : variant(id).proposal();
    }

    /** How the launcher shows a game or a variant. */
    public Look look(String typedId) {
        String id = Typed.keyword(typedId);
        return isGame(id) ? Look.of(catalogue.game(id).info()) : variant(id).look();
    }

    public Variant variant(String id) {
        Variant known = resolved.get(id);
        if (known == null) {
            VariantFile file = Optional.ofNullable(files.get(id)).orElseThrow(() -> unknown(id));
            known = isBundled(id) ? resolveBundled(file) : resolveStored(file);
            resolved.put(id, known);
        }
        return known;
    }

    /** Applies a file to its chain of bases. The file need not be in the library. */
    public Variant resolve(VariantFile file) {
        return resolve(file, List.of(), PluginLoading.HOST_VERSION);
    }

    /** A saved file that an earlier release accepted, and that this one refuses, stays playable under the earlier rules. */
    private Variant resolveStored(VariantFile file) {
        try {
            return resolve(file);
        } catch (Refusal today) {
            if (candidate.equals(Optional.of(file))) {
                throw today;
            }
            String release = Proposal.LAST_UNNAMED_RELEASE;
            Variant variant = resolve(file, List.of(), release);
            outdated.put(file.id(), Text.of("variant.outdated", file.name().asText(), release, today.reason()));
            return variant;
        }
    }

    private Variant resolve(VariantFile file, List<VariantFile> dependents, String release) {
        file.requirePluginsIn(catalogue);
        if (isGame(file.base())) {
            return file.on(Proposal.of(file.base()).begunOn(release), look(file.base()), List.of(), catalogue);
        }
        VariantFile base = files.get(file.base());
        if (base == null) {
            throw file.faultAtBase(unknown(file.base()).reason());
        }
        List<VariantFile> chain =
                Stream.concat(dependents.stream(), Stream.of(file)).toList();
        if (chain.contains(base) || chain.size() > DEEPEST_BASE) {
            String ids = Stream.concat(chain.stream(), Stream.of(base))
                    .map(VariantFile::id)
                    .collect(joining(" → "));
            throw chain.get(0)
                    .faultAtBase(Text.of(chain.contains(base) ? "variant.cycle" : "variant.too-many-bases", ids));
        }
        Variant basis = resolve(base, chain, release);
        return file.on(basis.proposal(), basis.look(), basis.creditsPassedOn(), catalogue);
    }

    private Variant resolveBundled(VariantFile file) {
        requireNotTheUsers(file.base(), file);
        if (!isGame(file.base())) {
            variant(file.base());
        }
        Variant variant = resolve(file);
        variant.proposal().rules().forEach(rule -> requireNotTheUsers(rule, file));
        return variant;
    }

    private void requireNotTheUsers(String id, VariantFile bundled) {
        boolean present = has(id) || catalogue.rules().containsKey(id);
        if (present
                && !isBundled(id)
                && catalogue
                        .precedenceOf(requireNonNull(origins.get(bundled.id())))
                        .givesUp(id)) {
            throw new Overridden(bundled.id(), id);
        }
    }

    private Optional<PluginId> originOf(String id) {
        return files.containsKey(id)
                ? Optional.ofNullable(origins.get(id))
                : Optional.ofNullable(catalogue.games().get(id))
                        .map(InstalledGame::plugin)
                        .or(() -> Optional.ofNullable(catalogue.rules().get(id)).map(InstalledRule::plugin));
    }

    private void resolveEach(BiConsumer<String, Variant> playable, Consumer<Text> broken) {
        files.forEach((key, file) -> {
            try {
                playable.accept(key, variant(key));
            } catch (Overridden expected) {
                // The user replaced it on purpose, so there is no problem to report.
            } catch (Refusal refusal) {
                broken.accept(Text.of("variant.left-out", file.name().asText(), refusal.reason()));
            }
        });
    }

    private Optional<VariantFile> read(Supplier<TextFile> source) {
        try {
            return Optional.of(VariantFile.read(source.get()));
        } catch (Refusal refusal) {
            unreadable.add(refusal.reason());
            return Optional.empty();
        }
    }

    private boolean register(VariantFile file) {
        String id = file.id();
        boolean givenUp = !file.base().equals(id)
                && originOf(id)
                        .map(catalogue::precedenceOf)
                        .filter(origin -> origin.givesUp(id))
                        .isPresent();
        if (has(id) && !givenUp) {
            unreadable.add(file.changes()
                    .file()
                    .faultAt(1, Text.of("variant.id-taken", id))
                    .reason());
            return false;
        }
        files.put(id, file);
        return true;
    }

    private void registerIfFree(VariantFile file, PluginId origin) {
        if (!has(file.id())) {
            files.put(file.id(), file);
            origins.put(file.id(), origin);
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
