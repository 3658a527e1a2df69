package org.arkush.core.installing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.arkush.api.Refusal;
import org.arkush.core.plugins.Packing;
import org.arkush.core.plugins.Scratch;
import org.arkush.engine.plugins.PluginJar;
import org.arkush.engine.plugins.PluginSet;
import org.arkush.engine.variants.VariantFile;
import org.arkush.engine.variants.VariantLine;
import org.arkush.engine.words.TextFile;

/** Collects the files of one installation, and downloads any missing dependencies from the indexes. */
final class PluginCollector {
    private final PluginSet present;
    private final Supplier<Sources.Offers> offers;
    private final Downloads downloads;
    private final Map<String, PluginJar> jars = new LinkedHashMap<>();
    private final List<VariantFile> variants = new ArrayList<>();
    private final Set<String> fetched = new HashSet<>();

    PluginCollector(PluginSet present, Supplier<Sources.Offers> offers, Downloads downloads) {
        this.present = present;
        this.offers = offers;
        this.downloads = downloads;
    }

    void takeVariant(Path copy, String name) {
        VariantFile variant = VariantFile.read(VariantLine.unpack(decode(copy, name)));
        variant.needs().keySet().forEach(need -> provide(new PluginJar.Need(need.id(), ">=" + need.version(), false)));
        variants.add(variant);
    }

    void take(PluginJar jar) {
        fetched.add(jar.plugin().id());
        jar.needs().stream().filter(need -> !need.optional()).forEach(this::provide);
        jars.put(jar.plugin().id(), jar);
    }

    /**
     * Fetches the newest compatible version from a list that is sorted newest first. If none is compatible it takes the
     * newest, whose trial load then reports why.
     */
    void fetchNewestThatFits(List<Index.Entry> versions) {
        if (versions.isEmpty()
                || (!versions.get(0).isVariant() && !fetched.add(versions.get(0).id()))) {
            return;
        }
        Map<Index.Entry, Path> copies = new HashMap<>();
        Index.Entry chosen = versions.stream()
                .filter(entry -> entry.isVariant()
                        || (entry.mayFit()
                                && fits(Packing.readJar(
                                        copies.computeIfAbsent(entry, this::download), entry.shownFile()))))
                .findFirst()
                .orElse(versions.get(0));
        Path copy = copies.computeIfAbsent(chosen, this::download);
        if (chosen.isVariant()) {
            String path = URI.create(chosen.shownFile()).getPath();
            takeVariant(copy, Index.isVariantFile(path) ? path : chosen.id() + ".toml");
        } else {
            take(Packing.readJar(copy, chosen.shownFile()));
        }
    }

    private Path download(Index.Entry entry) {
        Path copy = entry.isBuiltIn()
                ? Path.of(URI.create(entry.file()))
                : downloads.fetch(Address.of(entry.file())).file();
        if (!Scratch.sha256(copy).equals(entry.sha256())) {
            throw new Refusal("plugins.wrong-checksum", entry.shownFile());
        } else if (!entry.isVariant()
                && !Packing.readJar(copy, entry.shownFile()).plugin().equals(entry.plugin())) {
            throw new Refusal(
                    "plugins.wrong-plugin", entry.shownFile(), entry.plugin().toString());
        }
        return copy;
    }

    private boolean fits(PluginJar jar) {
        return jar.fitsThisHost()
                && jar.needs().stream()
                        .allMatch(need -> need.optional()
                                || isPresent(need)
                                || !offered(need).isEmpty());
    }

    /** The jars in dependency order: each comes after those that it needs. */
    List<PluginJar> jars() {
        return List.copyOf(jars.values());
    }

    List<VariantFile> variants() {
        return List.copyOf(variants);
    }

    /** Fetches a missing dependency. If no index has it, the trial load reports it later. */
    private void provide(PluginJar.Need need) {
        if (!isPresent(need)) {
            fetchNewestThatFits(offered(need));
        }
    }

    private boolean isPresent(PluginJar.Need need) {
        return present.jarOf(need.id())
                .filter(jar -> need.isMetBy(jar.plugin()))
                .isPresent();
    }

    private List<Index.Entry> offered(PluginJar.Need need) {
        return offers.get().entries().stream()
                .filter(entry -> !entry.isVariant() && need.isMetBy(entry.plugin()))
                .toList();
    }

    private static TextFile decode(Path copy, String name) {
        try {
            return TextFile.decode(name, Files.readAllBytes(copy), VariantFile.MOST_BYTES);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
